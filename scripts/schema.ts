// Writes scenario.schema.json from the codecs: npm run schema
import { writeFileSync } from 'node:fs';
import { classic } from '../src/classic';
import { scenarioSchema } from '../src/formats/json';

writeFileSync(
  new URL('../scenario.schema.json', import.meta.url),
  `${JSON.stringify(scenarioSchema(classic), null, 2)}\n`,
);
