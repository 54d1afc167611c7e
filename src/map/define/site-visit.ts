import { asJson } from '../../base/json';
import { type Message, message } from '../../base/message';
import {
  appliesTo,
  areAllies,
  type Audience,
  evaluate,
  type GameObject,
  type Player,
} from '../../conditions';
import type { Effect } from '../../object/effect';
import { remembering } from '../../object/object';
import type { Passage } from '../movement/path';
import { erase, tell, update } from '../world/edit';
import { factsOf, wordsFor } from '../world/facts';
import type { World } from '../world/world';
import { give } from './effect';
import { runHook } from './hooks';
import type { Answer, VisitResult } from './kind';
import { isSpent, type Site, siteTermsHook } from './site-terms';
import { ask, fight, goOn, repel } from './visit-result';

/** Who meets whom, and on which terms. */
interface Call {
  readonly host: GameObject<Site>;
  readonly visitor: GameObject;
  readonly site: Site;
}

const callOf = (world: World, host: GameObject<Site>, visitor: GameObject): Call => ({
  host,
  visitor,
  site: runHook(world, siteTermsHook, host.props, { world, host, visitor }),
});

/** Whether a site is meant for a player. */
export const isFor = (
  audience: Audience | undefined,
  players: ReadonlyArray<Player>,
  owner: string | null,
): boolean => players.some((player) => player.name === owner && appliesTo(audience, player));

/** The rewards to choose from, as messages. */
export const optionsOf = ({ choose }: Site): ReadonlyArray<Message> =>
  choose.map(({ label, gives }) => message('site.option', label, { label, gives: asJson(gives) }));

const decline = (): Message => message('site.decline', 'Leave');

const entryOf = ({ hidden, entry }: Site): Passage => (hidden ? 'onto' : entry);

const turnAway = (world: World, { site }: Call): VisitResult =>
  entryOf(site) === 'onto' ? goOn(world) : repel(world);

const finish = (world: World, { host, visitor, site }: Call): VisitResult =>
  (entryOf(site) === 'beside' ? repel : goOn)(site.vanishes ? erase(world, host, visitor.owner) : world);

const reward = (
  world: World,
  { visitor: { id, owner } }: Call,
  effects: ReadonlyArray<Effect> = [],
): World => (owner === null ? world : give(world, effects, { player: owner, object: id }));

const serve = (world: World, call: Call): World => {
  const { once, served, takes, gives } = call.site;
  const visit = { visitor: call.visitor.id, player: call.visitor.owner, day: world.day };
  const noted = once === 'always' ? world : update(world, call.host, { served: remembering(served, visit) });
  return reward(noted, call, [...takes, ...gives]);
};

/** What follows once the visitor has met the terms and agreed. */
const proceed = (world: World, call: Call): VisitResult => {
  const { host, visitor, site } = call;
  // One that is spent has yet to vanish if its last visitor left the game while choosing.
  if (isSpent(site, visitor, world)) return finish(reward(world, call, site.otherwise), call);
  if (site.guards.length > 0 && !areAllies(world.players, host.owner, visitor.owner))
    return fight(world, visitor, host);
  if (site.choose.length === 0) return finish(serve(world, call), call);
  if (site.declinable) return ask(world, [...optionsOf(site), decline()]);

  // Version 1 of the classic rules stores the bare labels, and its hashes must stand.
  return ask(
    serve(world, call),
    site.choose === host.props.choose ? site.choose.map(({ label }) => label) : optionsOf(site),
  );
};

/** Turns away a visitor who does not meet the terms. */
const refuse = (world: World, call: Call): VisitResult | undefined => {
  const { site, visitor } = call;
  const { id, owner } = visitor;
  if (owner === null || !isFor(site.for, world.players, owner)) return turnAway(world, call);
  if (!site.requires || evaluate(factsOf(world), { player: owner, visitor: id }, site.requires))
    return undefined;

  const terms = message('site.requires', `Required: ${wordsFor(world, site.requires)}`, {
    condition: asJson(site.requires),
  });
  const told = site.hidden || isSpent(site, visitor, world) ? world : tell(world, owner, terms);
  return turnAway(reward(told, call, site.otherwise), call);
};

/** Starts a visit to a site. */
export const visit = (start: World, host: GameObject<Site>, visitor: GameObject): VisitResult => {
  const call = callOf(start, host, visitor);
  const { knownTo, greeting, declinable, choose, otherwise, secret, look, takes, gives } = call.site;
  const { owner } = visitor;
  const isNews = knownTo && owner !== null && !knownTo.includes(owner);
  const known = isNews ? update(start, host, { knownTo: [...knownTo, owner] }) : start;
  const refused = refuse(known, call);
  if (refused) return refused;

  const spent = isSpent(call.site, visitor, known);
  const world = greeting && !spent ? tell(known, owner, greeting) : known;
  if (!declinable || choose.length > 0 || (spent && !otherwise)) return proceed(world, call);

  const offer = { look, takes: asJson(takes), gives: asJson(secret ? [] : gives) };
  return ask(world, [message('site.accept', 'Go ahead', offer), decline()]);
};

/** Goes on with a visit after a battle or a choice. */
export const resume = (
  world: World,
  host: GameObject<Site>,
  visitor: GameObject,
  answer: Answer,
): VisitResult => {
  const call = callOf(world, host, visitor);
  // Its terms are asked again, since the battle may have cost the visitor what it was to pay with.
  if (answer.type === 'battle')
    return answer.result.winner === 'attacker'
      ? (refuse(world, call) ?? proceed(world, call))
      : turnAway(world, call);

  const { declinable, choose } = call.site;
  const chosen = choose[answer.option];
  if (!declinable) return finish(reward(world, call, chosen?.gives), call);
  if (chosen) return finish(reward(serve(world, call), call, chosen.gives), call);
  return answer.option === 0 ? proceed(world, call) : turnAway(world, call);
};
