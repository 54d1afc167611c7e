import * as t from 'io-ts';
import type { ByName } from '../../base/json';
import { LIMITS } from '../../base/limits';
import { memo } from '../../base/memo';
import * as c from '../../codec';
import { type Codec, Described } from '../../codec/codec';
import { providing } from '../../codec/provided';
import { allOptional, tagged } from '../../codec/struct';
import { conditionCodec } from '../../conditions';
import { audienceCodec, goalCodec } from '../../conditions/codecs';
import { TOPOLOGIES } from '../../grid';
import { footprintCodec, sidesCodec } from '../../object/codecs';
import { effectCodec } from '../../object/effect';
import { PLAYER } from '../../object/player';
import type { Component } from '../define/component';
import type { GameComponent } from '../define/game-component';
import type { AdventureConfig } from '../game';
import type { Rulebook } from '../rulebook';
import { groundCodec } from '../world/ground';
import type { TimedEvent } from '../world/world';
import { peek } from './names';
import type { Scenario } from './scenario';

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

/** Keys that stand side by side in one object may not be the same. */
const beside = <F extends c.Fields>(common: F, what: string, own: c.Fields): F => {
  const clash = Object.keys(own).find((key) => Object.hasOwn(common, key));
  if (clash !== undefined) throw new Error(`${what} may not be named "${clash}": that key is taken.`);
  return { ...common, ...own };
};

const character = c.refine(c.text, (key) =>
  /^\S$/u.test(key) ? null : 'a key of the legend must be one character, and not a space.',
);

const eventFields = {
  every: c.optional(c.integer(1)),
  when: c.optional(conditionCodec),
  once: c.optional(c.oneOf('ever', 'player')),
  for: c.optional(audienceCodec),
  object: c.optional(c.reference('object')),
  gives: c.withDefault(c.list(effectCodec), []),
};
const datedEvent = c.struct({ day: c.integer(1), ...eventFields });
const waitingEvent = c.struct({ day: c.withDefault(c.integer(1), 1), ...eventFields });

/** An event needs a day unless it waits for a condition. */
const timedEvent = new Described<TimedEvent>(
  'an object',
  (value, context) =>
    (peek(value, 'when') === undefined ? datedEvent : waitingEvent).validate(value, context),
  { like: waitingEvent, anyOf: [{ required: ['day'] }, { required: ['when'] }] },
);

/** Whether a scenario is as people write it, with presets and keys left out, or as a table stores it. */
type Form = 'written' | 'stored';

/** The keys of some components. Any of a written one's may be left out, since `initial` fills them in. */
export const componentFields = (
  components: ReadonlyArray<Component | GameComponent> = [],
  form: Form,
): c.Fields =>
  Object.fromEntries(
    components.map((component) => {
      const { name, props } = component;
      if (form === 'written') return [name, c.optional(c.struct(allOptional(props)))];
      return [
        name,
        'optional' in component && component.optional ? c.optional(c.struct(props)) : c.struct(props),
      ];
    }),
  );

/** The keys of each kind or preset, with those of its components. */
const fieldsByKind = (rules: Rulebook, form: Form): ReadonlyMap<string, c.Fields> =>
  new Map(
    [...rules.kinds, ...(form === 'written' ? rules.presets : [])].map(([kind, { props }]) => [
      kind,
      beside(props, `A component of the kind "${kind}"`, componentFields(rules.components.get(kind), form)),
    ]),
  );

const ofKind = <F extends c.Fields>(common: F, kind: string, own: c.Fields = {}): Codec<c.Decoded<F>> =>
  c.struct(beside(common, `A property or a component of the kind "${kind}"`, own));

const byKind = <F extends c.Fields>(kinds: ReadonlyMap<string, c.Fields>, common: F): Codec<c.Decoded<F>> =>
  tagged(
    'kind',
    new Map(
      [...kinds].filter(([kind]) => kind !== PLAYER).map(([kind, own]) => [kind, ofKind(common, kind, own)]),
    ),
  );

/** The codecs that only a whole ruleset knows. */
const providedBy = memo((rules: Rulebook): ByName<Codec<unknown>> => {
  const effects = [...rules.effects].map(
    ([type, { fields }]) => [type, c.struct({ type: t.string, ...fields })] as const,
  );
  const written = fieldsByKind(rules, 'written');
  const { id, ...unnamed } = placement;
  return {
    option: byKind(written, { kind: t.string }),
    // An object may give an effect that spawns another, so the depth is bounded.
    spawned: c.recursive('an object', () => byKind(written, unnamed)),
    effect: tagged('type', new Map(effects)),
  };
});

/** Lets whatever is inside a codec read the ruleset's effects and objects. */
export const withEffects = <A>(rules: Rulebook, inner: Codec<A>): Codec<A> =>
  providing(providedBy(rules), inner);

const codecOf = <F extends c.Fields>(
  rules: Rulebook,
  form: Form,
  more: F,
): Codec<Scenario & c.Decoded<F>> => {
  const kinds = fieldsByKind(rules, form);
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
    players: c.withDefault(c.list(ofKind(identity, PLAYER, kinds.get(PLAYER)), { max: LIMITS.players }), []),
    objects: c.withDefault(c.list(byKind(kinds, placement), { max: LIMITS.objects }), []),
    victory: c.withDefault(c.list(goalCodec), []),
    loss: c.withDefault(c.list(goalCodec), []),
    standardVictory: c.withDefault(c.flag, true),
    events: c.withDefault(c.list(timedEvent), []),
  };
  const whole: Codec<unknown> = c.struct(
    beside(
      { ...more, ...fields, content: c.optional(rules.contentCodec) },
      'A component of the game',
      componentFields(rules.gameComponents, form),
    ),
  );
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- `content` is optional for an editor only: a reader always merges it in first.
  const codec = whole as Codec<c.Decoded<typeof fields> & Pick<Scenario, 'content'> & c.Decoded<F>>;
  return withEffects(rules, codec);
};

/** Reads a scenario as people write it, in which a preset stands in for the kind of its name. */
export const writtenCodec: (
  rules: Rulebook,
) => Codec<Scenario & { readonly $schema?: string; readonly rules?: string }> = memo((rules) =>
  codecOf(rules, 'written', { $schema: c.optional(c.text), rules: c.optional(c.text) }),
);

/** Reads the packs that a configuration was made with. */
export const packsCodec: Codec<NonNullable<AdventureConfig['packs']>> = c.list(
  c.struct({ name: c.text, version: c.integer(1) }),
);

/** Reads a stored configuration, which has kinds alone. */
export const configCodec: (rules: Rulebook) => Codec<AdventureConfig> = memo((rules) =>
  codecOf(rules, 'stored', { fog: c.flag, packs: c.optional(packsCodec) }),
);
