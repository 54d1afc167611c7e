import { type ByName, codec as c } from '../..';
import { type ContentTable, defineTable } from '../../map';

const EFFECTS = [
  'status',
  'jump',
  'town-portal',
  'summon-boat',
  'sink-boat',
  'survey',
  'scout',
  'disguise',
] as const;

/**
 * What a spell does on the map. Its cost, schools and `amount` are in the table `spells`. A mastery is 0 to 3.
 *
 * | `effect` | Does | The amount is |
 * | --- | --- | --- |
 * | `status` | Lays `status` on the caster for the day. | its level |
 * | `jump` | Moves the caster to the action's `at`, within `columns` and `rows`, for `movement`. | casts a day |
 * | `town-portal` | Moves it to its team's nearest town, or from `improvesAt` to the action's `town`. | its price in movement |
 * | `summon-boat` | Brings the nearest empty boat, or from `improvesAt` makes one if there is none. | its chance in percent |
 * | `sink-boat` | Sinks the empty boat on the action's `at`, within `columns` and `rows`. | its chance in percent |
 * | `survey` | Tells where all that it `shows` is, and from `improvesAt` the terrain of the whole map. | |
 * | `scout` | Tells for the day the exact armies of what it `shows`, if they are near. | its range for each point of power |
 * | `disguise` | Changes how enemies see the caster's army for the day. | |
 *
 * @category Magic
 */
export interface AdventureSpell {
  /** Which of the above. */
  readonly effect: (typeof EFFECTS)[number];
  /** The name of a status. */
  readonly status?: string;
  /** How far east or west it reaches. */
  readonly columns: number;
  /** How far north or south it reaches. */
  readonly rows: number;
  /** The points that it takes, by mastery. */
  readonly movement: ReadonlyArray<number>;
  /** The mastery from which it does more. With none, it never does. */
  readonly improvesAt?: number;
  /** The least mastery at which it shows each kind of object, or each `look` of a site. */
  readonly shows: ByName<number>;
}

const mastery = c.integer(0, 3);

/**
 * The content table `adventureSpells`: the original's ten, by their names in the table `spells`.
 *
 * @category Magic
 */
export const adventureSpellTable: ContentTable<'adventureSpells', ByName<AdventureSpell>> = defineTable({
  name: 'adventureSpells',
  fields: {
    effect: c.oneOf(...EFFECTS),
    status: c.optional(c.reference('status')),
    columns: c.withDefault(c.integer(0, 100), 9),
    rows: c.withDefault(c.integer(0, 100), 8),
    movement: c.withDefault(c.list(c.amount), []),
    improvesAt: c.optional(mastery),
    shows: c.withDefault(c.byName(mastery), {}),
  },
  check: ({ effect, status }) => (effect === 'status' && status === undefined ? 'it needs a "status"' : null),
  entries: {
    'summon-boat': { effect: 'summon-boat', improvesAt: 2 },
    'scuttle-boat': { effect: 'sink-boat' },
    visions: { effect: 'scout', shows: { monster: 0, hero: 2, town: 3, garrison: 3 } },
    'view-earth': { effect: 'survey', shows: { pile: 0, mine: 2 }, improvesAt: 3 },
    disguise: { effect: 'disguise' },
    'view-air': { effect: 'survey', shows: { artifact: 0, hero: 2, town: 3 } },
    fly: { effect: 'status', status: 'fly' },
    'water-walk': { effect: 'status', status: 'water-walk' },
    'dimension-door': { effect: 'jump', movement: [300, 300, 300, 200] },
    'town-portal': { effect: 'town-portal', improvesAt: 2 },
  },
});
