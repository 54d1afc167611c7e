import type { Seen } from '../../map';
import type { ClassicOrder } from '../action';
import { dwelling } from '../kinds/dwelling';
import { hero } from '../kinds/hero';
import { town } from '../kinds/town';
import { areTogether, guestOf } from '../orders/presence';
import { less, timesCovered } from './budget';
import { troopsOf } from './force';
import type { Leader, Outlook } from './outlook';
import { handovers, merger, purchases } from './troops';
import { constructions, fundsOf } from './works';
import { urgeFor } from './worth';

type Orders = Iterable<ClassicOrder>;

const MOST_HEROES = 4;

/** Everything flows one way, to the leading hero, so no exchange is ever undone. */
function* tribute(outlook: Outlook, lead: Leader, servant: Leader): Orders {
  if (!areTogether(outlook.chart, lead, servant)) return;

  for (const { order } of handovers(outlook, servant, lead)) yield order;
  if (outlook.wishes.posts.some(({ hero }) => hero === servant.id)) return;
  for (const artifact of servant.props.artifacts ?? [])
    yield { type: 'hand-over', from: servant.id, to: lead.id, artifact };
}

/** A hero takes, upgrades and buys what it can where it stands. */
function* muster(outlook: Outlook, leader: Leader, post: Seen): Orders {
  const { wishes, purse } = outlook;
  yield* merger(outlook, leader);
  if (!dwelling.isSeen(post)) for (const { order } of handovers(outlook, post, leader)) yield order;

  const funds = town.isSeen(post) && outlook.threat(post.at) > 0 ? purse : fundsOf(outlook);
  const isSaving = Object.entries(purse).some(([name, held]) => funds[name] !== held);
  for (const [slot, { creature }] of leader.props.army.entries())
    if (town.isSeen(post) && !isSaving && !wishes.needs.has(`army.${creature}`))
      yield { type: 'upgrade', object: leader.id, slot };
  for (const { order } of purchases(outlook, post, leader, funds)) yield order;
}

/** A town with no hero in it buys troops when an enemy is near, and those that a goal asks for. */
function* garrisoning(outlook: Outlook, post: Seen): Orders {
  const isThreatened = outlook.threat(post.at) > outlook.menace(post);
  for (const { order, troop } of purchases(outlook, post, post, isThreatened ? outlook.purse : {}))
    if (isThreatened || urgeFor(outlook, `army.${troop.creature}`, 1) > 0) yield order;
}

function* hirings(outlook: Outlook): Orders {
  const { heroes, towns, content, purse } = outlook;
  const { heroCost } = content.settings;
  if (heroes.length >= Math.min(MOST_HEROES, towns.length + 1)) return;

  const funds = heroes.length === 0 ? purse : less(fundsOf(outlook), heroCost, 0.5);
  if (timesCovered(funds, heroCost) < 1) return;
  for (const post of towns)
    if (heroes.length === 0 || outlook.threat(post.at) === 0) yield { type: 'hire', town: post.id };
}

function* chores(outlook: Outlook): Orders {
  const { chart, heroes, towns } = outlook;
  const [lead, ...servants] = heroes;
  const empty = towns.filter((post) => !guestOf(chart, post));
  for (const post of empty) if (post.props.warden) yield { type: 'station', town: post.id };
  if (heroes.length === 0) yield* hirings(outlook);
  yield* constructions(outlook);

  for (const leader of heroes)
    for (const post of leader.at ? chart.objectsAt(leader.at) : [])
      if (post.owner === leader.owner && !hero.isSeen(post) && troopsOf(leader).length > 0)
        yield* muster(outlook, leader, post);
  if (lead) for (const servant of servants) yield* tribute(outlook, lead, servant);
  for (const post of empty) yield* garrisoning(outlook, post);
  yield* hirings(outlook);
}

/** The most pressing order that costs no movement, if there is one. */
export const nextChore = (outlook: Outlook): ClassicOrder | undefined => {
  for (const order of chores(outlook)) if (outlook.allows(order)) return order;
  return undefined;
};
