import fc from 'fast-check';
import { codec, isLeft, orThrow, rolling, seedDice } from 'tilemarch';
import {
  approachOf,
  type BattleAction,
  battleBoard,
  type BattleConfig,
  battleConfigCodec,
  type BattleEvent,
  type BattleState,
  type BattleView,
  cellsOf,
  enemiesOf,
  movementOf,
  pathOf,
  previewAttack,
  resultOf,
  type Stack,
  stackOf,
  statsOf,
  turnOrder,
} from 'tilemarch/battle';
import * as G from 'tilemarch/grid';
import { expect, test } from 'vitest';
import { classicBattle } from 'tilemarch/classic';

const rules = classicBattle({
  settings: { stalemateRounds: 3, goodMoraleOdds: 6, badMoraleOdds: 6, luckOdds: 6 },
  abilities: {
    drain: { afterHitting: (hit) => [{ type: 'heal', stack: hit.stack, amount: hit.damage, revive: true }] },
    thorns: { afterBeingHit: (hit) => [{ type: 'hurt', stack: hit.stack, amount: hit.damage / 2 }] },
    chill: {
      afterHitting: ({ target }) => [
        { type: 'charm', stack: target, modifiers: [{ stat: 'speed', add: -2 }], rounds: 2 },
      ],
    },
  },
});
const board = battleBoard(rules);

const legend = {
  '~': { movementCost: 250 },
  '=': { movementCost: 50 },
  '^': {
    modifiers: [
      { stat: 'defence', add: 4 },
      { stat: 'speed', add: 1 },
    ],
  },
};

/** Any topology, with holes, obstacles and odd ground between two armies of creatures with any abilities. */
const configFrom = (seed: number): BattleConfig =>
  rolling(seedDice(seed, 'config'), ({ between, pick, chance }) => {
    const middle = () => Array.from({ length: 4 }, () => pick([...'......#~=^ '])).join('');
    const creatures = Object.fromEntries(
      ['a', 'b', 'constructor', '__proto__'].map((name) => [
        name,
        {
          attack: between(0, 20),
          defence: between(0, 20),
          minDamage: between(0, 3),
          maxDamage: between(3, 9),
          health: between(1, 12),
          speed: between(0, 7),
          shots: between(0, 3),
          abilities: Object.keys(rules.abilities).filter(() => chance(1, 4)),
        },
      ]),
    );
    const force = (seat: string | null, x: number) => ({
      seat,
      mayRetreat: chance(1, 4),
      modifiers: ['morale', 'luck'].map((stat) => ({ stat, add: between(-3, 3) })),
      army: Array.from({ length: between(1, 3) }, (_, slot) => ({
        creature: pick(Object.keys(creatures)),
        count: chance(1, 12) ? 1_000_000_000 : between(1, 30),
        at: { x, y: slot * 2 },
      })),
    });
    const field = {
      topology: pick(G.TOPOLOGIES),
      legend,
      rows: Array.from({ length: 5 }, () => `..${middle()}..`),
    };
    const defender = force(chance(1, 3) ? null : 'blue', 6);
    return orThrow(
      codec.decode(battleConfigCodec, { field, creatures, attacker: force('red', 1), defender }),
    );
  })[0];

const deepFreeze = <A>(value: A): A => {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
};

interface Moment {
  readonly state: BattleState;
  readonly seat: string;
  readonly view: BattleView;
  readonly stack: Stack;
  readonly action: BattleAction;
  readonly events: ReadonlyArray<BattleEvent>;
  readonly after: BattleState;
}

/** Checks a law at every turn of random battles. Every state is frozen, and every battle is played to its end. */
const always = (law: (moment: Moment) => void, numRuns = 25) => {
  const property = fc.property(fc.nat(), (seed) => {
    let state = deepFreeze(board.setup(configFrom(seed), seedDice(seed, 'battle')).state);
    for (let turn = 0; resultOf(state) === null; turn++) {
      expect(turn).toBeLessThan(5000);
      const seat = board.toAct(state)[0]!;
      const view = board.view(state, seat);
      const [action] = rolling(seedDice(seed, `turn ${turn}`), (roll) => {
        const actions = board.legal(view);
        return (
          (roll.chance(1, 2) && roll.pick(actions.filter((one) => 'target' in one))) || roll.pick(actions)!
        );
      });
      const { state: after, events } = orThrow(board.act(state, seat, action));
      law({ state, seat, view, stack: stackOf(view, view.active)!, action, events, after });
      state = deepFreeze(after);
    }
    expect(board.toAct(state)).toEqual([]);
  });
  fc.assert(property, { numRuns, endOnFailure: true });
};

const positions = (view: BattleView) => G.entries(view.tiles).map(([at]) => at);
const sorted = (values: ReadonlyArray<unknown>) => values.map((value) => JSON.stringify(value)).sort();

test('an action is accepted exactly if it is listed, and a refusal changes nothing', () => {
  always(({ state, seat, view }) => {
    const cells = [...positions(view), { x: -1, y: 0, z: 0 }, { x: 8, y: 0, z: 0 }, { x: 2, y: 0, z: 1 }];
    const candidates: BattleAction[] = [
      ...cells.map((to) => ({ type: 'walk', to }) as const),
      ...view.stacks.flatMap(({ id: target }) => [
        { type: 'shoot', target } as const,
        ...cells.map((from) => ({ type: 'strike', target, from }) as const),
      ]),
      ...(['wait', 'defend', 'retreat'] as const).map((type) => ({ type })),
    ];
    const accepted = candidates.filter((action) => !isLeft(board.act(state, seat, action)));
    expect(sorted(accepted)).toEqual(sorted(board.legal(view)));
  }, 12);
});

