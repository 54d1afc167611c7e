import { isLeft, orThrow, type Roller, rolling, seedDice } from 'tilemarch';
import {
  battleOf,
  cellsOf,
  previewAction,
  previewAttack,
  SIDES,
  startingCount,
  statsOf,
} from 'tilemarch/battle';
import {
  arrangeHeroes3,
  ARTIFACTS,
  caster,
  CREATURES,
  FACTIONS,
  HEROES,
  heroModifiers,
  RANKS,
  SECONDARY_SKILLS,
  SPELLS,
} from 'tilemarch/heroes3';
import assert from 'node:assert/strict';
import { board, rules } from './fight';

export const FIGHTERS = Object.keys(CREATURES).filter(
  (name) => !CREATURES[name]!.abilities.includes('machine'),
);
export const BATTLE_SPELLS = Object.keys(SPELLS).filter((name) => SPELLS[name]!.battle);
const GROUNDS = ['magic-plains', 'cursed-ground', 'fiery-fields', 'holy-ground', 'evil-fog', 'clover-field'];

const some = <A>(roll: Roller, items: readonly A[], least: number, most: number) => [
  ...new Set(Array.from({ length: roll.between(least, most) }, () => roll.pick(items)!)),
];

/** Creatures and spells that a test has yet to see. They come up more often. */
export interface Wanted {
  creatures: string[];
  spells: string[];
}

const NOTHING: Wanted = { creatures: [], spells: [] };

const combatant = (roll: Roller, seat: string | null, wanted: Wanted) => {
  const army = Array.from({ length: roll.between(1, 7) }, () => {
    const creature = (roll.chance(3, 4) && roll.pick(wanted.creatures)) || roll.pick(FIGHTERS)!;
    return { creature, count: Math.ceil(roll.between(1, 12_000) / CREATURES[creature]!.strength) };
  });
  if (seat === null || roll.chance(1, 8)) return { seat, army };

  const modifiers = heroModifiers({
    name: roll.pick(Object.keys(HEROES)),
    ...{
      level: roll.between(1, 30),
      attack: roll.between(0, 8),
      defence: roll.between(0, 8),
      power: roll.between(1, 8),
    },
    skills: Object.fromEntries(
      some(roll, Object.keys(SECONDARY_SKILLS), 0, 10).map((skill) => [skill, roll.pick(RANKS)!]),
    ),
    artifacts: [
      ...some(roll, Object.keys(ARTIFACTS), 0, 5),
      ...some(roll, ['ballista', 'ammo-cart', 'first-aid-tent'], 0, 3),
    ],
  });
  return {
    seat,
    army,
    modifiers,
    hero: {
      mana: roll.between(0, 200),
      spells: wanted.spells.length > 0 ? some(roll, wanted.spells, 6, 6) : some(roll, BATTLE_SPELLS, 0, 10),
      gold: roll.between(0, 9000),
    },
  };
};

/** Random armies and heroes, in the open, at a siege, in a bank or afloat. */
export const randomBattle = (roll: Roller, wanted = NOTHING) => {
  const [attacker, defender] = [
    combatant(roll, 'red', wanted),
    combatant(roll, roll.chance(1, 4) ? null : 'blue', wanted),
  ];
  const siege = {
    fort: roll.pick(['fort', 'citadel', 'castle'] as const)!,
    faction: roll.pick(Object.keys(FACTIONS)),
    structures: roll.between(0, 15),
  };
  return arrangeHeroes3({
    ...{
      attacker,
      defender,
      place: String(roll.between(0, 50)),
      natives: some(roll, Object.keys(FACTIONS), 0, 2),
    },
    ...(roll.chance(1, 6) && { ground: roll.pick(GROUNDS) }),
    ...roll.pick([{}, {}, {}, { siege }, { siege }, { bank: [15, 185, 172, 2, 100] }, { ships: true }]),
  });
};

const WEIGHTS = { cast: 12, strike: 12, shoot: 12, 'use-power': 12, bombard: 6, tend: 6, walk: 4, deploy: 4 };

/** A type of action is drawn first, and then a spell, so that the rare ones come up. Few give up. */
const choose = (roll: Roller, actions) => {
  const types = [...new Set(actions.map(({ type }) => type))].filter(
    (type) => !['retreat', 'surrender'].includes(type) || roll.chance(1, 25),
  );
  const type = roll.pick(types.flatMap((one) => Array(WEIGHTS[one] ?? 1).fill(one)));
  const spell = roll.pick([
    ...new Set(actions.filter((action) => action.type === type).map((action) => action.spell)),
  ]);
  return roll.pick(actions.filter((action) => action.type === type && action.spell === spell));
};

/** An action that may well be wrong. */
const wild = (roll: Roller, view) => {
  const id = () => roll.pick(view.stacks.map((stack) => stack.id));
  const at = { x: roll.between(0, 18), y: roll.between(0, 10), z: 0 };
  const spell = roll.pick(caster.get(view, view.side)?.spells ?? []) ?? 'haste';
  return roll.pick([
    ...[
      { type: 'walk', to: at },
      { type: 'shoot', target: id() },
      { type: 'strike', target: id(), from: at },
      { type: 'wait' },
    ],
    ...[
      { type: 'cast', spell },
      { type: 'cast', spell, target: id() },
      { type: 'cast', spell, target: id(), victim: id() },
    ],
    ...[
      { type: 'use-power', target: id() },
      { type: 'tend', target: id() },
      { type: 'bombard', part: 'gate' },
    ],
    ...[
      { type: 'deploy', stack: id(), to: at },
      { type: 'begin' },
      { type: 'surrender' },
      { type: 'retreat' },
    ],
  ]);
};

