const assert = require('node:assert');
const console = require('node:console');
const { createEngine, orThrow, playBots } = require('tilemarch');
const { classic, classicBot } = require('tilemarch/classic');

for (const entry of ['grid', 'tile', 'conditions', 'battle', 'map', 'json', 'tiled', 'h3m'])
  require(`tilemarch/${entry}`);

const engine = createEngine(classic);
const first = orThrow(engine.start(require('tilemarch/scenarios/duel.json'), { seed: 1 }));
const { table } = [...playBots(engine, first, { red: classicBot(), blue: classicBot() })].at(-1);

assert.equal(engine.publicView(table).outcome.winners.length, 1);
console.log(engine.hash(table));
