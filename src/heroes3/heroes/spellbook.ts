import { codec as c, type Facets, modified, type Modifier } from '../..';
import { contentOf, entry, hero, type HeroProps, levelOf, wornOf } from '../../classic';
import {
  type Component,
  defineComponent,
  type MapContent,
  modifiersOf,
  type Seen,
  statOf,
  type Surroundings,
} from '../../map';
import { spellTable } from '../content';
import { career, type Career } from './career';
import { allModifiers, exactStat, tablesOf } from './modifiers';

/**
 * A hero's magic. It can use none of it without a spell book.
 *
 * @category Magic
 */
export interface Spellbook {
  /** Its spell points. They may pass its limit. */
  readonly mana: number;
  /** The spells that it has learnt. Those that artifacts grant are not among them. */
  readonly spells: ReadonlyArray<string>;
}

const MANA_PER_KNOWLEDGE = 10;

/** The highest level of spell that a hero with no Wisdom learns. */
const UNWISE_LEVEL = 2;

const limitWith = (knowledge: number, modifiers: ReadonlyArray<Modifier>): number =>
  Math.floor(
    (MANA_PER_KNOWLEDGE * knowledge * Math.round(100 * (100 + exactStat(modifiers, 'mana-limit-percent')))) /
      10_000,
  );

/** The limit of a hero who is not yet on the map. */
export const startingMana = (
  holder: { readonly content: MapContent },
  props: HeroProps,
  { identity, secondary }: Career,
): number => {
  const content = contentOf(holder);
  const level = levelOf(content.settings, props.experience);
  const modifiers = allModifiers(tablesOf(holder), {
    identity,
    level,
    secondary,
    worn: wornOf(content, props),
  });
  const bounds = { stat: 'knowledge', atLeast: 1, atMost: content.settings.skillCap };
  return limitWith(modified(props.skills.knowledge, 'knowledge', [...modifiers, bounds]), modifiers);
};

/**
 * The component `spellbook`, which every hero has and only its owner sees. A new hero has all its mana.
 *
 * @category Magic
 */
export const spellbook: Component<'spellbook', 'hero', Spellbook, Spellbook> = defineComponent({
  name: 'spellbook',
  on: 'hero',
  props: { mana: c.withDefault(c.amount, 0), spells: c.withDefault(c.list(c.reference('spell')), []) },
  initial: (object, context) => {
    const studies = career.get(object);
    return hero.is(object) && studies ? { mana: startingMana(context, object.props, studies) } : {};
  },
  show: (props, { owns }) => (owns ? props : null),
});

/**
 * The most mana that rest restores to a hero.
 *
 * @category Magic
 */
export const manaLimit = (map: Surroundings, holder: Seen): number =>
  limitWith(statOf(map, holder, 'knowledge'), modifiersOf(map, holder));

/**
 * Whether a hero wears a spell book, or something that serves as one.
 *
 * @category Magic
 */
export const hasSpellBook = (map: Surroundings, holder: Seen): boolean =>
  statOf(map, holder, 'spell-book') > 0;

/**
 * The facets by which modifiers pick out a spell.
 *
 * @category Magic
 */
export const spellFacets = (holder: { readonly content: MapContent }, spell: string): Facets => {
  const { level, schools, battle } = entry(spellTable.of(holder), spell);
  // A unique spell is granted by its name alone, so no tome or hat may match it.
  return battle?.traits?.includes('unique')
    ? { spell }
    : { spell, school: schools, 'spell-level': String(level) };
};

/**
 * Whether a hero could cast a spell if it had the mana: it has a book, and has learnt the spell or wears what grants it.
 *
 * @category Magic
 */
export const knowsSpell = (map: Surroundings, holder: Seen, spell: string): boolean =>
  hasSpellBook(map, holder) &&
  (spellbook.seen(holder)?.spells.includes(spell) === true ||
    statOf(map, holder, 'grants', spellFacets(map, spell)) > 0);

/**
 * Whether a hero would learn a spell: it has a book that lacks it, and Wisdom enough.
 *
 * @category Magic
 */
export const canLearnSpell = (map: Surroundings, holder: Seen, spell: string): boolean =>
  spellbook.seen(holder)?.spells.includes(spell) === false &&
  hasSpellBook(map, holder) &&
  entry(spellTable.of(map), spell).level <= Math.max(UNWISE_LEVEL, statOf(map, holder, 'learn-up-to-level'));
