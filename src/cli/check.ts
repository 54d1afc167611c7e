import { seedDice } from '../base/dice';
import { isLeft, type Problem } from '../base/problem';
import { classic } from '../classic';
import * as G from '../grid';
import type { AdventureConfig } from '../map';
import { NO_CELL } from '../map/scenario/validate';
import { open } from './open';
import type { Request } from './request';
import type { Line, Screen } from './screen';
import { spoilersOf } from './spoilers/spoilers';
import { abridged, counted, figure, listed, wrapped } from './words';

const MOST_WARNINGS = 100;

interface Summary extends G.Shape {
  readonly name: string;
  readonly cells: number;
  readonly sourceObjects: number;
  readonly objects: number;
  readonly players: ReadonlyArray<string>;
  readonly playable: boolean;
  readonly warnings: ReadonlyArray<string>;
}

const outlineOf = ({ topology, levels }: AdventureConfig): G.Grid<true> =>
  G.fromLevels(
    topology,
    levels.map((rows) => rows.map((row) => Array.from(row, (mark) => (mark === NO_CELL ? null : true)))),
  );

const summarise = (config: AdventureConfig, sourceObjects: number, read: ReadonlyArray<string>): Summary => {
  const outline = outlineOf(config);
  const cells = G.size(outline);
  const playable = cells > 0 && config.players.length > 0;
  const spoilers = playable
    ? spoilersOf(config, classic.board.setup(config, seedDice(0, 'check')).state)
    : [];
  return {
    name: config.name,
    ...G.shape(outline),
    cells,
    sourceObjects,
    objects: config.objects.length,
    players: config.players.map(({ name }) => name),
    playable,
    warnings: [...spoilers, ...read],
  };
};

const linesOf = (file: string, summary: Summary, { description }: AdventureConfig): ReadonlyArray<Line> => {
  const { name, topology, width, height, levels, cells, sourceObjects, objects, players, warnings } = summary;
  const lack = players.length === 0 ? 'players' : 'cells';
  return [
    [{ text: name || file, style: 'bold' }],
    ...wrapped(description),
    '',
    `Map       ${topology}, ${width} x ${height}, ${counted(levels, 'level')}, ${counted(cells, 'cell')}`,
    `Objects   ${figure(objects)}${objects === sourceObjects ? '' : `, from ${figure(sourceObjects)} in the file`}`,
    `Players   ${listed(players) || 'none'}`,
    `Playable  ${summary.playable ? 'yes' : `no, it has no ${lack}`}`,
    '',
    [
      {
        text: warnings.length > 0 ? `${counted(warnings.length, 'warning')}:` : 'No warnings.',
        style: 'bold',
      },
    ],
    ...abridged(warnings, MOST_WARNINGS).map((warning) => `  ${warning}`),
  ];
};

/** Summarises a map, and warns of what it lost in reading and of what would spoil a game on it. */
export const check = (request: Request, screen: Screen): ReadonlyArray<Problem> => {
  const opened = open(request);
  if (isLeft(opened)) return opened.left;

  const { scenario, sourceObjects, warnings } = opened.right;
  const config = classic.check(scenario);
  if (isLeft(config)) return config.left;

  const summary = summarise(config.right, sourceObjects, warnings);
  if (request.json) screen.json(summary);
  else screen.say(linesOf(request.file, summary, config.right));
  return [];
};
