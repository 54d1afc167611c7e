import { extname } from 'node:path';
import { checkMap, type MapReport } from '../analysis';
import { counted, figure, listed } from '../analysis/words';
import { isLeft, showProblem } from '../base/problem';
import { createCampaign } from '../campaign';
import { readH3c } from '../formats/h3m';
import { createEngine } from '../table/engine';
import type { Command } from './command';
import { readBytes } from './files';
import { open } from './open';
import { builtIn, heroes3Hint } from './rules';
import type { Line } from './screen';
import { abridged, wrapped } from './text';

const MOST_WARNINGS = 100;

const warningLines = (warnings: ReadonlyArray<string>, kept: ReadonlyArray<string>): ReadonlyArray<Line> => [
  '',
  [{ text: warnings.length > 0 ? `${counted(warnings.length, 'warning')}:` : 'No warnings.', style: 'bold' }],
  ...abridged(warnings, MOST_WARNINGS).map((warning) => `  ${warning}`),
  ...heroes3Hint(kept.length),
];

const mapLines = (file: string, report: MapReport, sourceObjects: number): ReadonlyArray<Line> => {
  const { name, topology, width, height, levels, cells, objects, players } = report;
  const lack = players.length === 0 ? 'players' : 'cells';
  return [
    [{ text: name || file, style: 'bold' }],
    ...wrapped(report.description),
    '',
    `Map       ${topology}, ${width} x ${height}, ${counted(levels, 'level')}, ${counted(cells, 'cell')}`,
    `Objects   ${figure(objects)}${objects === sourceObjects ? '' : `, from ${figure(sourceObjects)} in the file`}`,
    `Players   ${listed(players) || 'none'}`,
    `Playable  ${report.playable ? 'yes' : `no, it has no ${lack}`}`,
  ];
};

const checkOneMap: Command = (request, screen, chosen) => {
  const opened = open(request, chosen);
  if (isLeft(opened)) return opened.left;

  const { rules, scenario, sourceObjects, keptByHeroes3 } = opened.right;
  const report = checkMap(rules.ruleset, scenario);
  if (isLeft(report)) return report.left;

  const { description: _, objects, players, playable, warnings: faults, ...shape } = report.right;
  const warnings = [...faults, ...opened.right.warnings];
  if (request.json) screen.json({ ...shape, sourceObjects, objects, players, playable, warnings });
  else
    screen.say([
      ...mapLines(request.file, report.right, sourceObjects),
      ...warningLines(warnings, keptByHeroes3),
    ]);
  return [];
};

const checkCampaign: Command = ({ file, encoding, json }, screen, { ruleset, base } = builtIn('classic')) => {
  const bytes = readBytes(file);
  const read = isLeft(bytes) ? bytes : readH3c(bytes.right, { encoding, rules: base });
  if (isLeft(read)) return read.left;

  const { campaign } = read.right;
  const keptByHeroes3 = ruleset.name === 'classic' ? read.right.keptByHeroes3 : [];
  const [whole, engine] = [createCampaign(ruleset, campaign), createEngine(ruleset)];
  const parts = campaign.scenarios.map(({ id, scenario }) => {
    const started = engine.start(scenario);
    const report = isLeft(started) ? started : checkMap(ruleset, scenario);
    const faults = isLeft(report) ? report.left.map(showProblem) : report.right.warnings;
    return { starts: !isLeft(started), name: isLeft(report) ? id : report.right.name || id, faults };
  });
  const playable = !isLeft(whole) && parts.every(({ starts }) => starts);
  const warnings = [
    ...(isLeft(whole) ? whole.left.map(showProblem) : []),
    ...parts.flatMap(({ name, faults }) => faults.map((fault) => `${name}: ${fault}`)),
    ...read.right.warnings,
  ];
  const { name = '' } = campaign;
  if (json) screen.json({ name, scenarios: parts.length, playable, warnings });
  else
    screen.say([
      [{ text: name || file, style: 'bold' }],
      '',
      ...parts.map(
        (part, at) => `${String(at + 1).padStart(2)}  ${part.name}${part.starts ? '' : ' (does not start)'}`,
      ),
      '',
      `Playable  ${playable ? 'yes' : 'no'}`,
      ...warningLines(warnings, keptByHeroes3),
    ]);
  return [];
};

/** Summarises a map or a campaign, and warns of what it lost in reading and of what would spoil a game on it. */
export const check: Command = (request, screen, rules) =>
  (extname(request.file).toLowerCase() === '.h3c' ? checkCampaign : checkOneMap)(request, screen, rules);
