import {
  type ByName,
  type Codec,
  codec,
  type Filter,
  filterCodec,
  type Modifier,
  modifierCodec,
} from '../../..';

/**
 * A school of magic.
 *
 * @category Spells
 */
export type School = 'air' | 'earth' | 'fire' | 'water';

/** The schools, in the order in which protections from them are tried. */
export const SCHOOLS: ReadonlyArray<School> = ['earth', 'air', 'fire', 'water'];

/**
 * What a battle spell is aimed at.
 *
 * | Aim | The action names | It reaches |
 * | --- | --- | --- |
 * | `friend`, `enemy`, `stack` | a `target` | that stack |
 * | `chain` | an enemy `target` | it and the nearest others, `size` in all, each with half as much |
 * | `friends`, `enemies`, `everyone` | nothing | all of those that it suits |
 * | `area`, `ring` | a cell, `at` | every stack within `size` of it; a ring spares the centre |
 * | `cell` | a cell, `at` | the field there |
 * | `none` | nothing | the field |
 *
 * @category Spells
 */
export type SpellAim =
  | 'friend'
  | 'enemy'
  | 'stack'
  | 'chain'
  | 'friends'
  | 'enemies'
  | 'everyone'
  | 'area'
  | 'ring'
  | 'cell'
  | 'none';

const AIMS: ReadonlyArray<SpellAim> = [
  'friend',
  'enemy',
  'stack',
  'chain',
  'friends',
  'enemies',
  'everyone',
  'area',
  'ring',
  'cell',
  'none',
];

/**
 * What a battle spell does, with its amount.
 *
 * | `type` | Does |
 * | --- | --- |
 * | `damage` | Deals the amount. |
 * | `status` | Lays on `modifiers`, in which `perLevel` counts for each point of the amount: as a `percent` if the effect says so. `advanced` and `expert` join them from that mastery. With `adds` each cast adds to the last, and nothing removes it. With `healthLimit` it suits only a stack with no more health than the amount. |
 * | `heal` | Heals the first creature. |
 * | `raise` | Raises the dead: for the battle only, below the mastery `lastsFrom`. |
 * | `sacrifice` | Destroys the action's `victim`, and raises the amount and its health for each of its creatures. |
 * | `dispel` | Removes spells. Aimed at `everyone`, it removes conjured obstacles too. |
 * | `summon` | Brings the amount of `creature` for each point of power. |
 * | `clone` | Copies a stack whose tier is at most the amount. |
 * | `teleport` | Moves a stack to the action's `at`. |
 * | `obstacle` | Conjures `size` of them: in a line from a `cell`, or else hidden at random. |
 * | `clear` | Removes an obstacle. |
 * | `quake` | Takes the amount of hit points from fortifications. |
 *
 * @category Spells
 */
export type SpellEffect =
  | { readonly type: 'damage' | 'heal' | 'sacrifice' | 'dispel' | 'clone' | 'teleport' | 'clear' | 'quake' }
  | {
      readonly type: 'status';
      readonly modifiers: ReadonlyArray<Modifier>;
      readonly advanced?: ReadonlyArray<Modifier>;
      readonly expert?: ReadonlyArray<Modifier>;
      readonly percent?: boolean;
      readonly adds?: boolean;
      readonly healthLimit?: boolean;
      /** By default it lasts a round for each point of power. */
      readonly until?: 'battle-end' | 'next-action' | 'attack';
    }
  | { readonly type: 'raise'; readonly lastsFrom: number }
  | { readonly type: 'summon'; readonly creature: string }
  | {
      readonly type: 'obstacle';
      readonly does: 'block' | 'burn' | 'explode' | 'stop';
      readonly rounds?: number;
    };

/**
 * How a spell works in battle. A list has an item for each mastery, and its last serves for those above.
 *
 * @category Spells
 */
export interface BattleSpell {
  /** Only a harmful spell can be resisted or mirrored. */
  readonly polarity: 'helpful' | 'harmful' | 'neutral';
  /** What it is aimed at. */
  readonly aim: ReadonlyArray<SpellAim>;
  /** A radius, or how many stacks or cells. */
  readonly size?: ReadonlyArray<number>;
  /** What it does. */
  readonly effect: SpellEffect;
  /** The stacks that it suits. Beside their usual facets they have `can`: `shoot` and `fight`. */
  readonly only?: Filter;
  /** The statuses that it removes. */
  readonly cancels?: ReadonlyArray<string>;
  /** Words for the facet `spell-trait`, such as `mind`. */
  readonly traits?: ReadonlyArray<string>;
}

