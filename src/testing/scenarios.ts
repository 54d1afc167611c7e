import fc from 'fast-check';
import { loss, victory } from '../classic';
import type { Goal } from '../conditions';
import { type Position, TOPOLOGIES } from '../grid';
import type { WrittenObject, WrittenScenario } from '../map';

/**
 * What to vary in {@link arbitraryScenario}.
 *
 * @category Arbitraries
 */
export interface ScenarioBounds {
  /** The most columns and rows. At least 4, and 8 by default. */
  readonly side?: number;
  /** Objects of your own kinds, each without its `at`, to mix in with the classic ones. */
  readonly objects?: fc.Arbitrary<{ readonly kind: string }>;
  /** Leaves the heroes' ids to the engine, as most scenarios do. By default they are `red-hero` and so on. */
  readonly defaultIds?: boolean;
  /** More keys for each player's hero, such as your components. */
  readonly hero?: fc.Arbitrary<object>;
}

type Unplaced = { readonly kind: string } & Record<string, unknown>;

const LEGEND: WrittenScenario['legend'] = {
  '.': { terrain: 'grass' },
  ',': { terrain: 'swamp' },
  '=': { terrain: 'sand', road: 'gravel' },
  '#': { terrain: 'grass', obstacle: true },
  '~': { terrain: 'water' },
};

const PLAYERS = ['red', 'blue', 'tan'];
const SMALLEST_SIDE = 4;

const creature = (): fc.Arbitrary<string> =>
  fc.constantFrom('spearman', 'bowman', 'war-hawk', 'lancer', 'shade', 'wolf');

const army = (minLength = 0): fc.Arbitrary<unknown> =>
  fc.array(fc.record({ creature: creature(), count: fc.integer({ min: 1, max: 12 }) }), {
    minLength,
    maxLength: 3,
  });

const effect = (): fc.Arbitrary<unknown> =>
  fc.oneof(
    fc.integer({ min: -9000, max: 9000 }).map((gold) => ({ type: 'resources', amounts: { gold } })),
    fc.record({
      type: fc.constant('creatures'),
      creature: creature(),
      count: fc.integer({ min: -20, max: 20 }),
    }),
    fc.constantFrom<unknown>(
      { type: 'experience', amount: 2500 },
      { type: 'artifact', artifact: 'iron-blade' },
      { type: 'bonus', stat: 'morale', add: 2 },
      { type: 'movement', amount: 300 },
      { type: 'reveal', radius: 4 },
      { type: 'building', building: 'dwelling-3' },
    ),
  );

const classicObject = (owner: fc.Arbitrary<object>): fc.Arbitrary<Unplaced> => {
  const owned = (parts: fc.Arbitrary<Unplaced>): fc.Arbitrary<Unplaced> =>
    fc.tuple(parts, owner).map(([object, flag]) => ({ ...object, ...flag }));
  const kind = (name: string): fc.Arbitrary<string> => fc.constant(name);

  return fc.oneof(
    fc.constantFrom<Unplaced>(
      ...['pile', 'chest', 'artifact', 'gate', 'gate', 'boat'].map((name) => ({ kind: name })),
      ...['tent', 'border-guard', 'border-gate', 'monolith', 'monolith'].map((name) => ({
        kind: name,
        colour: 'blue',
      })),
      { kind: 'landmark', footprint: [[0, -1]] },
    ),
    fc.record({ kind: kind('monster'), creature: creature(), count: fc.integer({ min: 1, max: 6 }) }),
    owned(fc.record({ kind: fc.constantFrom('town', 'garrison'), army: army() })),
    owned(
      fc.oneof(
        fc.record({ kind: kind('mine'), resource: fc.constant('gold'), army: army() }),
        fc.record({ kind: kind('dwelling') }),
      ),
    ),
    fc.record({
      kind: kind('site'),
      entry: fc.constantFrom('onto', 'beside', 'through'),
      once: fc.constantFrom('ever', 'visitor', 'player', 'week', 'always'),
      guards: fc.oneof(fc.constant([]), army()),
      gives: fc.array(effect(), { maxLength: 2 }),
      vanishes: fc.boolean(),
      hidden: fc.boolean(),
    }),
  );
};

