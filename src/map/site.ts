import type * as t from 'io-ts';
import type { Army } from '../battle';
import * as c from '../codec';
import {
  appliesTo,
  areAllies,
  type Audience,
  type Condition,
  conditionCodec,
  evaluate,
  type GameObject,
  type PastVisit,
  type Player,
} from '../conditions';
import { audienceCodec } from '../conditions/codecs';
import { type Effect, effectCodec } from '../object/effect';
import { pastVisitCodec } from '../object/codecs';
import { remembering } from '../object/object';
import type { Id } from '../tile';
import { erase, tell, update } from './edit';
import { give } from './effects';
import { factsOf, wordsFor } from './facts';
import { type MapContent, weekOf } from './ground';
import { defineKind, type Kind, type Meeting, type Passage } from './kind';
import { ask, fight, goOn, repel } from './meeting';
import type { SeenArmy } from './seen';
import type { World } from './world';

/**
 * An object whose rules are data: a pile, a chest, a shrine, a quest gate, a hidden event, a seer.
 *
 * @category Sites
 */
export interface Site {
  /** What it is, for a front end. */
  readonly look: string;
  /** How it is met. `through` is `beside` for whoever does not meet its terms. */
  readonly entry: Passage;
  /** Whom it is for. By default, everyone. */
  readonly for?: Audience;
  /** What the visitor must meet. */
  readonly requires?: Condition;
  /** Must be beaten first. */
  readonly guards: Army;
  /** Its price, which anyone who sees it knows. */
  readonly takes: ReadonlyArray<Effect>;
  /** Its reward. */
  readonly gives: ReadonlyArray<Effect>;
  /** Further rewards, of which the player picks one. */
  readonly choose: ReadonlyArray<{ readonly label: string; readonly gives: ReadonlyArray<Effect> }>;
  /** How often it gives. */
  readonly once: 'ever' | 'visitor' | 'player' | 'week' | 'always';
  /** It leaves the map when it has given. */
  readonly vanishes: boolean;
  /** Views do not show its rewards or its guards. */
  readonly secret: boolean;
  /** Views do not show it at all. */
  readonly hidden: boolean;
  /** Whom it has given to. */
  readonly served: ReadonlyArray<PastVisit>;
}

/**
 * What a viewer sees of a site. Keys that would be empty or secret are left out, and `served` has the viewer's team
 * alone.
 *
 * @category Sites
 */
export interface SeenSite
  extends
    Pick<Site, 'look' | 'entry' | 'once' | 'for' | 'requires'>,
    Partial<Pick<Site, 'takes' | 'gives' | 'choose' | 'served' | 'vanishes' | 'secret'>> {
  /** Roughly, what must be beaten first. */
  readonly guards?: SeenArmy;
}

/**
 * Reads an army of up to `slots` troops.
 *
 * @category Kinds
 */
export const armyCodec = (slots = 7): t.Type<Army> =>
  c.list(c.struct({ creature: c.reference('creature'), count: c.integer(1) }), { max: slots });

/**
 * Whether a site has nothing more for a visitor today. Of a site in a view, it tells what the viewer's team knows.
 *
 * @category Sites
 */
export const isSpent = (
  { once, served = [] }: Pick<SeenSite, 'once' | 'served'>,
  visitor: { readonly id: Id; readonly owner: string | null },
  { content, day }: { readonly content: MapContent; readonly day: number },
): boolean =>
  served.some(
    (visit) =>
      once === 'ever' ||
      (once === 'visitor' && visit.visitor === visitor.id) ||
      (once === 'player' && visit.player === visitor.owner) ||
      (once === 'week' && weekOf(content, visit.day) === weekOf(content, day)),
  );

const isFor = (
  audience: Audience | undefined,
  players: ReadonlyArray<Player>,
  owner: string | null,
): boolean => players.some((player) => player.name === owner && appliesTo(audience, player));

const entryOf = ({ hidden, entry }: Site): Passage => (hidden ? 'onto' : entry);

const admit = (world: World, site: Site): Meeting =>
  entryOf(site) === 'beside' ? repel(world) : goOn(world);

const turnAway = (world: World, site: Site): Meeting =>
  entryOf(site) === 'onto' ? goOn(world) : repel(world);

const finish = (world: World, host: GameObject<Site>, visitor: GameObject): Meeting =>
  admit(host.props.vanishes ? erase(world, host, visitor.owner) : world, host.props);

const reward = (world: World, effects: ReadonlyArray<Effect>, { id, owner }: GameObject): World =>
  owner === null ? world : give(world, effects, { player: owner, object: id });

const serve = (world: World, host: GameObject<Site>, visitor: GameObject): Meeting => {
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

const visit = (world: World, host: GameObject<Site>, visitor: GameObject): Meeting => {
  const site = host.props;
  const { id, owner } = visitor;
  if (owner === null || !isFor(site.for, world.players, owner)) return turnAway(world, site);

  const spent = isSpent(site, visitor, world);
  if (site.requires && !evaluate(factsOf(world), { player: owner, visitor: id }, site.requires)) {
    const terms = `Required: ${wordsFor(world, site.requires)}`;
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
    guards: c.withDefault(armyCodec(), []),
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
