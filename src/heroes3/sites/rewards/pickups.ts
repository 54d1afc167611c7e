import { codec as c } from '../../..';
import type { Army } from '../../../battle';
import { contentOf, entry } from '../../../classic';
import { armyCodec, type Blueprint, definePreset, type Effect, siteOf } from '../../../map';
import { drawArtifact } from '../../content';
import { resources } from '../rows/effects';

// Piles and artifacts are written as in the classic rules. Here their guards may be declined.

const lying = { guards: c.withDefault(armyCodec, []), message: c.optional(c.text) };

const pickup = (
  look: string,
  prize: Effect,
  { guards, message }: { readonly guards: Army; readonly message?: string },
): Blueprint =>
  siteOf({
    ...{ look, entry: 'beside', vanishes: true, guards, gives: [prize] },
    ...(message && { greeting: message }),
    ...(guards.length > 0 && { declinable: true }),
  });

const pile = definePreset({
  name: 'pile',
  props: { resource: c.optional(c.reference('resource')), amount: c.optional(c.amount), ...lying },
  build: (written, context) => {
    const table = contentOf(context).resources;
    const resource = written.resource ?? context.roll.pick(Object.keys(table).sort());
    if (resource === undefined) return undefined;

    const { minPile, maxPile, lot } = entry(table, resource);
    const amount = written.amount ?? context.roll.between(minPile, maxPile) * lot;
    return pickup('pile', resources({ [resource]: amount }), written);
  },
});

const artifact = definePreset({
  name: 'artifact',
  props: {
    artifact: c.optional(c.reference('artifact')),
    class: c.optional(c.reference('artifact class')),
    ...lying,
  },
  build: (written, context) => {
    const name = written.artifact ?? drawArtifact(context, written.class ?? ['treasure', 'minor', 'major']);
    return name === undefined
      ? undefined
      : pickup('artifact', { type: 'artifact', artifact: name, count: 1 }, written);
  },
});

/** The kinds `pile` and `artifact`. */
export const pickupPresets = [pile, artifact];

const common = { mine: 2, minPile: 5, maxPile: 10, lot: 1 };
const rare = { mine: 1, minPile: 3, maxPile: 6, lot: 1 };

/** The resources whose piles are not of the classic sizes. */
export const PILES: object = {
  wood: common,
  ore: common,
  mercury: rare,
  sulfur: rare,
  crystal: rare,
  gems: rare,
};
