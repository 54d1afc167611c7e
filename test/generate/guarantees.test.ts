import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faultsOf, joinedIn, missingOf, queryOf } from './walk';
import { isLeft, orThrow } from '../../src';
import { classic } from '../../src/classic';
import { generateMap, templates } from '../../src/generate';
import * as G from '../../src/grid';
import type { WrittenObject, WrittenScenario } from '../../src/map';

const LONG = { timeout: 120_000 };

const zone = fc.record({
  type: fc.constantFrom('treasure', 'treasure', 'junction'),
  size: fc.integer({ min: 5, max: 30 }),
  monsters: fc.constantFrom('none', 'weak', 'normal', 'strong'),
  neutralTowns: fc.record({ towns: fc.nat(1) }),
  mines: fc.record({ wood: fc.nat(1), gems: fc.nat(1), gold: fc.nat(1) }),
  treasure: fc.constant([
    { min: 6000, max: 25000, density: 5 },
    { min: 800, max: 3000, density: 9 },
  ]),
});

const link = fc.record({
  to: fc.nat(),
  guard: fc.constantFrom(0, 500, 6000, 6000),
  type: fc.constantFrom('guarded', 'guarded', 'guarded', 'wide', 'forcePortal'),
  road: fc.constantFrom('true', 'false', 'random'),
});

/** Each zone is joined to an earlier one, and a few more connections join any two. */
const template = fc
  .tuple(fc.array(fc.tuple(zone, link), { minLength: 3, maxLength: 6 }), fc.array(link, { maxLength: 2 }))
  .map(([parts, extra]) => ({
    minSize: 's',
    maxSize: 'xl+u',
    players: '2-3',
    zones: Object.fromEntries(
      parts.map(([one], at) => [
        at,
        at < 3 ? { ...one, type: 'playerStart', owner: at + 1, playerTowns: { castles: 1 } } : one,
      ]),
    ),
    connections: [
      ...parts
        .slice(1)
        .map(([, { to, ...rest }], at) => ({ a: `${at + 1}`, b: `${to % (at + 1)}`, ...rest })),
      ...extra.map(({ to, ...rest }, at) => ({ a: `${at}`, b: `${to % parts.length}`, ...rest })),
    ],
  }));

const options = fc.record({
  seed: fc.nat(),
  size: fc.integer({ min: 40, max: 47 }),
  levels: fc.constantFrom(1, 1, 2),
  players: fc.constantFrom(2, 3),
  topology: fc.constantFrom(...G.TOPOLOGIES),
  water: fc.constantFrom('none', 'normal', 'islands'),
});

const runs = (usual: number) => ({ numRuns: Number(process.env.GENERATE_RUNS ?? usual) });

test('everything can be reached, nothing guarded without its fight, and nothing is missing', LONG, () => {
  fc.assert(
    fc.property(template, options, (written, chosen) => {
      const query = queryOf(classic, orThrow(generateMap(classic, written, chosen)).scenario);
      expect([...faultsOf(query, joinedIn(written)), ...missingOf(query, written)]).toEqual([]);
    }),
    { ...runs(14), endOnFailure: true },
  );
});

/** Each object that a player could come to, as it was drawn, with the price of the cheapest way there. */
const prospectsOf = (scenario: WrittenScenario, player: string) => {
  const { legend, levels, topology, content, objects } = orThrow(classic.check(scenario));
  const grid = G.fromLevels(
    topology,
    levels.map((rows) => rows.map((row) => [...row].map((mark) => legend[mark]!))),
  );
  const cost = ({ terrain, obstacle, road }: (typeof legend)[string]) =>
    obstacle || terrain === 'rock' ? Infinity : road ? 50 : content.terrains[terrain]!.cost;
  const finder = G.pathfinder({ cost })(grid);
  const home = objects.find(({ kind, owner }) => kind === 'hero' && owner === player)!.at;
  const reach = finder.reach(home);
  return objects
    .filter(({ kind }) => kind !== 'gate' && kind !== 'monolith' && kind !== 'hero')
    .flatMap(({ at, id: _id, owner, footprint, ...rest }) => {
      const price = reach.costTo(at);
      return price === Infinity
        ? []
        : JSON.stringify([Math.round(price), owner === player, footprint?.length, rest]);
    })
    .sort();
};

test(
  'a mirrored map keeps the guarantees, and every player finds the same things at the same price',
  LONG,
  () => {
    fc.assert(
      fc.property(template, options, (written, chosen) => {
        const made = generateMap(classic, written, { ...chosen, size: chosen.size + 8, mirrored: true });
        // One player's part of a lopsided template may be more than a share of the map can hold.
        fc.pre(!isLeft(made));
        const { scenario } = orThrow(made);
        expect(faultsOf(queryOf(classic, scenario), joinedIn(written))).toEqual([]);
        for (const { name } of scenario.players!.slice(1))
          expect(prospectsOf(scenario, name)).toEqual(prospectsOf(scenario, 'red'));
      }),
      { ...runs(6), endOnFailure: true },
    );
  },
);

describe('the walk that checks the guarantees', () => {
  const { scenario } = orThrow(generateMap(classic, templates.rivals));
  const faultsWithout = (isGone: (object: WrittenObject) => boolean, legend = scenario.legend) =>
    faultsOf(
      queryOf(classic, {
        ...scenario,
        legend,
        objects: scenario.objects!.filter((object) => !isGone(object)),
      }),
      (a, b) => a === b,
    ).join();
  const guards = (sort: string) => (object: WrittenObject) =>
    object.tags!.includes('guard') && object.tags!.some((tag) => tag.startsWith(sort));

  test('notices a missing guard', () => {
    expect(faultsWithout(guards('group'))).toContain('can be had without its fight');
    expect(faultsWithout(guards('link'))).toContain('is open to zone');
  });

  test('notices a blocked road', () => {
    const legend = Object.entries(scenario.legend).map(([mark, ground]) => [
      mark,
      ground.road ? { terrain: 'rock' } : ground,
    ]);
    const onRoad = ({ at }: WrittenObject) =>
      scenario.legend[scenario.levels[0]![at.y]![at.x]!]!.road !== undefined;
    const blocked = { ...scenario, legend: Object.fromEntries(legend) };
    const [hero] = scenario.objects!.filter(({ kind }) => kind === 'hero');
    const rest = scenario.objects!.filter((object) => !onRoad(object));
    const objects = [{ ...hero!, at: rest.find(({ kind }) => kind === 'pile')!.at }, ...rest];
    expect(faultsOf(queryOf(classic, { ...blocked, objects }), () => true).join()).toContain(
      'cannot be reached',
    );
  });
});
