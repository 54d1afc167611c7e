import { companionsOf } from 'tilemarch/classic';
import { artOf } from '../art/objects';
import { icon } from '../art/shapes';
import { otherOrders, type Tab, tabOf } from '../game/places';
import type { Thing } from '../game/rules';
import type { Session } from '../game/session';
import { type Child, dialog, div, h, section } from '../panels/dom';
import { orderForms } from '../panels/order-form';
import { undoButton } from '../panels/sidebar';
import { t } from '../text/language';
import { exchange } from './exchange';
import { artifacts, heroSheet } from './hero';
import { recruits } from './recruits';
import { mapSpells } from './spell-book';
import { mageGuild, plans, station, tavern } from './town';

/** What each tab of an object's dialog holds. One with nothing in it is not shown. */
const tabsOf = (session: Session, object: Thing): Array<readonly [Tab, Child[]]> => {
  const { chart, seat } = session;
  const own = object.kind === 'town' || object.kind === 'hero' || object.kind === 'garrison' ? [object] : [];
  const company = [...own, ...companionsOf(chart, object)];
  const heroes = company.flatMap(({ id }) => chart.select({ id, kind: 'hero', owner: 'self' }));
  const buyer = heroes.find(({ at, owner }) => at && owner === seat) ?? object;
  const isHero = object.kind === 'hero';

  const army = [
    div(
      'column',
      object.kind === 'town' && div('vista', icon(artOf(session.view, object), 100, 22)),
      section(t.troops, exchange(session, company)),
      object.kind === 'town' && station(session, object),
    ),
    div(
      'column',
      recruits(session, object, buyer.id),
      ...heroes.map((hero) => (isHero || heroes.length > 1) && artifacts(session, hero, company)),
    ),
  ];
  const orders = otherOrders(session, isHero ? [object.id] : [object.id, ...heroes.map(({ id }) => id)]);
  const forms = (tab: Tab) =>
    orderForms(
      session,
      orders.filter((order) => tabOf(order) === tab),
    );
  return [
    ['army', [div('columns', ...army)]],
    ['sheet', isHero ? heroSheet(session, object) : []],
    ['build', object.kind === 'town' ? plans(session, object) : []],
    ['tavern', tavern(session, object)],
    ['guild', object.kind === 'town' ? mageGuild(session, object) : []],
    ['spells', isHero ? mapSpells(session, object) : []],
    ['market', forms('market')],
    ['orders', forms('orders')],
  ];
};

/** All that can be done at one of the player's towns, dwellings, garrisons or heroes. */
export const place = (session: Session, object: Thing, wanted: Tab = 'army'): HTMLElement => {
  const tabs = tabsOf(session, object).filter(([, body]) => body.length > 0);
  const [current, body = []] = tabs.find(([tab]) => tab === wanted) ?? tabs[0] ?? [];
  const buttons = tabs.map(([tab]) =>
    h(
      'button',
      { ariaPressed: `${tab === current}`, onclick: () => session.set({ opened: { id: object.id, tab } }) },
      t.tabs[tab],
    ),
  );
  return dialog(
    session.words.object(object),
    () => session.set({ opened: null, drafts: {} }),
    undoButton(session),
    div('tabs', ...buttons),
    div('page', ...body),
  );
};
