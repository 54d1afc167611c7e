// VCMI's random map templates: each must give maps that `check` has nothing against, and that keep the guarantees.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { orThrow } from 'tilemarch';
import { checkMap } from 'tilemarch/analysis';
import { classic } from 'tilemarch/classic';
import { generateMap } from 'tilemarch/generate';
import { heroes3 } from 'tilemarch/heroes3';
import { readScenario } from 'tilemarch/json';
import { faultsOf, joinedIn, missingOf, queryOf, type WrittenTemplate } from '../test/generate/walk';
import { type Check, tally } from './tally';

const SEEDS = [1, 2, 3, 4, 5];
const SAMPLE_STRIDE = 11;

export const check: Check = (data, { sample }) => {
  const folder = join(data, 'templates');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .sort()
    .filter((_, at) => !sample || at % SAMPLE_STRIDE === 1);

  return [classic, heroes3].map((rules) =>
    tally(`templates under ${rules.name}`, files, (file) => {
      const bytes = readFileSync(join(folder, file));
      const written = Object.entries(
        orThrow(readScenario(bytes)) as unknown as Record<string, WrittenTemplate>,
      );
      const faults = SEEDS.slice(0, sample ? 1 : undefined).flatMap((seed) => {
        // The seeds take turns at the templates of a file that has several.
        const [name, template] = written[seed % written.length] ?? ['', { zones: {}, connections: [] }];
        const { scenario } = orThrow(generateMap(rules, bytes, { name, seed }));
        const query = queryOf(rules, scenario);
        return [
          ...orThrow(checkMap(rules, scenario)).warnings,
          ...faultsOf(query, joinedIn(template)),
          ...missingOf(query, template),
        ].map((fault) => `seed ${seed}: ${fault}`);
      });
      return faults.slice(0, 3).join('; ');
    }),
  );
};
