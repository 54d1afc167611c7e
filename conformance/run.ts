// Checks the library against other people's files: npm run conformance -- [--sample] [--data DIR] [NAME...]
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Check } from './tally';

const checks: Record<string, () => Promise<{ check: Check }>> = {
  'big-maps': () => import('./big-maps'),
  campaigns: () => import('./campaigns'),
  'community-maps': () => import('./community-maps'),
  h3m: () => import('./h3m'),
  movingai: () => import('./movingai'),
  'rule-maps': () => import('./rule-maps'),
  'rule-maps-full': () => import('./rule-maps-full'),
  templates: () => import('./templates'),
  tiled: () => import('./tiled'),
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: 'boolean', default: false },
    data: { type: 'string', default: fileURLToPath(new URL('../../shared/data', import.meta.url)) },
  },
});

const stop = (message: string): never => {
  console.error(message);
  process.exit(2);
};

if (!existsSync(values.data)) stop(`There is no folder ${values.data}. Name the data with --data.`);

for (const chosen of positionals.length > 0 ? positionals : Object.keys(checks)) {
  const load =
    checks[chosen] ?? stop(`There is no check "${chosen}". Try ${Object.keys(checks).join(', ')}.`);
  const { check } = await load();
  for (const { name, total, misses, needed = total } of await check(values.data, values)) {
    const passed = total - misses.length;
    const enough = total > 0 && passed >= needed;
    console.log(`${enough ? 'ok  ' : 'FAIL'} ${name}: ${passed} of ${total} (${needed} needed)`);
    for (const miss of misses) console.log(`       ${miss}`);
    if (!enough) process.exitCode = 1;
  }
}
