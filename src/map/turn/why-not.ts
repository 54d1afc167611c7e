import { memo } from '../../base/memo';
import { isLeft, keyed, type Refusal, type Result } from '../../base/problem';
import { battleAfter, type BattleView } from '../../battle';
import { notYourTurn, readAction } from '../../table/act';
import { moveRefusal, walkRefusal } from '../movement/move-refusal';
import { NOT_YOURS } from '../movement/route';
import { type Rulebook, rulesOf } from '../rulebook';
import type { MapQuery } from '../view/query';
import type { AdventureView } from '../view/view';
import { IN_BATTLE, MUST_CHOOSE, NO_BATTLE, NO_CHOICE } from './act';
import { type AnyAction, isMapAction } from './action';
import { actionCodec, battleActionsOf } from './action-codec';
import { checkOrder } from './orders';

const codecOf = memo(actionCodec);

const leftOf = (result: Result<unknown>): Refusal | null => (isLeft(result) ? result.left : null);

const inBattle = (rules: Rulebook, battle: BattleView, action: AnyAction): Refusal | null => {
  if (!battleActionsOf(rules).includes(action.type)) return leftOf(IN_BATTLE);

  const read = readAction(rules.battles.action, action);
  return leftOf(isLeft(read) ? read : battleAfter(rules.war.battle, battle, read.right));
};

const inChoice = (options: number, action: AnyAction): Refusal | null => {
  if (!isMapAction(action) || action.type !== 'choose') return leftOf(MUST_CHOOSE);
  return action.option < options ? null : leftOf(NO_CHOICE);
};

const onTheMap = (chart: MapQuery, action: AnyAction): Refusal | null => {
  if (!isMapAction(action)) {
    const order = rulesOf(chart).orders.get(action.type);
    return leftOf(order ? checkOrder(chart, order, action) : NO_BATTLE);
  }

  switch (action.type) {
    case 'move':
      return moveRefusal(chart, action);
    case 'visit': {
      const at = chart.object(action.hero)?.at;
      return at ? walkRefusal(chart, action.hero, [at]) : NOT_YOURS;
    }
    case 'choose':
      return leftOf(NO_CHOICE);
    case 'end-turn':
      return null;
  }
};

const judge = (chart: MapQuery, input: unknown): Refusal | null => {
  const [rules, { acting, battle, choice }] = [rulesOf(chart), chart.view];
  if (!acting) return notYourTurn();

  const action = readAction(codecOf(rules), input);
  if (isLeft(action)) return action.left;
  if (battle) return inBattle(rules, battle, action.right);
  return choice ? inChoice(choice.length, action.right) : onTheMap(chart, action.right);
};

/**
 * Why the seat of a view could not take an action now, or `null` if it could: a move, a choice, an order or an action
 * in battle. It is the refusal that `act` would give, from the view alone. Whether the table has started or ended is
 * not in a board's view, so at those times it says `not-your-turn`.
 *
 * @example
 * ```ts
 * button.disabled = whyNot(heroes3, view.board, { type: 'shoot', target: 'D0' }) !== null;
 * ```
 * @category Views
 */
export const whyNot = (
  rules: { readonly chart: (view: AdventureView) => MapQuery },
  view: AdventureView,
  action: unknown,
): Refusal | null => {
  const refused = judge(rules.chart(view), action);
  return refused && keyed(refused);
};
