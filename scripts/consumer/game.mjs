import assert from 'node:assert';
import console from 'node:console';
import { readFileSync } from 'node:fs';
import { URL } from 'node:url';
import { createEngine, orThrow, playBots } from 'tilemarch';
import { classic, classicBot } from 'tilemarch/classic';

// Every entry point but the two with optional peers loads with nothing else installed.
for (const entry of ['grid', 'tile', 'conditions', 'battle', 'map', 'json', 'tiled', 'h3m'])
  await import(`tilemarch/${entry}`);

const duel = JSON.parse(readFileSync(new URL(import.meta.resolve('tilemarch/scenarios/duel.json')), 'utf8'));
const engine = createEngine(classic);
let table = orThrow(engine.start(duel, { seed: 1 }));
for (const step of playBots(engine, table, { red: classicBot(), blue: classicBot() })) table = step.table;

assert.equal(engine.publicView(table).outcome.winners.length, 1);
console.log(engine.hash(table));
