import * as t from 'io-ts';
import { isLeft } from '../../base/problem';
import { BATTLE_ACTIONS, battleActionTypes } from '../../battle';
import * as c from '../../codec';
import { type Codec, Described } from '../../codec/codec';
import { tagged } from '../../codec/struct';
import type { Rulebook } from '../rulebook';
import { type AnyAction, isMapAction, MAP_ACTIONS } from './action';
import { orderCodec } from './orders';

/** The types of the actions that a ruleset's battles take. */
export const battleActionsOf = (rules: Rulebook): ReadonlyArray<string> =>
  battleActionTypes(rules.war.battle);

/** Reads an action that is both an order and a battle's, as `cast` is. `act` reads it again as the one that is due. */
const eitherOf = (onMap: Codec<AnyAction>, inBattle: Codec<AnyAction>): Codec<AnyAction> =>
  new Described<AnyAction>('an action', (value, context) => {
    const [first, second] = [onMap.validate(value, context), inBattle.validate(value, context)];
    if (!isLeft(first)) return first;
    return !isLeft(second) || second.left.length < first.left.length ? second : first;
  });

/** Reads any action of a ruleset. */
export const actionCodec = (rules: Rulebook): Codec<AnyAction> => {
  const cases = new Map<string, Codec<AnyAction>>(
    battleActionsOf(rules).map((type) => [type, rules.battles.action]),
  );
  for (const [type, fields] of Object.entries(MAP_ACTIONS)) {
    if (cases.has(type))
      throw new Error(`A battle action may not be named "${type}": the map has that action already.`);
    cases.set(type, c.struct({ ...fields, type: t.string }));
  }
  for (const [type, order] of rules.orders) {
    if (isMapAction(order) || BATTLE_ACTIONS.some((builtIn) => builtIn === type))
      throw new Error(`An order may not be named "${type}": the adventure has that action already.`);

    const inBattle = cases.get(type);
    cases.set(type, inBattle ? eitherOf(orderCodec(order), inBattle) : orderCodec(order));
  }
  return tagged('type', cases);
};
