// Drawn battles under rules with a pack.
import { codec, orThrow } from 'tilemarch';
import { battleOf, composeBattle, defineBattleAction, statsOf } from 'tilemarch/battle';
import { classicBattle } from 'tilemarch/classic';
import { sketch } from './sketch';

export const pack = (battle, more = {}) => ({ name: 'mine', version: 1, battle, ...more });

/** An action that keeps the turn, and has whatever effects it is given. */
export const magic = defineBattleAction({
  type: 'magic',
  fields: { effects: codec.list(codec.json) },
  endsTurn: false,
  candidates: () => [],
  check: () => null,
  effects: ({ effects }) => effects as never,
});

export const CALM = { rollMorale: () => false };

/** A sketch with a pack. `A` is faster than the others, and morale is off. */
export const open = (drawing, units, battle = {}, options = {}) => {
  const rules = composeBattle({ ...classicBattle(), ...CALM }, [
    pack({ ...battle, actions: [magic, ...(battle['actions'] ?? [])] }),
  ]);
  const game = sketch(drawing, { ...units, A: { speed: 5, ...units.A } }, { rules, ...options });
  const attempt = (action) => game.board.act(game.state(), game.board.toAct(game.state())[0]!, action);
  return Object.assign(game, {
    attempt,
    /** The events of some effects, whole. */
    events: (...effects) => orThrow(attempt({ type: 'magic', effects })).events,
    cast: (...effects) => game.play({ type: 'magic', effects } as never),
    stats: (id) => statsOf(rules, battleOf(game.state()), game.stack(id)),
    names: (id) => game.stack(id).statuses?.map(({ name }) => name),
    reload: () => game.board.load(JSON.parse(JSON.stringify(game.board.save!(game.state()))), game.config),
  });
};

export const pair = (battle = {}, options = {}) => open('A a . . .', { A: {}, a: {} }, battle, options);
export const lay = (stack, name, until: unknown = 'battle-end', more = {}) => ({
  type: 'add-status',
  stack,
  status: { name, source: '', level: 1, until, ...more },
});
export const giving = (stack, ...modifiers) => lay(stack, 'note', 'battle-end', { modifiers });
export const hurt = (stack, amount) => ({ type: 'hurt', stack, amount }) as const;
