import { named } from 'tilemarch';
import { buildingFor, contentOf, creatureOf } from 'tilemarch/classic';
import { describe } from 'tilemarch/conditions';
import { prospectsOf, RANKS, services, skillTable, spellTable, type TownEffects } from 'tilemarch/heroes3';
import { changesOf } from 'tilemarch/map';
import type { Chart, Of, Thing } from '../game/rules';
import { groupBy } from '../group';
import { t } from './language';
import { nameIn } from './names';
import { range } from './numbers';
import { showChange, showEffects, showModifiers, showResources, thingIn } from './rules-text';

/** What does not apply is left empty. */
type Lines = ReadonlyArray<string | false | 0 | undefined>;

const names = (chart: Chart, sort: string, keys: ReadonlyArray<string> = []): string =>
  keys.map((key) => nameIn(chart, sort, key)).join(', ');

/** A sentence around a list, unless the list is empty. */
const listing = (sentence: (list: string) => string, list: string): string => list && sentence(list);

const creature = (chart: Chart, key: string): Lines => {
  const row = named(contentOf(chart).creatures, key);
  if (row === undefined) return [];
  const damage = t.about.damageAndHealth(range({ min: row.minDamage, max: row.maxDamage }), row.health);
  const abilities = new Set(row.abilities.map((ability) => ability.replace(/:.*/, '')));
  return [
    `${t.stats(row.attack, row.defence, row.speed)} · ${damage}`,
    names(chart, 'ability', [...abilities]),
  ];
};

const building = (chart: Chart, key: string, faction = ''): Lines => {
  const [content, { about }] = [contentOf(chart), t];
  const row = buildingFor(content, faction, key);
  if (row === undefined) return [];

  const {
    modifiers,
    withSkill,
    siege,
    gift,
    sells = {},
    guild,
    services,
    skills,
    ...powers
  }: TownEffects & typeof row = row;
  const recruit = creatureOf(content, faction, row);
  const income = row.silo ? named(content.factions, faction)?.silo : row.income;
  return [
    recruit && about.recruits(nameIn(chart, 'creature', recruit)),
    listing(about.daily, showResources(chart, income ?? {})),
    row.growth && about.growth(row.growth),
    row.horde && about.horde(row.horde.tier, row.horde.add),
    guild && about.guild(guild.spells, guild.level),
    showModifiers(chart, [...(modifiers ?? []), ...(withSkill?.modifiers ?? [])]),
    listing(about.inSiege, showModifiers(chart, siege)),
    listing(about.gives, showEffects(chart, gift?.gives)),
    listing(
      about.offers,
      [names(chart, 'artifact', Object.keys(sells)), names(chart, 'skill', skills)]
        .filter(Boolean)
        .join(', '),
    ),
    ...[...Object.keys(powers), ...(services ?? []), key].map((power) => named(about.powers, power)),
  ];
};

/** Numbers are those of a caster with no mastery. Aiming shows the exact ones. */
const spell = (chart: Chart, key: string): Lines => {
  const row = named(spellTable.of(chart), key);
  if (row === undefined) return [];

  const {
    level,
    schools,
    amount: [amount = 0],
    perPower,
    battle,
  } = row;
  const heading = t.about.spell(level, names(chart, 'school', schools));
  const sentence = named(t.about.powers, key) ?? named(t.about.powers, battle?.effect.type ?? '');
  if (battle === undefined) return [heading, sentence];

  const { effect, aim } = battle;
  return [
    heading,
    sentence ?? (effect.type === 'status' && showModifiers(chart, effect.modifiers, amount)),
    effect.type !== 'status' && perPower > 0 && t.about.amount(amount, perPower),
    named(t.about.aims, aim[0] ?? ''),
  ];
};

const ABOUT: Record<string, (chart: Chart, key: string, detail?: string) => Lines> = {
  creature,
  building,
  spell,
  artifact: (chart, key) => [
    showModifiers(chart, named(contentOf(chart).artifacts, key)?.modifiers),
    named(t.about.powers, key),
  ],
  skill: (chart, key, rank) => [
    showModifiers(chart, named(skillTable.of(chart), key)?.[RANKS.find((one) => one === rank) ?? 'basic']),
  ],
};

const said = (lines: Lines): string[] => [
  ...new Set(lines.filter((line) => typeof line === 'string' && line !== '').map(String)),
];

/** What an entry of the content does. `detail` is a building's faction or a skill's rank. */
export const about = (chart: Chart, sort: string, key: string, detail?: string): string[] =>
  `${sort}s` in chart.content ? said(named(ABOUT, sort)?.(chart, key, detail) ?? []) : [];

const site = (chart: Chart, object: Of<'site'>): Lines => {
  const { gives = [], takes, choose = [], requires, once, secret } = object.props;
  const things = gives.flatMap((effect) => changesOf(chart, effect)).map(([property]) => thingIn(property));
  const prospects = groupBy(
    prospectsOf(chart, object).flatMap(({ changes, choose }) => [...changes, ...choose.flat()]),
    ([property]) => property,
  );
  const hopes = prospects.map(([[property]]) => showChange(chart, property, 1).replace(/ \+1$/, ''));
  return [
    listing(t.about.gives, showEffects(chart, gives)),
    ...things.flatMap(([sort, key]) =>
      sort === 'artifact' || sort === 'spell' ? about(chart, sort, key) : [],
    ),
    listing(t.about.choice, choose.map((option) => showEffects(chart, option.gives)).join(' / ')),
    listing(t.about.takes, showEffects(chart, takes)),
    requires && t.about.requires(describe(requires)),
    secret && (listing(t.about.mayHold, hopes.slice(0, 8).join(', ')) || t.about.secret),
    named(t.about.serves, once),
  ];
};

/** What an object on the map does, as far as the person knows. */
export const aboutObject = (chart: Chart, object: Thing): string[] => {
  if (object.kind === 'site') return said(site(chart, object));
  const mined = object.kind === 'mine' && named(contentOf(chart).resources, object.props.resource);
  return said([
    mined && t.about.daily(showResources(chart, { [object.props.resource]: mined.mine })),
    object.kind === 'dwelling' && t.about.recruits(names(chart, 'creature', object.props.creatures)),
    ...(object.kind === 'shop' ? (services.seen(object)?.offered ?? []) : [object.kind]).map((power) =>
      named(t.about.powers, power),
    ),
  ]);
};
