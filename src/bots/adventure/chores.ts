import { isLeft } from '../..';
import type { Seen } from '../../map';
import { checkOrder } from '../../map/turn/orders';
import type { ClassicOrder } from '../../classic/action';
import { hero } from '../../classic/kinds/hero';
import { areTogether, guestOf } from '../../classic/orders/presence';
import { less, timesCovered } from './budget';
import type { Leader, Outlook } from './outlook';
import { usurps } from './rank';
import { gainsAt, handovers, mergers, purchases, upgrades } from './troops';
import { constructions, fundsOf } from './works';
import { urgeFor } from './worth';

type Orders = Iterable<ClassicOrder>;

const MOST_HEROES = 4;

/** Troops and artifacts flow to the hero that should lead, so no exchange is ever undone. */
function* tribute(outlook: Outlook, lead: Leader, other: Leader): Orders {
  if (!areTogether(outlook.chart, lead, other)) return;

  const isDeposed = usurps(outlook, other, lead);
  const [giver, taker] = isDeposed ? [lead, other] : [other, lead];
  yield* mergers(outlook, taker);
  for (const { order } of handovers(outlook, giver, taker)) yield order;
  if (!isDeposed)
    for (const artifact of giver.props.artifacts ?? [])
      yield { type: 'hand-over', from: giver.id, to: taker.id, artifact };
}

/** A hero takes, upgrades and buys what it can where it stands. */
function* muster(outlook: Outlook, leader: Leader): Orders {
  for (const post of outlook.chart.objectsAt(leader.at)) {
    if (post.owner !== leader.owner || hero.isSeen(post)) continue;

    const funds = outlook.threat(post.at) > outlook.might(leader) ? outlook.purse : fundsOf(outlook);
    yield* mergers(outlook, leader);
    for (const { order } of gainsAt(outlook, post, leader, funds)) yield order;
  }
}

/** A town with no hero in it buys the troops that a goal asks for, and any others when an enemy is near. */
function* garrisoning(outlook: Outlook, post: Seen): Orders {
  const isThreatened = outlook.threat(post.at) > outlook.menace(post);
  const funds = isThreatened ? outlook.purse : {};
  for (const { order, troop } of [
    ...upgrades(outlook, post, post, {}),
    ...purchases(outlook, post, post, funds),
  ])
    if (isThreatened || urgeFor(outlook, `army.${troop.creature}`, 1) > 0) yield order;
}

/** One hero for each town and some more, as long as some gold is left over. The first is hired at any price. */
function* hirings(outlook: Outlook): Orders {
  const { heroes, towns, content, style } = outlook;
  const { heroCost } = content.settings;
  if (heroes.length >= Math.min(MOST_HEROES, towns.length + style.spareHeroes)) return;
  if (heroes.length > 0 && timesCovered(less(fundsOf(outlook), heroCost, 0.5), heroCost) < 1) return;

  for (const post of towns)
    if (heroes.length === 0 || outlook.threat(post.at) === 0) yield { type: 'hire', town: post.id };
}

function* chores(outlook: Outlook): Orders {
  const { chart, heroes, towns, wishes } = outlook;
  const [lead, ...others] = heroes;
  const empty = towns.filter((post) => !guestOf(chart, post));
  for (const post of empty) if (post.props.warden) yield { type: 'station', town: post.id };
  if (!lead && wishes.works.length === 0) yield* hirings(outlook);
  yield* constructions(outlook);
  for (const leader of heroes) yield* muster(outlook, leader);
  if (lead) for (const other of others) yield* tribute(outlook, lead, other);
  for (const post of empty) yield* garrisoning(outlook, post);
  yield* hirings(outlook);
}

/** The most pressing order that costs no movement, if there is one. The rules' own check has the last word. */
export const nextChore = (outlook: Outlook): ClassicOrder | undefined => {
  const { rules, chart } = outlook;
  for (const action of chores(outlook)) {
    const order = rules.orders?.find(({ type }) => type === action.type);
    if (order && !isLeft(checkOrder(chart, order, action))) return action;
  }
  return undefined;
};
