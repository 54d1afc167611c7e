import { type BattleView, SIDES, stackOf, turnOrder } from 'tilemarch/battle';
import { spellbook, spellsKnown, surrenderPrice } from 'tilemarch/heroes3';
import { creatureArt } from '../art/bestiary';
import { bannerOf } from '../art/palette';
import { icon } from '../art/shapes';
import { describeStack } from '../battle/describe';
import { aimIn } from '../battle/intent';
import { legalOf } from '../game/orders';
import { type Action, hasComponent } from '../game/rules';
import type { Session } from '../game/session';
import { groupBy } from '../group';
import { t } from '../text/language';
import { figure } from '../text/numbers';
import { actionButton } from './controls';
import { button, type Child, div, h } from './dom';
import { orderForm, orderName } from './order-form';

/** Who fights whom. */
const sides = ({ view, chart, words }: Session, battle: BattleView): HTMLElement =>
  div(
    'sides',
    ...SIDES.map((side) => {
      const name = h('strong', {}, words.side(chart.object(view.fighters?.[side] ?? null)));
      name.style.setProperty('--plate', bannerOf(view.players, battle.config[side].seat));
      return name;
    }),
  );

/** The two sides, then who acts now and who after. */
export const turnStrip = (session: Session, battle: BattleView): Child[] => {
  const { view, rules, words } = session;
  const turns = turnOrder(rules.battle, battle, 2).slice(0, 14);
  const items = turns.flatMap(({ stack: id, round }, index) => {
    const stack = stackOf(battle, id);
    if (stack === undefined) return [];

    const item = h(
      'li',
      { className: 'slot', title: words.troop(stack) },
      icon(creatureArt(view.content, stack.creature), 60),
      h('span', {}, figure(stack.count)),
    );
    item.style.setProperty('--plate', bannerOf(view.players, battle.config[stack.side].seat));
    return round === turns[index - 1]?.round
      ? [item]
      : [h('li', { className: 'round' }, t.round(round)), item];
  });
  return [sides(session, battle), h('ol', { ariaLabel: t.turnOrder }, ...items)];
};

export const activeCard = (session: Session, battle: BattleView): Child => {
  const stack = stackOf(battle, battle.active);
  if (stack === undefined) return null;

  const [name, ...lines] = describeStack(session, battle, stack);
  const portrait = div('portrait', icon(creatureArt(session.view.content, stack.creature), 72));
  return h(
    'section',
    { className: 'active' },
    portrait,
    h('h2', {}, name),
    ...lines.map((line) => div('faint', line)),
  );
};

/** The actions that the field and the buttons below offer. Any other is in the spell book, or else gets a form. */
const HAND_MADE = ['walk', 'strike', 'shoot', 'wait', 'defend', 'retreat', 'surrender'];

export const battleCommands = (session: Session, battle: BattleView): Child[] => {
  const auto = button(
    session.auto ? t.takeCommand : t.autoFight,
    () => session.set({ auto: !session.auto }),
    null,
    'primary',
  );
  const objection = session.auto || !session.snapshot.view.mayAct ? t.notYourMove : null;
  const legal = objection ? [] : legalOf(session);
  const command = (action: Action, question?: string) =>
    actionButton(session, orderName(session, action), action, { objection, question });
  const price = battle.side && surrenderPrice(battle, battle.side);
  const hasSpells =
    battle.side !== null &&
    hasComponent(session.rules, spellbook) &&
    spellsKnown(battle, battle.side).length > 0;
  const others = groupBy(
    legal.filter(({ type }) => !HAND_MADE.includes(type) && !(type === 'cast' && hasSpells)),
    ({ type }) => type,
  );

  const aim = objection ? null : aimIn(session);

  return [
    aim && h('p', { role: 'status' }, t.pickTarget(aim.title)),
    ...others
      .filter(([{ type }]) => type !== aim?.actions[0]?.type)
      .map((same) => orderForm(session, orderName(session, same[0]), same)),
    command({ type: 'wait' }),
    command({ type: 'defend' }),
    command({ type: 'retreat' }, t.sureRetreat),
    price !== null && command({ type: 'surrender' }, t.sureSurrender(price)),
    hasSpells &&
      button(t.tabs.spells, () => session.set({ opened: { id: session.seat, tab: 'spells' } }), objection),
    legal.some(({ type }) => type === 'strike') &&
      button(t.otherSide, () => session.set({ side: session.side + 1 }), null, 'touch-only'),
    auto,
  ];
};
