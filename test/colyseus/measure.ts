// Prints what a hero step sends a client on an .h3m map: npx tsx test/colyseus/measure.ts FILE
import { readFileSync } from 'node:fs';
import { orThrow } from 'tilemarch';
import { readH3m } from 'tilemarch/h3m';
import { walk } from './walk';

interface Written {
  readonly players: ReadonlyArray<{ name: string }>;
  readonly objects: ReadonlyArray<{ kind: string; owner?: string }>;
  readonly content: { creatures: Record<string, unknown> };
}

const map = orThrow(readH3m(readFileSync(process.argv[2]!))).scenario as unknown as Written;

// Seven large stacks, so that heroes live to explore and their battles are as big as an army allows.
const creatures = Object.keys(map.content.creatures).filter((name) => map.content.creatures[name]);
const army = creatures.slice(3, 10).map((creature) => ({ creature, count: 2000 }));
const objects = map.objects.map((one) => (one.kind === 'hero' && one.owner ? { ...one, army } : one));
const scenario = { ...map, objects };
const { sizes } = await walk(scenario, 800);

for (const battle of [false, true]) {
  const bytes = sizes
    .filter(({ told }) => told.includes('battle-started') === battle)
    .map((size) => size.bytes);
  bytes.sort((a, b) => a - b);
  console.log({ battle, steps: bytes.length, median: bytes[bytes.length >> 1], largest: bytes.at(-1) });
}
