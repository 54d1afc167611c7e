// Writes the JSON Schema of heroes3 scenarios into the build. It is too large to be worth reviewing, so it is not committed.
import { writeFileSync } from 'node:fs';
import { scenarioSchema } from '../src/formats/json';
import { heroes3 } from '../src/heroes3';

writeFileSync(
  new URL('../dist/heroes3.schema.json', import.meta.url),
  JSON.stringify(scenarioSchema(heroes3)),
);
