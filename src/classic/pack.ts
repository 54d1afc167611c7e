import { type AdventureRules, type Order, type Pack, site } from '../map';
import type { ClassicOrder } from './action';
import { classicBattle } from './battle/rules';
import type { Content } from './content/content';
import { classicTables } from './content/tables';
import { type ClassicEffectType, effects } from './effects';
import { atoms, standingLosses } from './goals';
import { payHookedIncome } from './income';
import { dwelling } from './kinds/dwelling';
import { garrison } from './kinds/garrison';
import { gate } from './kinds/gate';
import { hero } from './kinds/hero';
import { mine } from './kinds/mine';
import { monolith } from './kinds/monolith';
import { monster } from './kinds/monster';
import { player, writtenPlayer } from './kinds/player';
import type { ClassicPreset } from './kinds/presets';
import { boat, landmark } from './kinds/scenery';
import { sitePresets } from './kinds/sites';
import { town } from './kinds/town';
import { writtenKinds } from './kinds/written';
import { build } from './orders/build';
import { dismiss, handOver, transfer } from './orders/exchange';
import { hire, station, wear } from './orders/heroes';
import { recruit } from './orders/recruit';
import { upgrade } from './orders/upgrade';
import { placeables } from './placeables';
import { SKILLS } from './skills';
import { heroSource, stats } from './stats';
import { travel } from './travel';
import { itemisedSkills, warOf } from './war';

/**
 * Any kind of the classic rules.
 *
 * @category Ruleset
 */
export type ClassicKind =
  | typeof player
  | typeof hero
  | typeof town
  | typeof mine
  | typeof dwelling
  | typeof garrison
  | typeof monster
  | typeof gate
  | typeof monolith
  | typeof boat
  | typeof landmark
  | typeof site;

/**
 * The type of {@link classicPack}.
 *
 * @category Ruleset
 */
export interface ClassicPack
  extends
    Omit<Pack, 'names' | 'presets' | 'atoms' | 'travel' | 'war'>,
    Required<Pick<AdventureRules, 'names' | 'atoms' | 'travel' | 'war'>> {
  /** Its content. */
  readonly tables: ReadonlyArray<(typeof classicTables)[keyof Content]>;
  /** Its kinds of object. */
  readonly kinds: ReadonlyArray<ClassicKind>;
  /** Its short ways to write objects. */
  readonly presets: ReadonlyArray<ClassicPreset>;
  /** Its effects. */
  readonly effects: ReadonlyArray<ClassicEffectType>;
  /** Its orders. */
  readonly orders: ReadonlyArray<OrderOf<ClassicOrder>>;
}

/**
 * The orders that take some actions.
 *
 * @category Ruleset
 */
export type OrderOf<A> = A extends { readonly type: infer Type extends string }
  ? Order<Type, Omit<A, 'type'>>
  : never;

/** The parts of {@link classicPack} that a game with no other pack uses, so that its bundle holds no more. */
export const playedParts: Omit<ClassicPack, 'war'> = {
  name: 'classic',
  version: 1,
  tables: Object.values(classicTables),
  names: {
    // The engine adds the abilities that the battle's rules have.
    ability: [],
    'name in resources': 'resources',
    'name in army': 'creatures',
    'name in artifacts': 'artifacts',
    'name in buildings': 'buildings',
    'name in skills': SKILLS,
  },
  kinds: [player, hero, town, mine, dwelling, garrison, monster, gate, monolith, boat, landmark, site],
  presets: [writtenPlayer, ...writtenKinds, ...sitePresets],
  effects,
  orders: [build, recruit, upgrade, hire, station, transfer, dismiss, handOver, wear],
  atoms,
  stats,
  sources: [heroSource],
  loss: standingLosses,
  travel,
};

/**
 * The classic rules as a pack, named `classic`. Most other packs build on it.
 *
 * @example
 * ```ts
 * const rules = compose({ name: 'mine', packs: [classicPack, fame] });
 * ```
 * @category Ruleset
 */
export const classicPack: ClassicPack = {
  ...playedParts,
  facets: ['creature', 'ability', 'faction', 'terrain', 'attack', 'resource'],
  triggers: [payHookedIncome],
  placeables,
  war: warOf(classicBattle(), itemisedSkills),
};