/**
 * A row of the table `spells`. Masteries count from 0: none, basic, advanced, expert.
 *
 * @category Spells
 */
export interface Spell {
  /** From 1 to 5. */
  readonly level: number;
  /** The best mastery among these counts. */
  readonly schools: ReadonlyArray<School>;
  /** Its mana, at each of the four masteries. */
  readonly cost: ReadonlyArray<number>;
  /** The size of its effect, at each of the four masteries. */
  readonly amount: ReadonlyArray<number>;
  /** Added to that for each point of spell power. */
  readonly perPower: number;
  /** Its weight among the spells of its level, in each faction's mage guild. */
  readonly guild: ByName<number>;
  /** An adventure spell has none. */
  readonly battle?: BattleSpell;
}

/**
 * The codecs of a {@link Spell}'s keys.
 *
 * @category Spells
 */
export type SpellFields = {
  readonly [Key in 'level' | 'schools' | 'cost']: Codec<Spell[Key]>;
} & { readonly [Key in 'amount' | 'perPower' | 'guild']: codec.Defaulted<Spell[Key]> } & {
  readonly battle: codec.Optional<BattleSpell>;
};

/** The names of the masteries. */
export const MASTERIES: ReadonlyArray<string> = ['none', 'basic', 'advanced', 'expert'];

/** The item of a list for a mastery. */
export const atMastery = <A>(list: ReadonlyArray<A> | undefined, mastery: number): A | undefined =>
  list?.[Math.min(mastery, list.length - 1)];

const NEEDS: ByName<ReadonlyArray<SpellAim>> = {
  summon: ['none'],
  quake: ['none'],
  clear: ['cell'],
  obstacle: ['cell', 'none'],
  teleport: ['friend', 'enemy', 'stack'],
  sacrifice: ['friend'],
};

const complaint = ({ aim, effect }: BattleSpell): string | null => {
  const allowed = NEEDS[effect.type] ?? AIMS.filter((one) => one !== 'cell' && one !== 'none');
  return aim.every((one) => allowed.includes(one))
    ? null
    : `the effect "${effect.type}" can be aimed only at: ${allowed.join(', ')}.`;
};

/** Makes the codecs of a {@link Spell}'s keys. */
export const spellFields = (): SpellFields => {
  const modifiers = codec.list(modifierCodec);
  const [flag, words] = [codec.optional(codec.flag), codec.optional(codec.list(codec.text))];
  const four = codec.list(codec.integer(0, 1_000_000), { min: 4, max: 4 });
  const effect = codec.variant('type', {
    damage: {},
    heal: {},
    sacrifice: {},
    dispel: {},
    clone: {},
    teleport: {},
    clear: {},
    quake: {},
    status: {
      modifiers,
      advanced: codec.optional(modifiers),
      expert: codec.optional(modifiers),
      percent: flag,
      adds: flag,
      healthLimit: flag,
      until: codec.optional(codec.oneOf('battle-end', 'next-action', 'attack')),
    },
    raise: { lastsFrom: codec.integer(0, 4) },
    summon: { creature: codec.reference('creature') },
    obstacle: {
      does: codec.oneOf('block', 'burn', 'explode', 'stop'),
      rounds: codec.optional(codec.integer(1)),
    },
  });
  const battle = codec.struct({
    polarity: codec.oneOf('helpful', 'harmful', 'neutral'),
    aim: codec.list(codec.oneOf(...AIMS), { min: 1, max: 4 }),
    size: codec.optional(codec.list(codec.integer(0, 64), { min: 1, max: 4 })),
    effect,
    only: codec.optional(filterCodec),
    cancels: words,
    traits: words,
  });
  return {
    level: codec.integer(1, 5),
    schools: codec.list(codec.oneOf(...SCHOOLS)),
    cost: four,
    amount: codec.withDefault(four, [0, 0, 0, 0]),
    perPower: codec.withDefault(codec.integer(0, 1_000_000), 0),
    guild: codec.withDefault(codec.byName(codec.amount), {}),
    battle: codec.optional(codec.refine(battle, complaint)),
  };
};