test('only the seat that is to act has actions', () => {
  always(({ state, seat, view }) => {
    const other = seat === 'red' ? 'blue' : 'red';
    expect(board.legal(view).length).toBeGreaterThan(0);
    expect([...board.legal(board.view(state, other)), ...board.legal(board.view(state, null))]).toEqual([]);
    expect(board.act(state, other, { type: 'defend' })).toMatchObject({ left: { code: 'not-your-turn' } });
  });
});

test('counts and places change only as the events say', () => {
  always(({ view, events, after }) => {
    const told = new Map(view.stacks.map(({ id, count, at }) => [id, { count, at }]));
    for (const event of events) {
      if (event.type === 'hit') told.get(event.target)!.count -= event.kills;
      if (event.type === 'hurt') told.get(event.stack)!.count -= event.kills;
      if (event.type === 'healed') told.get(event.stack)!.count += event.revived;
      if (event.type === 'walked') told.get(event.stack)!.at = event.path.at(-1)!;
    }
    expect(board.view(after, null).stacks.map(({ count, at }) => ({ count, at }))).toEqual(
      [...told.values()].map(({ count, at }) => ({ count, at: count > 0 ? at : null })),
    );
  }, 100);
});

test('a state and its events are plain JSON, and loading a save gives an equal state', () => {
  always(({ after, events, view }) => {
    const copy = <A>(value: A): A => JSON.parse(JSON.stringify(value));
    const { config, ...facts } = board.view(after, null);
    expect(copy({ facts, events })).toStrictEqual({ facts, events });
    expect(orThrow(board.load(copy(board.save!(after)), copy(view.config)))).toEqual(after);
  }, 15);
});

test('movement agrees with the grid’s pathfinder', () => {
  always(({ view, stack }) => {
    const { speed, flies } = statsOf(rules, view, stack);
    const taken = view.stacks.flatMap((other) => (other === stack ? [] : cellsOf(rules, view, other)));
    const isFree = (at: G.Position) =>
      G.get(view.tiles, at)?.obstacle === false && !taken.some((cell) => G.samePosition(cell, at));
    const fits = (at: G.Position) => cellsOf(rules, view, { ...stack, at }).every(isFree);
    const finder = G.pathfinder<{ movementCost: number }>({
      cost: (tile, at) => (fits(at) ? tile.movementCost : Infinity),
    });
    const { costTo } = finder(view.tiles).reach(stack.at!);
    const cost = (at: G.Position) => (flies ? 100 * G.distance(view.tiles, stack.at!, at) : costTo(at));

    const { cells, strikeFrom, threatens } = movementOf(rules, view, stack);
    expect(cells).toEqual(
      positions(view).filter((at) => fits(at) && cost(at) > 0 && cost(at) <= speed * 100),
    );
    for (const to of flies ? [] : cells) {
      const steps = pathOf(rules, view, stack, to)!.slice(1);
      expect(steps.reduce((sum, at) => sum + G.get(view.tiles, at)!.movementCost, 0)).toBe(cost(to));
    }
    for (const enemy of enemiesOf(view, stack)) {
      const body = cellsOf(rules, view, enemy);
      const touches = (at: G.Position) =>
        cellsOf(rules, view, { ...stack, at }).some((own) =>
          body.some((cell) => G.distance(view.tiles, own, cell) === 1),
        );
      const costs = positions(view)
        .filter((at) => fits(at) && touches(at))
        .map(cost);
      expect(approachOf(rules, view, stack, [enemy])(stack.at!)).toBe(Math.min(...costs));
      expect(body.some(threatens)).toBe(strikeFrom(enemy).length > 0);
    }
  });
});

test('while everyone defends, turns come in the order foretold', () => {
  const calm = battleBoard({ ...rules, rollMorale: () => false, instinct: () => ({ type: 'defend' }) });
  always(({ state, view }) => {
    const turns = [view.active];
    for (let now = state; resultOf(now) === null;) {
      const step = orThrow(calm.act(now, calm.toAct(now)[0]!, { type: 'defend' }));
      for (const event of step.events) if (event.type === 'activated') turns.push(event.stack);
      now = step.state;
    }
    const foretold = turnOrder(rules, view, 3).map(({ stack }) => stack);
    expect(turns.slice(0, foretold.length)).toEqual(foretold.slice(0, turns.length));
  });
});

test('a single blow without luck lands within its preview', () => {
  always(({ view, stack, action, events }) => {
    const hit = events.find((event) => event.type === 'hit');
    const { strikes, volleys, creature } = statsOf(rules, view, stack);
    if (!('target' in action) || hit!.lucky || strikes + volleys > 2 || creature.abilities.includes('thorns'))
      return;

    const preview = orThrow(previewAttack(rules, view, action));
    for (const key of ['damage', 'kills'] as const) {
      expect(hit![key]).toBeGreaterThanOrEqual(preview[key].min);
      expect(hit![key]).toBeLessThanOrEqual(preview[key].max);
    }
  }, 100);
});
