import { capped } from '../..';
import * as c from '../../codec';
import type { Army } from '../../battle';
import { type Condition, labelled, sum } from '../../conditions';
import { type Blueprint, definePreset, type Effect, type PresetType, siteOf } from '../../map';
import { contentOf, entry, poolOf } from '../content/content';
import { army } from './holding';

const lying = { guards: army, message: c.optional(c.text) };

const pickup = (
  look: string,
  prize: Effect,
  { guards, message }: { readonly guards: Army; readonly message?: string },
): Blueprint =>
  siteOf({
    look,
    entry: 'beside',
    vanishes: true,
    guards,
    gives: message === undefined ? [prize] : [{ type: 'message', text: message }, prize],
  });

const pile = definePreset({
  name: 'pile',
  props: { resource: c.optional(c.reference('resource')), amount: c.optional(c.amount), ...lying },
  build: (written, context) => {
    const { resources } = contentOf(context);
    const resource = written.resource ?? context.roll.pick(Object.keys(resources).sort());
    if (resource === undefined) return undefined;

    const { minPile, maxPile, lot } = entry(resources, resource);
    const amount = written.amount ?? context.roll.between(minPile, maxPile) * lot;
    return pickup('pile', { type: 'resources', amounts: { [resource]: amount } }, written);
  },
});

const artifact = definePreset({
  name: 'artifact',
  props: { artifact: c.optional(c.reference('artifact')), class: c.optional(c.text), ...lying },
  build: (written, context) => {
    const content = contentOf(context);
    const fits = (name: string): boolean => {
      const rank = entry(content.artifacts, name).class;
      return rank !== undefined && rank === (written.class ?? rank);
    };
    const artifact = written.artifact ?? context.roll.pick(poolOf(content, 'artifacts').filter(fits));
    return artifact === undefined ? undefined : pickup('artifact', { type: 'artifact', artifact }, written);
  },
});

const chest = definePreset({
  name: 'chest',
  props: {},
  build: (_written, context) => {
    const { chestGold, chestDiscount } = contentOf(context).settings;
    const gold = context.roll.pick(chestGold) ?? 0;
    const amount = capped(gold - chestDiscount);
    const choose = [
      { label: `${gold} gold`, gives: [{ type: 'resources', amounts: { gold } }] },
      { label: `${amount} experience`, gives: [{ type: 'experience', amount }] },
    ];
    return siteOf({ look: 'chest', entry: 'beside', vanishes: true, secret: true, choose });
  },
});

const hasKey = (colour: string): Condition =>
  labelled(
    `you have the ${colour} key`,
    sum(`keys.${colour}`, { kind: 'player', owner: 'self' }, { atLeast: 1 }),
  );

const coloured = <Look extends string>(
  look: Look,
  parts: (colour: string) => Parameters<typeof siteOf>[0],
): PresetType<Look, { readonly colour: string }> =>
  definePreset({
    name: look,
    props: { colour: c.text },
    build: ({ colour }) => siteOf({ look, ...parts(colour) }),
  });

/** The short ways to write a site. */
export const sitePresets = [
  pile,
  artifact,
  chest,
  coloured('tent', (colour) => ({ once: 'player', gives: [{ type: 'key', colour }] })),
  coloured('border-guard', (colour) => ({ entry: 'beside', vanishes: true, requires: hasKey(colour) })),
  coloured('border-gate', (colour) => ({ entry: 'through', once: 'always', requires: hasKey(colour) })),
];
