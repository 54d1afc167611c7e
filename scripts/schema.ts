// Writes scenario.schema.json from the codecs: npm run schema
import { writeFileSync } from 'node:fs';
import { scenarioSchema } from './derive-schema';

writeFileSync(
  new URL('../scenario.schema.json', import.meta.url),
  `${JSON.stringify(scenarioSchema(), null, 2)}\n`,
);
