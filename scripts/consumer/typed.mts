import { array as A } from 'fp-ts';
import { createEngine, orThrow, playBots, type Table } from 'tilemarch';
import { classic, classicBot, type ClassicGame } from 'tilemarch/classic';
import * as G from 'tilemarch/grid';
import duel from 'tilemarch/scenarios/duel.json' with { type: 'json' };

// The grid's instances are known to fp-ts.
const grids: Array<G.Grid<number>> = G.Traversable.sequence(A.Applicative)(G.fromRows('square4', [[[1, 2]]]));
if (grids.length !== 2) throw new Error('The grid does not traverse.');

const engine = createEngine(classic);
let table: Table<ClassicGame> = orThrow(engine.start(duel, { seed: 1 }));
for (const step of playBots(engine, table, { red: classicBot(), blue: classicBot() })) table = step.table;
console.log(engine.hash(table));