const goals = (all: ReadonlyArray<Goal>): fc.Arbitrary<Goal[]> => fc.subarray([...all], { maxLength: 1 });

/**
 * Small, crowded scenarios for the classic rules or rules that build on them: every topology, ragged
 * outlines, one or two levels, up to three players in any teams, and objects of every kind.
 *
 * @example
 * ```ts
 * checkRuleset(myRules, { scenario: arbitraryScenario({ objects: fc.constant({ kind: 'well' }) }) });
 * ```
 * @category Arbitraries
 */
export const arbitraryScenario = (bounds: ScenarioBounds = {}): fc.Arbitrary<WrittenScenario> => {
  const side = fc.integer({ min: SMALLEST_SIDE, max: Math.max(SMALLEST_SIDE, bounds.side ?? 8) });
  const frame = fc.tuple(
    side,
    side,
    fc.integer({ min: 1, max: 2 }),
    fc.integer({ min: 1, max: PLAYERS.length }),
  );

  return frame.chain(([width, height, depth, seats]) => {
    const exactly = <A>(length: number, item: fc.Arbitrary<A>): fc.Arbitrary<A[]> =>
      fc.array(item, { minLength: length, maxLength: length });
    const names = PLAYERS.slice(0, seats);
    const cell = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1), z: fc.nat(depth - 1) });
    const usual = classicObject(fc.constantFrom<object>({}, ...names.map((owner) => ({ owner }))));

    return fc
      .record({
        topology: fc.constantFrom(...TOPOLOGIES),
        levels: exactly(
          depth,
          exactly(height, exactly(width, fc.constantFrom(...Array.from('.......,,==#~~ ')))),
        ),
        players: exactly(
          seats,
          fc.record({
            team: fc.constantFrom('north', 'south', 'east'),
            human: fc.boolean(),
            army: army(1),
            hasTown: fc.boolean(),
            keys: bounds.hero ?? fc.constant({}),
          }),
        ),
        homes: fc.uniqueArray(cell, {
          minLength: seats,
          maxLength: seats,
          selector: (at) => JSON.stringify(at),
        }),
        things: fc.array(fc.tuple(cell, bounds.objects ? fc.oneof(usual, bounds.objects) : usual), {
          maxLength: 14,
          size: 'max',
        }),
        victory: goals([
          victory.accumulateResource('gold', 26_000),
          victory.hold({ at: { x: 1, y: 1, z: 0 } }, 2),
        ]),
        loss: goals([loss.timeLimit(9), ...(bounds.defaultIds ? [] : [loss.loseHero('red-hero')])]),
        events: fc.subarray([{ day: 2, every: 2, gives: [{ type: 'resources', amounts: { wood: 1 } }] }]),
      })
      .map(({ levels, players, homes, things, ...rest }): WrittenScenario => {
        const exists = ({ x, y, z }: Position): boolean => levels[z]?.[y]?.[x] !== ' ';
        const isHome = (x: number, y: number, z: number): boolean =>
          homes.some((at) => at.x === x && at.y === y && at.z === z);
        const settlers = players.flatMap(({ army, hasTown, keys }, seat): WrittenObject[] => {
          const [owner = '', at = { x: 0, y: 0, z: 0 }] = [names[seat], homes[seat]];
          return [
            ...(hasTown ? [{ kind: 'town', owner, at }] : []),
            { kind: 'hero', ...(!bounds.defaultIds && { id: `${owner}-hero` }), owner, at, army, ...keys },
          ];
        });
        return {
          ...rest,
          legend: LEGEND,
          levels: levels.map((rows, z) =>
            rows.map((row, y) => row.map((sign, x) => (isHome(x, y, z) ? '.' : sign)).join('')),
          ),
          players: players.map(({ team, human }, seat) => ({ name: names[seat] ?? '', team, human })),
          objects: [
            ...settlers,
            ...things.filter(([at]) => exists(at)).map(([at, thing]) => ({ ...thing, at })),
          ],
        };
      });
  });
};
