import { asJson } from '../../base/json';
import { message } from '../../base/message';
import * as c from '../../codec';
import {
  appliesTo,
  areAllies,
  type Audience,
  conditionCodec,
  evaluate,
  type GameObject,
  type Player,
} from '../../conditions';
import { audienceCodec } from '../../conditions/codecs';
import { pastVisitCodec } from '../../object/codecs';
import { type Effect, effectCodec } from '../../object/effect';
import { remembering } from '../../object/object';
import type { Passage } from '../movement/path';
import { erase, tell, update } from '../world/edit';
import { factsOf, wordsFor } from '../world/facts';
import type { World } from '../world/world';
import { armyCodec } from './army';
import { give } from './effect';
import { defineKind, type Kind, type VisitResult } from './kind';
import { isSpent, type SeenSite, type Site } from './site-terms';
import { ask, fight, goOn, repel } from './visit-result';

const isFor = (
  audience: Audience | undefined,
  players: ReadonlyArray<Player>,
  owner: string | null,
): boolean => players.some((player) => player.name === owner && appliesTo(audience, player));

const entryOf = ({ hidden, entry }: Site): Passage => (hidden ? 'onto' : entry);

const admit = (world: World, site: Site): VisitResult =>
  entryOf(site) === 'beside' ? repel(world) : goOn(world);

const turnAway = (world: World, site: Site): VisitResult =>
  entryOf(site) === 'onto' ? goOn(world) : repel(world);

const finish = (world: World, host: GameObject<Site>, visitor: GameObject): VisitResult =>
  admit(host.props.vanishes ? erase(world, host, visitor.owner) : world, host.props);

const reward = (world: World, effects: ReadonlyArray<Effect>, { id, owner }: GameObject): World =>
  owner === null ? world : give(world, effects, { player: owner, object: id });

const serve = (world: World, host: GameObject<Site>, visitor: GameObject): VisitResult => {
  const { once, served, takes, gives, choose } = host.props;
  const visit = { visitor: visitor.id, player: visitor.owner, day: world.day };
  const noted = once === 'always' ? world : update(world, host, { served: remembering(served, visit) });
  const given = reward(noted, [...takes, ...gives], visitor);
  return choose.length === 0
    ? finish(given, host, visitor)
    : ask(
        given,
        choose.map(({ label }) => label),
      );
};

const visit = (world: World, host: GameObject<Site>, visitor: GameObject): VisitResult => {
  const site = host.props;
  const { id, owner } = visitor;
  if (owner === null || !isFor(site.for, world.players, owner)) return turnAway(world, site);

  const spent = isSpent(site, visitor, world);
  if (site.requires && !evaluate(factsOf(world), { player: owner, visitor: id }, site.requires)) {
    const terms = message('site.requires', `Required: ${wordsFor(world, site.requires)}`, {
      condition: asJson(site.requires),
    });
    return turnAway(site.hidden || spent ? world : tell(world, owner, terms), site);
  }
  // One that is spent has yet to vanish if its last visitor left the game while choosing.
  if (spent) return finish(world, host, visitor);

  const isGuarded = site.guards.length > 0 && !areAllies(world.players, host.owner, owner);
  return isGuarded ? fight(world, visitor, host) : serve(world, host, visitor);
};

const effects = c.withDefault(c.list(effectCodec), []);

/**
 * The kind of a {@link Site}. A visit checks whom it is for and what it requires, fights its guards, then gives.
 *
 * @category Sites
 */
export const site: Kind<'site', Site, SeenSite> = defineKind({
  name: 'site',
  props: {
    look: c.withDefault(c.text, 'site'),
    entry: c.withDefault(c.oneOf('onto', 'beside', 'through'), 'onto'),
    for: c.optional(audienceCodec),
    requires: c.optional(conditionCodec),
    guards: c.withDefault(armyCodec, []),
    takes: effects,
    gives: effects,
    choose: c.withDefault(c.list(c.struct({ label: c.text, gives: effects })), []),
    once: c.withDefault(c.oneOf('ever', 'visitor', 'player', 'week', 'always'), 'ever'),
    vanishes: c.withDefault(c.flag, false),
    secret: c.withDefault(c.flag, false),
    hidden: c.withDefault(c.flag, false),
    served: c.withDefault(c.list(pastVisitCodec), []),
  },
  show: (props, onlooker): SeenSite | null => {
    if (props.hidden) return null;

    const { look, entry, once, requires, takes, gives, choose, guards, secret, vanishes } = props;
    const served = props.served.filter(({ player }) => onlooker.isAlly(player));
    return {
      look,
      entry,
      once,
      ...(props.for && { for: props.for }),
      ...(requires && { requires }),
      ...(vanishes && { vanishes }),
      ...(secret && { secret }),
      ...(takes.length > 0 && { takes }),
      ...(served.length > 0 && { served }),
      ...(!secret && gives.length > 0 && { gives }),
      ...(!secret && choose.length > 0 && { choose }),
      ...(!secret && guards.length > 0 && { guards: onlooker.army(guards) }),
    };
  },
  passage: ({ props }, mover, map) => {
    if (props.entry !== 'through') return props.entry;

    const isOpen =
      isFor(props.for, map.players, mover.owner) && (!props.requires || map.holds(props.requires, mover.id));
    if (!isOpen) return 'beside';
    return props.guards ? 'onto' : 'through';
  },
  visit,
  resume: (world, host, visitor, answer) => {
    if (answer.type === 'choice')
      return finish(reward(world, host.props.choose[answer.option]?.gives ?? [], visitor), host, visitor);
    // Its terms are asked again, since the battle may have cost the visitor what it was to pay with.
    return answer.result.winner === 'attacker' ? visit(world, host, visitor) : turnAway(world, host.props);
  },
  options: ({ choose }) =>
    choose.map(({ label, gives }) => message('site.option', label, { label, gives: asJson(gives) })),
  troops: { of: ({ guards }) => guards, with: (props, guards) => ({ ...props, guards }) },
  conditions: ({ requires }) => (requires ? [requires] : []),
});

/**
 * A blueprint of a site, from whatever is particular to it.
 *
 * @example
 * ```ts
 * siteOf({ look: 'shrine', once: 'visitor', gives: [{ type: 'skill', skill: 'attack', amount: 1 }] });
 * ```
 * @category Sites
 */
export const siteOf = (parts: Partial<Site>): ReturnType<typeof site.make> =>
  site.make({
    look: 'site',
    entry: 'onto',
    guards: [],
    takes: [],
    gives: [],
    choose: [],
    once: 'ever',
    vanishes: false,
    secret: false,
    hidden: false,
    served: [],
    ...parts,
  });
