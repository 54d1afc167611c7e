import { type ByName, isList, type Json, named } from '../base/json';
import type { MapQuery } from '../map';
import { effectsOf } from './effects';
import { modifiersOf } from './modifiers';
import { fieldLines, isGiven } from './rows';
import { fieldsOf, type Said, said } from './said';
import { rowOf, tableOf } from './scene';
import { areEffects, areModifiers } from './shapes';
import { isSpell, spellLines } from './spells';

/**
 * What an entry's description depends on, beside its row.
 *
 * @category Descriptions
 */
export interface EntryOptions {
  /** For a building, the faction of its town. */
  readonly faction?: string;
  /** For a skill, the one rank to describe. For a spell, the caster's mastery, which by default is `none`. */
  readonly rank?: string;
}

const RANKS = ['none', 'basic', 'advanced', 'expert'];

/** Describes one field of a row. `terms` are the field's own keys, if it has any. */
type Describer = (
  value: Json,
  terms: ByName<Json>,
  context: EntryOptions & { readonly chart: MapQuery },
) => Said | Said[];

const itemsOf = (value: Json | undefined): ReadonlyArray<Json> =>
  isList(value) ? value : [value ?? []].flat();

const changesIn = (value: unknown): Said[] => (areModifiers(value) ? modifiersOf(value) : []);

const rewardsIn = (chart: MapQuery, value: unknown): Said[] =>
  areEffects(value) ? effectsOf(chart, value) : [];

const withSkill: Describer = (value) =>
  itemsOf(value).map((part) => {
    const { skill = null, ranks, modifiers } = fieldsOf(part);
    const changes = changesIn(modifiers);
    return ranks === undefined || itemsOf(ranks).length === 3
      ? said('about.with-skill', { skill, changes })
      : said('about.with-rank', { skill, ranks, changes });
  });

const atRank =
  (own: string): Describer =>
  (value, _, { rank }) => {
    if (rank === undefined) return said('about.rank', { rank: own, changes: changesIn(value) });
    return rank === own ? changesIn(value) : [];
  };

const BUILDING: ByName<Describer> = {
  income: (income) => said('about.income', { income }),
  silo: (_, __, { chart, faction = '' }) => {
    const { silo } = rowOf(chart, 'faction', faction);
    return silo === undefined ? said('about.building.silo') : said('about.income', { income: silo });
  },
  dwelling: (_, { tier = 1, upgraded }, { chart, faction = '' }) => {
    const line = itemsOf(rowOf(chart, 'faction', faction).tiers)[Number(tier) - 1];
    const creature = itemsOf(line)[upgraded === true ? 1 : 0];
    return creature === undefined
      ? said('about.building.tier', { tier })
      : said('about.recruits', { creatures: [creature] });
  },
  hires: () => said('about.building.hires'),
  fortifies: () => said('about.building.fortifies'),
  unique: () => said('about.building.unique'),
  coastal: () => said('about.building.coastal'),
  allSpells: () => said('about.building.all-spells'),
  summons: () => said('about.building.summons'),
  artifact: (artifact) => said('about.building.artifact', { artifact }),
  horde: (_, { tier = 1, add = 0 }) => said('about.building.horde', { tier, count: add }),
  growth: (percent) => said('about.building.growth', { percent }),
  totalGrowth: (percent) => said('about.building.growth', { percent }),
  siege: (value) => said('about.building.siege', { changes: changesIn(value) }),
  gift: (_, { gives, once = 'always' }, { chart }) =>
    said('about.building.gift', { rewards: rewardsIn(chart, gives), once }),
  services: (value) => itemsOf(value).map((service) => said('about.service', { service })),
  sells: (_, prices) =>
    Object.entries(prices).map(([artifact, gold]) => said('about.sells', { artifact, gold })),
  guild: (_, { level = 1, spells = 0 }) => said('about.building.guild', { level, count: spells }),
  extraSpells: (count) => said('about.building.extra-spells', { count }),
  weekly: (_, { oneOf = [], atMost = 1 }) =>
    said('about.building.weekly', { resources: oneOf, count: atMost }),
  interest: (_, rates) =>
    Object.entries(rates).map(([resource, percent]) =>
      said('about.building.interest', { resource, percent }),
    ),
  sight: (radius) => said('about.building.sight', { radius }),
  darkness: (radius) => said('effect.darkness', { radius }),
  week: (_, { creatures = [], bonus = 0 }) => said('about.building.week', { creatures, count: bonus }),
  withSkill,
};

