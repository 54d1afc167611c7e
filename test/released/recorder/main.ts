// Records the pinned games with a built checkout of the release: npx tsx test/released/recorder/main.ts CHECKOUT
// Never give it a later build. The fixtures are worth something only because the release made them.
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { FOLDER, type Library } from '../game';
import { adventures } from './adventures';
import { battles } from './battles';
import { endings } from './endings';

const [checkout] = process.argv.slice(2);
if (checkout === undefined) throw new Error('Name a built checkout of the release.');

const entry = (name: string) => import(pathToFileURL(resolve(checkout, `dist/${name}.js`)).href);
const library: Library = Object.assign({}, ...(await Promise.all(['index', 'battle', 'classic'].map(entry))));
const shipped = Object.fromEntries(
  ['duel', 'isle', 'straits'].map((name) => [
    name,
    JSON.parse(readFileSync(resolve(checkout, `scenarios/${name}.json`), 'utf8')),
  ]),
);

const groups = {
  adventures: adventures(library, shipped),
  endings: endings(library),
  battles: battles(library),
};
for (const [group, sessions] of Object.entries(groups)) {
  const games = sessions.map((session) => session.finish());
  writeFileSync(new URL(`${group}.json.gz`, FOLDER), gzipSync(JSON.stringify(games), { level: 9 }));
  for (const { name, turns, outcome } of games)
    console.log(`${name}: ${turns.length} actions, ${outcome.reason}`);
}

const { rules } = library.classic;
const names = {
  actions: [
    ...['move', 'visit', 'choose', 'end-turn'],
    ...library.BATTLE_ACTIONS,
    ...rules.orders!.map(({ type }) => type),
  ],
  tableActions: ['join', 'add-bot', 'start', 'leave', 'concede', 'time-out', 'rematch'],
  abilities: Object.keys(rules.war.battle.abilities),
  effects: rules.effects!.map(({ type }) => type),
  kinds: [...new Set([...rules.kinds, ...rules.presets!].map(({ name }) => name))],
  victories: Object.keys(library.victory),
  losses: Object.keys(library.loss),
};
writeFileSync(new URL('names.json', FOLDER), `${JSON.stringify(names, null, 2)}\n`);
