import { type ByName, codec as c, type Modifier, modifierCodec } from '../../..';
import { type Building, classicTables, type Resources, resourcesCodec } from '../../../classic';
import { type ContentTable, defineTable, type Effect, effectCodec } from '../../../map';

/**
 * What a building gives to the heroes in its town: on arrival, when it is built, and as each turn starts.
 *
 * @category Towns
 */
export interface Gift {
  /** The effects. */
  readonly gives: ReadonlyArray<Effect>;
  /** It serves each `hero` once, or each `week` the first hero for whom it changes anything. */
  readonly once?: 'hero' | 'week';
  /** A row of the sites. A hero who was served counts as having visited one this week, and the other way round. */
  readonly countsAs?: string;
}

/**
 * What a building does, beyond what a classic one can.
 *
 * @category Towns
 */
export interface TownEffects {
  /** What the town holds. Those of the scope `player` reach all that its owner has. */
  readonly modifiers?: ReadonlyArray<Modifier>;
  /** What those of the owner's heroes hold who have a secondary skill. */
  readonly withSkill?: { readonly skill: string; readonly modifiers: ReadonlyArray<Modifier> };
  /** What its defenders hold in a siege. */
  readonly siege?: ReadonlyArray<Modifier>;
  /** What heroes in the town are given. */
  readonly gift?: Gift;
  /** What a hero can do there, such as `merchants`. */
  readonly services?: ReadonlyArray<string>;
  /** The artifacts of which any hero can buy one, with their prices in gold. */
  readonly sells?: ByName<number>;
  /** The secondary skills that its university teaches. */
  readonly skills?: ReadonlyArray<string>;
  /** It teaches so many spells of a level, and restores the mana of a hero who stays the night. */
  readonly guild?: { readonly level: number; readonly spells: number };
  /** Each level of the guild teaches so many more spells. */
  readonly extraSpells?: number;
  /** Each level of the guild teaches all the spells that the map allows. */
  readonly allSpells?: boolean;
  /** Each week it yields from 1 to `atMost` of one of some resources. */
  readonly weekly?: { readonly oneOf: ReadonlyArray<string>; readonly atMost: number };
  /** Each week it yields so many percent of what the owner has. */
  readonly interest?: Resources;
  /** Its owner sees so far around the town, or the whole `map`. */
  readonly sight?: number | 'map';
  /** Each day fog returns within this radius for other teams. */
  readonly darkness?: number;
  /** Each week it offers one growth of a creature of the owner's dwellings on the map. */
  readonly summons?: boolean;
  /** While it stands, every week is that of these creatures, which grow by `bonus` more in every town. */
  readonly week?: { readonly creatures: ReadonlyArray<string>; readonly bonus: number };
}

/**
 * A building of these rules.
 *
 * @category Towns
 */
export interface Heroes3Building extends Building, TownEffects {
  /** It is the next stage of this building, which a scenario or an event that gives it gives too. */
  readonly improves?: string;
  /** A name such as `special-1`, which stands for it in a town of its faction. */
  readonly place?: string;
  /** It can stand only where the town has water to launch a boat on. */
  readonly coastal?: boolean;
  /** Only these factions can build it, each with what it has in place of the row's own. */
  readonly factions?: ByName<Partial<Pick<Building, 'name' | 'cost' | 'requires'>> & TownEffects>;
}

const modifiers = c.list(modifierCodec);
const flag = c.optional(c.flag);
const radius = c.integer(1, 100);

const effectFields = {
  modifiers: c.optional(modifiers),
  withSkill: c.optional(c.struct({ skill: c.reference('skill'), modifiers })),
  siege: c.optional(modifiers),
  gift: c.optional(
    c.struct({
      gives: c.list(effectCodec),
      once: c.optional(c.oneOf('hero', 'week')),
      countsAs: c.optional(c.reference('site')),
    }),
  ),
  services: c.optional(c.list(c.text)),
  sells: c.optional(c.byName(c.amount, c.reference('artifact'))),
  skills: c.optional(c.list(c.reference('skill'))),
  guild: c.optional(c.struct({ level: c.integer(1), spells: c.integer(0, 100) })),
  extraSpells: c.optional(c.integer(0, 100)),
  allSpells: flag,
  weekly: c.optional(c.struct({ oneOf: c.list(c.reference('resource')), atMost: c.integer(1) })),
  interest: c.optional(resourcesCodec),
  sight: c.optional(c.wordOr(c.oneOf('map'), radius)),
  darkness: c.optional(radius),
  summons: flag,
  week: c.optional(c.struct({ creatures: c.list(c.reference('creature')), bonus: c.amount })),
};

const variant = c.struct({
  name: c.optional(c.text),
  cost: c.optional(resourcesCodec),
  requires: c.optional(c.list(c.reference('building'))),
  ...effectFields,
});

/** The table `buildings` with some rows. */
export const tableOf = (
  entries: ByName<Heroes3Building>,
): ContentTable<'buildings', ByName<Heroes3Building>> =>
  defineTable({
    name: 'buildings',
    sort: 'building',
    fields: {
      ...classicTables.buildings.fields,
      cost: c.withDefault(resourcesCodec, {}),
      requires: c.withDefault(c.list(c.reference('building')), []),
      ...effectFields,
      improves: c.optional(c.reference('building')),
      place: c.optional(c.text),
      coastal: flag,
      factions: c.optional(c.byName(variant, c.reference('faction'))),
    },
    entries,
  });
