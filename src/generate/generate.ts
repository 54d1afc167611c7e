import { either as E } from 'fp-ts';
import type { AnyAdventure } from '../analysis';
import { rolling, seedDice } from '../base/dice';
import { type Checked, isLeft, reject } from '../base/problem';
import type { WrittenScenario } from '../map';
import { noise, ranked, total } from './chance';
import { clearSquares, placeMines, placeTowns } from './objects/holdings';
import { openBorders, placeTeleporters } from './objects/links';
import { placeTreasure } from './objects/treasure';
import { cellsOf, type GenerateOptions, type Settings, settingsOf, showSize } from './options';
import { type Catalogue, catalogueOf } from './plan/catalogue';
import { contentsOf } from './plan/contents';
import { type Graph, graphOf } from './plan/graph';
import { type Brief, fixturesOf, planZones, type ZonePlan } from './plan/plan';
import { gatherWarnings, type Warnings } from './plan/warnings';
import { readTemplates } from './template/read';
import { drawZones } from './terrain/borders';
import { type Area, blankCanvas, type Canvas } from './terrain/canvas';
import { layRoads } from './terrain/roads';
import { drawThickets, drawWater } from './terrain/scenery';
import { symmetryOf } from './terrain/symmetry';
import { writeScenario } from './write';

/**
 * A generated map.
 *
 * @category Generation
 */
export interface Generated {
  /** Ready for `engine.start`, or for `JSON.stringify`. */
  readonly scenario: WrittenScenario;
  /** Whatever the template asks for that the scenario does not have, in words. */
  readonly warnings: ReadonlyArray<string>;
}

/** No layout gives an object fewer cells than this, with its share of the walls and the ways. */
const LEAST_ROOM_EACH = 7;

const MOST_ATTEMPTS = 40;

/** The work after which a template is given up. It is counted, not timed, so that every machine gives one answer. */
const budgetFor = (settings: Settings): number => 500_000 + 12 * cellsOf(settings);

const briefsOf = (
  settings: Settings,
  graph: Graph,
  catalogue: Catalogue,
  warnings: Warnings,
): ReadonlyArray<Brief> =>
  graph.zones.map((zone) => {
    const isStart = graph.starts.includes(zone);
    const player = graph.starts.findIndex(
      (start) => start === zone || (zone.owner !== undefined && start.owner === zone.owner),
    );
    const contents = contentsOf(zone, isStart, settings.template, catalogue, warnings);
    return {
      zone,
      contents,
      isStart,
      player: player < 0 ? undefined : player,
      fixtures: fixturesOf(graph, zone, contents),
    };
  });

const warnOfUnread = (settings: Settings, catalogue: Catalogue, warnings: Warnings): void => {
  const { template, levels, water } = settings;
  template.warnings.forEach(warnings.add);
  if (cellsOf(settings) > cellsOf(template.maxSize))
    warnings.add(`The template is meant for maps of at most ${showSize(template.maxSize)}.`);
  if (Object.keys(template.settings ?? {}).length > 0)
    warnings.add('The template\'s "settings" are for VCMI\'s rules, and are ignored.');
  if (levels === 1 && template.zones.some(({ forcedLevel }) => forcedLevel === 'underground'))
    warnings.add('The map has one level, so the zones that belong underground are on the surface.');
  if (water === 'islands' && catalogue.water === undefined)
    warnings.add('The rules have no water, so there are no islands.');
};

/** Draws a map. What the template requires is placed first; if any of it finds no room, this says which. */
const draw = (
  canvas: Canvas,
  graph: Graph,
  plans: ReadonlyArray<ZonePlan>,
  attempt: number,
): string | undefined => {
  const areas = drawZones(canvas, graph, plans, 1 + attempt / 6).filter(
    ({ plan }) => plan.zone.type !== 'sealed',
  );
  const inEach = (placeAll: (canvas: Canvas, area: Area) => string | undefined): string | undefined => {
    for (const area of areas) {
      const homeless = placeAll(canvas, area);
      if (homeless !== undefined) return `zone ${area.plan.zone.id} has no room for ${homeless}`;
    }
    return undefined;
  };
  const distant = openBorders(canvas, graph, areas);
  const failure = inEach(placeTowns) ?? placeTeleporters(canvas, distant) ?? inEach(placeMines);
  if (failure !== undefined) return failure;

  const bumps = noise(canvas.roll, 5);
  for (const area of areas) {
    clearSquares(area);
    layRoads(canvas, area, bumps);
  }
  const lakes = drawWater(canvas);
  drawThickets(canvas);
  for (const area of [...areas, ...lakes]) placeTreasure(canvas, area);
  return undefined;
};

/**
 * Makes a map from a template in VCMI's format, given as a file's bytes, its text or its value. Every object can be
 * reached, nothing that has a guard can be reached without beating it, and every town, mine, connection and
 * required object of the template is there. If that cannot be done, the answer is a problem that says why.
 *
 * @example
 * ```ts
 * const { scenario, warnings } = orThrow(generateMap(classic, templates.rivals, { seed: 7, size: 72 }));
 * ```
 * @category Generation
 */
export const generateMap = (
  rules: AnyAdventure,
  template: Uint8Array | string | object,
  options: GenerateOptions = {},
): Checked<Generated> => {
  const file = readTemplates(template);
  const settled = isLeft(file) ? file : settingsOf(file.right, options);
  if (isLeft(settled)) return settled;

  const [settings, warnings] = [settled.right, gatherWarnings()];
  const [listed, seated] = [catalogueOf(rules, settings.template, warnings), graphOf(settings, warnings)];
  if (isLeft(listed)) return listed;
  if (isLeft(seated)) return seated;

  const [catalogue, graph, symmetry] = [listed.right, seated.right, symmetryOf(settings)];
  const briefs = briefsOf(settings, graph, catalogue, warnings);
  const fixtures = total(briefs, (brief) => brief.fixtures) * symmetry.copies.length;
  if (fixtures * LEAST_ROOM_EACH > cellsOf(settings))
    return reject(
      'size',
      `${showSize(settings)} is too small for the template's ${fixtures} towns, mines, required objects and ends of connections.`,
    );

  warnOfUnread(settings, catalogue, warnings);
  return rolling(seedDice(options.seed ?? 1, 'generate'), (roll): Checked<Generated> => {
    const budget = { left: budgetFor(settings) };
    let failure: string | undefined;
    for (let attempt = 0; attempt < MOST_ATTEMPTS && budget.left > 0; attempt++) {
      budget.left -= 3 * cellsOf(settings) + 4 * briefs.length * briefs.length;
      const canvas = blankCanvas({ settings, catalogue, symmetry, warnings, roll, budget });
      const plans = planZones(roll, briefs, settings.levels, catalogue.lands);
      failure = draw(canvas, graph, plans, attempt);
      if (failure !== undefined) continue;

      const starts = plans.filter(({ isStart }) => isStart);
      const scenario = writeScenario(
        rules,
        canvas,
        ranked(starts, ({ player = 0 }) => player),
      );
      return isLeft(scenario) ? scenario : E.right({ scenario: scenario.right, warnings: warnings.list() });
    }
    return reject('', `the template cannot be met at ${showSize(settings)}: ${failure ?? ''}.`);
  })[0];
};
