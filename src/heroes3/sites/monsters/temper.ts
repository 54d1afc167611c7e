import { codec as c } from '../../..';
import { contentOf, entry, monster } from '../../../classic';
import {
  type Component,
  type ContentTable,
  defineComponent,
  definePreset,
  defineSettings,
  effectCodec,
  type SetupContext,
} from '../../../map';

const MOODS = ['compliant', 'friendly', 'aggressive', 'hostile', 'savage'] as const;
const AGGRESSION: Record<(typeof MOODS)[number], readonly [low: number, high: number]> = {
  compliant: [-4, -4],
  friendly: [1, 7],
  aggressive: [1, 10],
  hostile: [4, 10],
  savage: [10, 10],
};

/**
 * What a wandering monster keeps to itself.
 *
 * @category Monsters
 */
export interface Temper {
  /** From -4, which always joins, to 10. */
  readonly aggression: number;
  /** It fights where it would flee. */
  readonly neverFlees: boolean;
  /** The part of a creature that its growth has left over. */
  readonly sixteenths: number;
}

/** The component `temper`, which nobody sees. */
export const temper: Component<'temper', 'monster', Temper, never> = defineComponent({
  name: 'temper',
  on: 'monster',
  props: {
    aggression: c.integer(-4, 10),
    neverFlees: c.withDefault(c.flag, false),
    sixteenths: c.withDefault(c.integer(0, 15), 0),
  },
  initial: (_monster, { roll }, { aggression }) => ({
    aggression: aggression ?? roll.between(...AGGRESSION.aggressive),
  }),
});

/** The settings `monsters`. */
export const monsterSettings: ContentTable<'monsters', { readonly neverDrawn: ReadonlyArray<string> }> =
  defineSettings({
    name: 'monsters',
    fields: {
      neverDrawn: c.withDefault(c.list(c.text), [
        ...['azure-dragon', 'crystal-dragon', 'faerie-dragon', 'rust-dragon', 'enchanter', 'sharpshooter'],
      ]),
    },
  });

/** Draws a creature that may be met on the map, of any tier or of one. */
export const drawCreature = (context: SetupContext, tier?: number): string | undefined => {
  const { creatures, pools } = contentOf(context);
  const { neverDrawn } = monsterSettings.of(context);
  return context.roll.pick(
    (pools.creatures ?? Object.keys(creatures).sort()).filter(
      (name) => !neverDrawn.includes(name) && (tier === undefined || entry(creatures, name).tier === tier),
    ),
  );
};

/** How a monster is written: as in the classic rules, with a mood. */
export const writtenMonster = definePreset({
  name: 'monster',
  props: {
    creature: c.optional(c.reference('creature')),
    tier: c.optional(c.integer(1, 64)),
    count: c.optional(c.integer(1)),
    grows: c.withDefault(c.flag, true),
    gives: c.withDefault(c.list(effectCodec), []),
    mood: c.withDefault(c.oneOf(...MOODS), 'aggressive'),
    neverFlees: c.withDefault(c.flag, false),
    message: c.optional(c.text),
  },
  build: ({ grows, gives, mood, neverFlees, message, ...written }, context) => {
    const creature = written.creature ?? drawCreature(context, written.tier);
    if (creature === undefined) return undefined;

    const { minOnMap, maxOnMap } = entry(contentOf(context).creatures, creature);
    const count = written.count ?? Math.max(1, context.roll.between(minOnMap, maxOnMap));
    const words = message ? [{ type: 'message', text: message }] : [];
    return temper.with(monster.make({ creature, count, grows, gives: [...words, ...gives], fraction: 0 }), {
      aggression: context.roll.between(...AGGRESSION[mood]),
      neverFlees,
    });
  },
});
