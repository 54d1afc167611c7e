import * as t from 'io-ts';
import type { ByName, Json } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import { providing } from '../../codec/provided';
import { tagged } from '../../codec/struct';
import type { Goal } from '../../conditions';
import { audienceCodec, goalCodec } from '../../conditions/codecs';
import { type Direction, type Position, TOPOLOGIES, type TopologyName } from '../../grid';
import { footprintCodec, sidesCodec } from '../../object/codecs';
import { effectCodec } from '../../object/effect';
import { PLAYER } from '../../object/player';
import type { Footprint, Id } from '../../tile';
import { type Ground, groundCodec, type MapContent } from '../world/ground';
import type { Rulebook } from '../rules';
import type { TimedEvent } from '../world/world';

/**
 * An object of a checked scenario. Its kind's own keys stand beside these.
 *
 * @category Scenarios
 */
export interface Placed {
  /** The name of a kind or a preset. */
  readonly kind: string;
  /** Its cell, or its entrance. */
  readonly at: Position;
  /** Its id. */
  readonly id?: Id;
  /** A player's name. */
  readonly owner?: string;
  /** Words by which conditions pick groups. */
  readonly tags?: ReadonlyArray<string>;
  /** The cells that it blocks. */
  readonly footprint?: Footprint;
  /** The sides through which it is neither entered nor left. */
  readonly closed?: ReadonlyArray<Direction>;
  /** For a front end. */
  readonly picture?: Json;
}

/**
 * A scenario that has been checked, with its defaults filled in and the ruleset's content merged with its own.
 *
 * @category Scenarios
 */
export interface Scenario {
  /** The version of the format. */
  readonly format: number;
  /** For players. */
  readonly name: string;
  /** For players. */
  readonly description: string;
  /** The shape of the cells. */
  readonly topology: TopologyName;
  /** What each character of the map stands for. */
  readonly legend: ByName<Ground>;
  /** For each level, its rows from the top. A space is no cell. */
  readonly levels: ReadonlyArray<ReadonlyArray<string>>;
  /** Who plays. The keys of the ruleset's `player` kind stand beside these. */
  readonly players: ReadonlyArray<{ readonly name: string; readonly team?: string; readonly human: boolean }>;
  /** What stands on the map. */
  readonly objects: ReadonlyArray<Placed>;
  /** Ways to win. */
  readonly victory: ReadonlyArray<Goal>;
  /** Ways to lose, beside the ruleset's own. */
  readonly loss: ReadonlyArray<Goal>;
  /** Whether being the last team left wins. */
  readonly standardVictory: boolean;
  /** Timed events. */
  readonly events: ReadonlyArray<TimedEvent>;
  /** The tables that the game is played by. */
  readonly content: MapContent;
}

const name = c.refine(c.text, (text) => (text === '' ? 'a name may not be empty.' : null));

const placement = {
  kind: t.string,
  at: c.position,
  id: c.optional(name),
  owner: c.optional(c.reference('player')),
  tags: c.optional(c.list(c.text)),
  footprint: c.optional(footprintCodec),
  closed: c.optional(sidesCodec),
  picture: c.optional(c.json),
};

const identity = { name, team: c.optional(name), human: c.withDefault(c.flag, false) };

/** A kind's keys stand beside those that every object has, so they may not be the same. */
const beside = <F extends c.Fields>(common: F, kind: string, own: c.Fields): Codec<c.Decoded<F>> => {
  const clash = Object.keys(own).find((key) => Object.hasOwn(common, key));
  if (clash !== undefined) throw new Error(`The kind "${kind}" may not have a property named "${clash}".`);

  const merged: F = { ...common, ...own };
  return c.struct(merged);
};

const character = c.refine(c.text, (key) =>
  /^\S$/u.test(key) ? null : 'a key of the legend must be one character, and not a space.',
);

const timedEvent = c.struct({
  day: c.integer(1),
  every: c.optional(c.integer(1)),
  for: c.optional(audienceCodec),
  object: c.optional(c.reference('object')),
  gives: c.withDefault(c.list(effectCodec), []),
});

/** Lets whatever is inside a codec read the ruleset's effects. */
export const withEffects = <A>(
  rules: Rulebook,
  inner: Codec<A>,
  others: ByName<Codec<unknown>> = {},
): Codec<A> => {
  const effects = [...rules.effects].map(
    ([type, { fields }]) => [type, c.struct({ type: t.string, ...fields })] as const,
  );
  return providing({ ...others, effect: tagged('type', new Map(effects)) }, inner);
};

const codecOf = <F extends c.Fields>(
  rules: Rulebook,
  sorts: ReadonlyMap<string, { readonly props: c.Fields }>,
  more: F,
): Codec<Scenario & c.Decoded<F>> => {
  const byKind = <Common extends c.Fields>(common: Common): Codec<c.Decoded<Common>> => {
    const placeable = [...sorts].filter(([kind]) => kind !== PLAYER);
    return tagged('kind', new Map(placeable.map(([kind, { props }]) => [kind, beside(common, kind, props)])));
  };
  const fields = {
    format: c.withDefault(
      c.refine(c.integer(1), (format) => (format === 1 ? null : `format ${format} needs a newer tilemarch.`)),
      1,
    ),
    name: c.withDefault(c.text, ''),
    description: c.withDefault(c.text, ''),
    topology: c.withDefault(c.oneOf(...TOPOLOGIES), 'square8'),
    legend: c.byName(groundCodec, character),
    levels: c.list(c.list(c.text)),
    players: c.withDefault(
      c.list(beside(identity, PLAYER, sorts.get(PLAYER)?.props ?? {}), { max: LIMITS.players }),
      [],
    ),
    objects: c.withDefault(c.list(byKind(placement), { max: LIMITS.objects }), []),
    victory: c.withDefault(c.list(goalCodec), []),
    loss: c.withDefault(c.list(goalCodec), []),
    standardVictory: c.withDefault(c.flag, true),
    events: c.withDefault(c.list(timedEvent), []),
  };
  const whole: Codec<unknown> = c.struct({ ...more, ...fields, content: c.optional(rules.contentCodec) });
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- `content` is optional for an editor only: a reader always merges it in first.
  const codec = whole as Codec<c.Decoded<typeof fields> & Pick<Scenario, 'content'> & c.Decoded<F>>;
  return withEffects(rules, codec, { option: byKind({ kind: t.string }) });
};

/** Reads a scenario as people write it, in which a preset stands in for the kind of its name. */
export const writtenCodec: (rules: Rulebook) => Codec<Scenario & { readonly $schema?: string }> = memo(
  (rules) =>
    codecOf(rules, new Map<string, { readonly props: c.Fields }>([...rules.kinds, ...rules.presets]), {
      $schema: c.optional(c.text),
    }),
);

/** Reads a stored configuration, which has kinds alone. */
export const configCodec: (rules: Rulebook) => Codec<Scenario & { readonly fog: boolean }> = memo((rules) =>
  codecOf(rules, rules.kinds, { fog: c.flag }),
);