/** What a site's row says of a reward, and of what stands before it. */
const OUTCOME: ByName<Describer> = {
  guards: () => said('about.site.guarded'),
  price: (price) => said('about.site.price', { price }),
  gives: (value, _, { chart }) => {
    const rewards = rewardsIn(chart, value);
    return rewards.length > 0 ? said('about.site.gives', { rewards }) : [];
  },
  choose: (value, _, { chart }) =>
    said('about.site.choose', {
      options: itemsOf(value).map((option) => rewardsIn(chart, fieldsOf(option).gives)),
    }),
  goods: (_, { of = [], min = 0, max = 0 }) =>
    said('about.site.goods', { resources: of, least: min, count: max }),
  artifacts: (value) => said('about.site.artifacts', { count: itemsOf(value).length }),
  spellLevels: (levels) => said('about.site.spell', { levels }),
  secondary: () => said('about.site.skill'),
};

/** What a site's row does beside its reward. */
const STANDING: ByName<Describer> = {
  grants: (value) => said('about.site.grants', { changes: changesIn(value) }),
  shelters: () => said('about.site.shelters'),
};

const outcomes: Describer = (value, _, context) => {
  const each = itemsOf(value).map((outcome) => linesOf(OUTCOME, fieldsOf(outcome), context));
  const [first = [], ...others] = each.map((lines) => lines.map((line) => JSON.stringify(line)));
  const isCertain = (line: Said): boolean =>
    [first, ...others].every((lines) => lines.includes(JSON.stringify(line)));
  const chances = new Map(
    each
      .flat()
      .filter((line) => !isCertain(line))
      .map((line) => [JSON.stringify(line), line]),
  );
  return [
    ...(each[0] ?? []).filter(isCertain),
    ...Array.from(chances.values(), (line) => said('about.site.perhaps', { line })),
  ];
};

const DESCRIBERS: ByName<ByName<Describer>> = {
  building: BUILDING,
  artifact: { withSkill, bound: () => said('about.artifact.bound') },
  skill: { basic: atRank('basic'), advanced: atRank('advanced'), expert: atRank('expert') },
  site: {
    ...OUTCOME,
    outcomes,
    ...STANDING,
    serves: (serves) =>
      serves === 'always' || serves === 'pickup' ? [] : said('about.site.serves', { serves }),
  },
};

/** Fields that are for the rules, the generator or the readers of files, and say nothing to a player. */
const HIDDEN: ByName<string> = {
  building: 'factions improves place',
  artifact: 'class plunder special cost blocks',
  skill: 'scales guarantee',
  creature: 'strength minOnMap maxOnMap',
  site: 'h3m entry redraw shown hidden asks quest needs otherwise instead hexes water generator',
};

const SPELL_FIELDS = 'level schools cost amount perPower guild battle';

const linesOf = (
  describers: ByName<Describer>,
  row: ByName<Json>,
  context: Parameters<Describer>[2],
): Said[] =>
  Object.entries(describers).flatMap(([field, describe]) => {
    const value = named(row, field) ?? null;
    // An empty `secondary` still means a skill.
    return isGiven(value) || (field === 'secondary' && value)
      ? describe(value, fieldsOf(value), context)
      : [];
  });

/** What an artifact is given up for, as the Grail is. */
const builtWith = (chart: MapQuery, artifact: string): Said[] => {
  const rows = Object.entries(tableOf(chart, 'building') ?? {});
  const buildings = rows.filter(([, row]) => fieldsOf(row).artifact === artifact).map(([id]) => id);
  return buildings.length > 0 ? [said('about.artifact.builds', { buildings })] : [];
};

/** What a row of any table does: first by what is known of its fields, and then by the shape of the others. */
export const entryLines = (chart: MapQuery, sort: string, id: string, options: EntryOptions = {}): Said[] => {
  const row = rowOf(chart, sort, id, options.faction);
  const describers = named(DESCRIBERS, sort) ?? {};
  const spell = sort === 'spell' && isSpell(row) ? row : undefined;
  const told = [
    'name',
    ...Object.keys(describers),
    ...(spell ? SPELL_FIELDS : (named(HIDDEN, sort) ?? '')).split(' '),
  ];
  const { modifiers = [], ...others } = Object.fromEntries(
    Object.entries(row).filter(([field]) => !told.includes(field)),
  );
  return [
    ...fieldLines(chart, { modifiers }),
    ...(spell ? spellLines(chart, id, spell, Math.max(0, RANKS.indexOf(options.rank ?? ''))) : []),
    ...linesOf(describers, row, { ...options, chart }),
    ...(sort === 'artifact' ? builtWith(chart, id) : []),
    ...fieldLines(chart, others, options.faction),
  ];
};

/** What a site gives by its own terms, and what else its row does. */
export const rewardLines = (chart: MapQuery, terms: ByName<Json>, row: ByName<Json>): Said[] => [
  ...linesOf(OUTCOME, terms, { chart }),
  ...linesOf(STANDING, row, { chart }),
];

/** What a town or a shop offers. */
export const serviceLines = (chart: MapQuery, { offered = [], sells = {} }: ByName<Json>): Said[] =>
  linesOf(
    BUILDING,
    { services: itemsOf(offered).filter((name) => typeof name === 'string' && !name.includes(':')), sells },
    { chart },
  );
