import * as c from '../../codec';
import { conditionCodec } from '../../conditions';
import { audienceCodec } from '../../conditions/codecs';
import { pastVisitCodec } from '../../object/codecs';
import { effectCodec } from '../../object/effect';
import { armyCodec } from './army';
import { defineKind, type Kind } from './kind';
import type { SeenSite, Site } from './site-terms';
import { isFor, optionsOf, resume, visit } from './site-visit';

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
    greeting: c.optional(c.text),
    declinable: c.optional(c.flag),
    otherwise: c.optional(c.list(effectCodec)),
    knownTo: c.optional(c.list(c.reference('player'))),
  },
  show: (props, onlooker): SeenSite | null => {
    if (props.hidden) return null;

    const { look, entry, once, requires, takes, gives, choose, guards, vanishes, declinable, otherwise } =
      props;
    const secret = props.secret && !props.knownTo?.some(onlooker.isAlly);
    const served = props.served.filter(({ player }) => onlooker.isAlly(player));
    return {
      look,
      entry,
      once,
      ...(props.for && { for: props.for }),
      ...(requires && { requires }),
      ...(vanishes && { vanishes }),
      ...(secret && { secret }),
      ...(declinable && { declinable }),
      ...(takes.length > 0 && { takes }),
      ...(served.length > 0 && { served }),
      ...(!secret && gives.length > 0 && { gives }),
      ...(!secret && choose.length > 0 && { choose }),
      ...(!secret && otherwise && { otherwise }),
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
  resume,
  options: optionsOf,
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
