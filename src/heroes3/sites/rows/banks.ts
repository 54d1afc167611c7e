import type { Army } from '../../../battle';
import { gold, GOODS, luck, morale, resources } from './effects';
import { rows, type SiteOutcome, type SiteRow } from './row';

/** The guards' hexes. Creatures that are two hexes wide stand one hex further west. */
const NARROW = [15, 185, 172, 2, 100];
const WIDE = [15, 185, 171, 1, 100];
const CHANCES = [30, 30, 30, 10];

const army = (...stacks: Array<readonly [count: number, creature: string]>): Army =>
  stacks.map(([count, creature]) => ({ creature, count }));

const five = (count: number, creature: string): Army =>
  Array.from({ length: 5 }, () => ({ creature, count }));
const one = (...classes: string[]): SiteOutcome['artifacts'] => classes.map((rank) => [rank]);

/** A bank of four levels. In half of them, the third stack is the `upgrade`. */
const bank = (
  name: string,
  h3m: number[],
  value: number,
  hexes: number[],
  levels: ReadonlyArray<SiteOutcome & { readonly guards: Army }>,
  upgrade?: string,
): SiteRow => ({
  ...{ name, h3m, serves: 'once', shown: 'never', hexes, generator: [value, 100] },
  outcomes: levels.flatMap((level, at) => {
    const plain = { chance: CHANCES[at], ...level };
    if (upgrade === undefined) return plain;

    const guards = level.guards.map((troop, slot) => (slot === 2 ? { ...troop, creature: upgrade } : troop));
    return [plain, { ...plain, guards }];
  }),
});

/** Levels with five equal stacks, each from the size of a stack and the numbers of its reward. */
const levels = (
  creature: string,
  reward: (first: number, second: number) => SiteOutcome,
  ...numbers: Array<readonly [count: number, first: number, second?: number]>
): ReadonlyArray<SiteOutcome & { readonly guards: Army }> =>
  numbers.map(([count, first, second = 0]) => ({ guards: five(count, creature), ...reward(first, second) }));

const goldAnd =
  (resource: string) =>
  (gold: number, amount: number): SiteOutcome => ({ gives: [resources({ [resource]: amount, gold })] });

const recruits =
  (creature: string) =>
  (count: number): SiteOutcome => ({ gives: [{ type: 'creatures', creature, count }] });

const allGoods = (amount: number): SiteOutcome => ({
  gives: [resources(Object.fromEntries(GOODS.map((name) => [name, amount])))],
});

const dragons = (red: number, golden: number, black: number): Army =>
  army([8, 'green-dragon'], [red, 'red-dragon'], [golden, 'gold-dragon'], [black, 'black-dragon']);

const undead = (vampires: number): Army =>
  army([20, 'skeleton'], [20, 'walking-dead'], [10, 'wight'], [vampires, 'vampire']);

/** Guarded sites that are plundered once. */
// prettier-ignore
export const BANKS = rows({
  'cyclops-stockpile': bank('Cyclops Stockpile', [16, 0], 3000, NARROW,
    levels('cyclops', allGoods, [4, 4], [6, 6], [8, 8], [10, 10]), 'cyclops-king'),
  'dwarven-treasury': bank('Dwarven Treasury', [16, 1], 2000, NARROW,
    levels('dwarf', goldAnd('crystal'), [10, 2500, 2], [15, 4000, 3], [20, 5000, 5], [30, 7500, 10]), 'battle-dwarf'),
  'griffin-conservatory': bank('Griffin Conservatory', [16, 2], 2000, WIDE,
    levels('griffin', recruits('angel'), [10, 1], [20, 2], [30, 3], [40, 4]), 'royal-griffin'),
  'imp-cache': bank('Imp Cache', [16, 3], 5000, NARROW,
    levels('imp', goldAnd('mercury'), [20, 1000, 2], [30, 1500, 3], [40, 2000, 4], [60, 3000, 6]), 'familiar'),
  'medusa-stores': bank('Medusa Stores', [16, 4], 1500, WIDE,
    levels('medusa', goldAnd('sulfur'), [4, 2000, 5], [6, 3000, 6], [8, 4000, 8], [10, 5000, 10]), 'medusa-queen'),
  'naga-bank': bank('Naga Bank', [16, 5], 3000, WIDE,
    levels('naga', goldAnd('gems'), [2, 4000, 8], [3, 6000, 12], [4, 8000, 16], [6, 12000, 24]), 'naga-queen'),
  'dragon-fly-hive': bank('Dragon Fly Hive', [16, 6], 9000, NARROW,
    levels('dragon-fly', recruits('wyvern'), [6, 4], [9, 6], [12, 8], [18, 12])),
  'dragon-utopia': bank('Dragon Utopia', [25], 10000, WIDE, [
    { guards: dragons(5, 2, 1), gives: [gold(20000)], artifacts: one('treasure', 'minor', 'major', 'relic') },
    { guards: dragons(6, 3, 2), gives: [gold(30000)], artifacts: one('minor', 'major', 'relic', 'relic') },
    { guards: dragons(6, 4, 3), gives: [gold(40000)], artifacts: one('major', 'relic', 'relic', 'relic') },
    { guards: dragons(7, 6, 5), gives: [gold(50000)], artifacts: one('relic', 'relic', 'relic', 'relic') },
  ]),
  'crypt': {
    ...bank('Crypt', [84], 1000, NARROW, [
      {
        guards: army([10, 'skeleton'], [10, 'walking-dead'], [10, 'walking-dead'], [10, 'skeleton'], [10, 'skeleton']),
        gives: [gold(1500)],
      },
      {
        guards: army([13, 'skeleton'], [10, 'walking-dead'], [5, 'wight'], [10, 'walking-dead'], [12, 'skeleton']),
        gives: [gold(2000)],
      },
      { guards: undead(5), gives: [gold(2500)], artifacts: one('treasure') },
      { guards: undead(10), gives: [gold(5000)], artifacts: one('treasure') },
    ]),
    otherwise: [morale(-1, 'crypt')],
  },
  'derelict-ship': {
    ...bank('Derelict Ship', [24], 4000, WIDE, [
      { guards: five(4, 'water-elemental'), gives: [gold(3000)] },
      { guards: five(6, 'water-elemental'), gives: [gold(3000)], artifacts: one('treasure') },
      { guards: five(8, 'water-elemental'), gives: [gold(4000)], artifacts: one('treasure') },
      { guards: five(12, 'water-elemental'), gives: [gold(6000)], artifacts: one('minor') },
    ]),
    otherwise: [morale(-1, 'derelict-ship')], water: 'open', generator: [4000, 20],
  },
  'shipwreck': {
    ...bank('Shipwreck', [85], 2000, NARROW, [
      { guards: five(2, 'wight'), gives: [gold(2000)] },
      { guards: five(3, 'wight'), gives: [gold(3000)] },
      { guards: five(5, 'wight'), gives: [gold(4000)], artifacts: one('treasure') },
      { guards: five(10, 'wight'), gives: [gold(5000)], artifacts: one('minor') },
    ]),
    otherwise: [morale(-1, 'shipwreck')], water: 'shore', entry: 'beside',
  },
  'pyramid': {
    name: 'Pyramid', h3m: [63], serves: 'once', shown: 'never', generator: [5000, 20],
    guards: army([40, 'gold-golem'], [10, 'diamond-golem'], [10, 'diamond-golem']),
    spellLevels: [5], otherwise: [luck(-2, 'pyramid')],
  },
});
