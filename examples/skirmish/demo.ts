import { createEngine, orThrow, playBots, randomBot, type TableView } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { skirmishBot } from './bot';
import type { Cell } from './field';
import { type Skirmish, skirmish } from './skirmish';
import type { Kind } from './units';

const mark = (cell: Cell<Kind | null> | null): string => {
  if (cell === null) return '   ';
  if (cell.piece === 'block') return ' # ';
  if (cell.piece === null) return cell.water ? ' ~ ' : cell.bonus > 0 ? ' ^ ' : ' . ';

  const name = cell.piece.kind?.slice(0, 3) ?? ' ? ';
  return cell.piece.owner === 'south' ? name.toUpperCase() : name;
};

const draw = ({ board }: TableView<Skirmish>): string =>
  G.toLevels(board.stage === 'play' ? board.field : board.setting)
    .flat()
    .map((row) => row.map(mark).join(' '))
    .join('\n');

const engine = createEngine(skirmish);
const bots = { south: skirmishBot(200), north: randomBot(skirmish.board) };
let table = orThrow(engine.start({}, { seed: process.argv[2] ?? 7 }));

for (const step of playBots(engine, table, bots)) {
  table = step.table;
  if (engine.eventsFor(step, 'south').some(({ type }) => type === 'attacked'))
    console.log(`${step.seat} attacks. South sees:\n${draw(engine.view(table, 'south'))}\n`);
}

const end = engine.publicView(table);
console.log(`${draw(end)}\n${end.outcome?.reason}`);
