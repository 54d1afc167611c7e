import { isLeft, orThrow, seedDice } from 'tilemarch';
import { applyBattleEffects, battleBoard, battleOf, stackOf, statsOf } from 'tilemarch/battle';
import { arrangeHeroes3, heroes3Battle, heroModifiers, hex, SPELLS } from 'tilemarch/heroes3';

export const rules = heroes3Battle;
export const board = battleBoard(rules);

const CALM = { stat: 'morale', atLeast: 0, atMost: 0 };

/** A troop, perhaps with its head on one of the original's hexes. */
export const troop = (creature, count = 10, head?) => ({ creature, count, head });

const combatant = (seat, { army, hero, modifiers = [], ...rest }, calm) => ({
  seat,
  army: army.map(({ creature, count }) => ({ creature, count })),
  modifiers: [...(hero ? heroModifiers(hero) : []), ...modifiers, ...(calm ? [CALM] : [])],
  ...(hero && { hero: { mana: 1000, spells: Object.keys(SPELLS), gold: 100_000, ...hero.carries } }),
  ...rest,
});

/**
 * A battle that a test plays on. Morale plays no part unless `calm` is false, and the stack `first` acts before all
 * others. A hero knows every spell, unless it `carries` something else.
 */
export const fight = (attacker, defender, { seed = 1, first = 'A0', calm = true, ...terms } = {}) => {
  const sides = [attacker, defender].map((side) => (Array.isArray(side) ? { army: side } : side));
  const arranged = arrangeHeroes3({
    attacker: combatant('red', sides[0], calm),
    defender: combatant('blue', sides[1], calm),
    ...terms,
  });
  const placed = (force, { army }, letter) => ({
    ...force,
    army: force.army.map((one, slot) => ({
      ...one,
      at: army[slot].head === undefined ? one.at : hex(army[slot].head),
      modifiers: [...one.modifiers, ...(first === letter + slot ? [{ stat: 'initiative', add: 5000 }] : [])],
    })),
  });
  const config = {
    ...arranged,
    attacker: placed(arranged.attacker, sides[0], 'A'),
    defender: placed(arranged.defender, sides[1], 'D'),
  };
  return playing(config, seed);
};

const playing = (config, seed) => {
  const opening = board.setup(config, seedDice(seed, 'battle'));
  let { state } = opening;
  const seat = () => board.toAct(state)[0] ?? 'red';
  const stack = (id) => stackOf(battleOf(state), id)!;
  const act = (...actions) =>
    actions.flatMap((action) => {
      const step = orThrow(board.act(state, seat(), action));
      state = step.state;
      return step.events;
    });
  return {
    config,
    /** The same battle from its start, with other dice. */
    again: (other) => playing(config, other),
    opening: opening.events,
    state: () => state,
    battle: () => battleOf(state),
    view: (viewer: string | null = seat()) => board.view(state, viewer),
    legal: (type?) =>
      board.legal(board.view(state, seat())).filter((action) => action.type === (type ?? action.type)),
    stack,
    stats: (id) => statsOf(rules, battleOf(state), stack(id)),
    status: (id, name) => stack(id).statuses?.find((status) => status.name === name),
    act,
    cast: (spell, target?, more = {}) =>
      act({
        type: 'cast',
        spell,
        ...(typeof target === 'number' ? { at: hex(target) } : target && { target }),
        ...more,
      }),
    /** The code with which an action would be refused, or `null`. */
    refusal: (action) => {
      const result = board.act(state, seat(), action);
      return isLeft(result) ? result.left.code : null;
    },
    apply: (...effects) => void ({ state } = applyBattleEffects(rules, state, effects)),
    /** Everyone defends until it is a stack's turn in that round or later. */
    until: (id, round = 1) => {
      const events = [];
      while (battleOf(state).active !== id || battleOf(state).round < round)
        events.push(...act({ type: 'defend' }));
      return events;
    },
  };
};

export const strike = (target, from?) => ({
  type: 'strike',
  target,
  ...(from !== undefined && { from: hex(from) }),
});
export const shoot = (target) => ({ type: 'shoot', target });
export const walk = (to) => ({ type: 'walk', to: hex(to) });

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** The damage that a stack took from each effect of a source. */
export const hurtBy = (events, source) =>
  events.filter((event) => event.type === 'hurt' && event.ability === source).map(({ damage }) => damage);

/** The share of some plays of one battle for which a trial holds. */
export const rate = (trials, game, trial) => share(trials, (seed) => trial(game.again(seed)));

/** The share of some seeds for which a trial holds. */
export const share = (trials, trial) =>
  Array.from({ length: trials }, (_, seed) => trial(seed)).filter(Boolean).length / trials;

export const expert = {
  'air-magic': 'expert',
  'earth-magic': 'expert',
  'fire-magic': 'expert',
  'water-magic': 'expert',
};