const sum = (events, of: (event) => number | false) =>
  events.reduce((total, event) => total + (of(event) || 0), 0);

const checkAccounts = (before, after, events) => {
  const taken = new Set();
  for (const stack of after.stacks) {
    const { id, count, health } = stack;
    const had =
      before.stacks.find((old) => old.id === id)?.count ??
      sum(events, (e) => e.type === 'summoned' && e.stack === id && e.count);
    const change = sum(events, (e) =>
      e.type === 'hit' ? e.target === id && -e.kills : e.stack === id && (e.revived ?? -(e.kills ?? 0)),
    );
    const isRemoved = events.some((e) => e.type === 'removed' && e.stack === id);
    assert.equal(count, isRemoved ? 0 : had + change, `the count of ${id}`);
    assert.ok(
      count <= startingCount(after, stack) &&
        health <= statsOf(rules, after, stack).health &&
        count > 0 === health > 0,
      `the health of ${id}`,
    );
    for (const { x, y } of cellsOf(rules, after, stack)) {
      assert.ok(!taken.has(`${x},${y}`) && (stack.summoned || (x > 0 && x < 16)), `the place of ${id}`);
      taken.add(`${x},${y}`);
    }
  }
  for (const side of SIDES) {
    const changes = events.filter((e) => e.type === 'mana-changed' && e.side === side);
    assert.equal(
      caster.get(after, side)?.mana ?? 0,
      (caster.get(before, side)?.mana ?? 0) + sum(changes, (e) => e.amount),
    );
    assert.ok(changes.every(({ amount, cause }) => amount < 0 || cause === 'mana-channel'));
  }
};

const checkPreview = (view, action, all) => {
  // A spell may send the active stack berserk, and it then attacks by itself.
  const isOver = (e) =>
    ['activated', 'round-began', ...(action.type === 'cast' ? ['walked', 'hit'] : [])].includes(e.type) ||
    (e.type === 'morale' && e.good);
  const events = all.slice(0, (all.findIndex(isOver) + all.length + 1) % (all.length + 1));
  // A hidden trap and a mirror's choice are beyond a preview, and so is the ground that a stack stays on.
  if (events.some((e) => e.type === 'trap-sprung' || e.mirrored)) return;

  const ofAction = events.filter((e) => !['moat', 'fire-wall'].includes(e.ability));
  const isOnBadGround = ofAction.length < events.length;
  const lost = (id) =>
    sum(
      events,
      (e) => (e.type === 'hit' ? e.target === id : e.type === 'hurt' && e.stack === id) && e.damage,
    );
  const within = (id, span = { min: 0, max: 0 }) =>
    assert.ok(
      isOnBadGround || (span.min <= lost(id) && lost(id) <= span.max),
      `${id} lost ${lost(id)}, not ${span.min} to ${span.max}`,
    );
  const forecasts = orThrow(previewAction(rules, view, action));
  for (const { id } of view.stacks) within(id, forecasts.find(({ stack }) => stack === id)?.damage);
  if (action.type !== 'strike' && action.type !== 'shoot') return;

  const { withLuck } = orThrow(previewAttack(rules, view, action));
  within(action.target, withLuck!.damage);
  within(view.active, withLuck!.damageTaken);
};

const checkSecrets = (state, events) => {
  for (const [seat, enemy] of [
    ['red', 'defender'],
    ['blue', 'attacker'],
  ] as const) {
    const view = board.view(state, seat);
    assert.deepEqual([caster.get(view, enemy), view.config[enemy].components], [undefined, undefined]);
    assert.ok(!view.config[enemy].modifiers.some(({ stat }) => stat === 'power' || stat === 'grants'));
    for (const event of events)
      if (event.type === 'mana-changed' && event.side === enemy)
        assert.equal(board.sight['mana-changed'](event, seat, state), null);
  }
};

/**
 * Plays one random battle to its end, and throws if a law is broken. One action in `every` gets the slow checks too.
 * It tells of each step, and gives the number of actions.
 */
export const playRandom = (
  seed: number,
  every: number,
  onStep: (before, events) => void = () => {},
  wanted = NOTHING,
) =>
  rolling(seedDice(seed, 'laws'), (roll) => {
    const config = randomBattle(roll, wanted);
    let { state } = board.setup(config, seedDice(seed, 'battle'));
    let actions = 0;
    for (let seat = board.toAct(state)[0]; seat !== undefined; seat = board.toAct(state)[0], actions++) {
      const view = board.view(state, seat);
      const legal = board.legal(view);
      const action = choose(roll, legal);
      try {
        assert.ok(actions < 20_000, 'the battle does not end');
        const step = orThrow(board.act(state, seat, action));
        checkAccounts(battleOf(state), battleOf(step.state), step.events);
        if (roll.chance(1, every)) {
          const other = wild(roll, view);
          const isListed = legal.some((one) => JSON.stringify(one) === JSON.stringify(other));
          assert.equal(
            !isLeft(board.act(state, seat, other)),
            isListed,
            `legal and act differ on ${JSON.stringify(other)}`,
          );
          checkPreview(view, action, step.events);
          checkSecrets(step.state, step.events);

          const copy = (value) => JSON.parse(JSON.stringify(value));
          const loaded = orThrow(board.load(copy(board.save!(state)), copy(config)));
          assert.deepEqual(loaded, state);
          assert.deepEqual(copy(orThrow(board.act(loaded, seat, action))), step);
        }
        onStep(battleOf(step.state), [...step.events]);
        state = step.state;
      } catch (error) {
        throw new Error(
          `Seed ${seed}, action ${actions}, ${JSON.stringify(action)}: ${String(error).slice(0, 1500)}`,
          { cause: error },
        );
      }
    }
    assert.ok(battleOf(state).result);
    return actions;
  })[0];
