import { type ByName, named } from '../base/json';
import type { Spell } from '../heroes3';
import type { MapQuery } from '../map';
import type { Modifier } from '../rules/modifier';
import { modifiersOf, termsOf } from './modifiers';
import { fieldsOf, type Said, said } from './said';

type Effect = NonNullable<Spell['battle']>['effect'];

/** Whether a row is a spell as Heroes III has them. Another pack's table of that name may have other keys. */
export const isSpell = (row: ByName<unknown>): row is ByName<unknown> & Spell =>
  [row.schools, row.cost, row.amount].every(Array.isArray);

/** The item of a list for a mastery. Its last serves for those above. */
const at = <A>(list: ReadonlyArray<A> = [], mastery: number): A | undefined =>
  list[Math.min(mastery, list.length - 1)];

/** The modifiers of a status, with the spell's amount worked in. */
const laidOn = (effect: Extract<Effect, { type: 'status' }>, mastery: number, amount: number): Modifier[] =>
  [effect.modifiers, effect.modifiers, effect.advanced ?? [], effect.expert ?? []]
    .slice(1, Math.max(2, mastery + 1))
    .flat()
    .map(({ perLevel = 0, add = 0, percent = 0, ...rest }) =>
      effect.percent
        ? { ...rest, atLeast: undefined, add, percent: percent + perLevel * amount }
        : { ...rest, percent, add: add + perLevel * amount },
    );

const inBattle = (spell: Spell, mastery: number): Said[] => {
  if (spell.battle === undefined) return [];

  const { effect, only, aim, size } = spell.battle;
  const [base, { perPower }] = [at(spell.amount, mastery) ?? 0, spell];
  const amount = said('about.spell.amount', { base, perPower });
  const reach = [
    said('about.spell.aim', { aim: at(aim, mastery) ?? 'none', count: at(size, mastery) ?? 0 }),
    ...(only ? [said('about.spell.only', { terms: termsOf(only) })] : []),
  ].slice(Number(at(aim, mastery) === 'none'));

  if (effect.type === 'summon')
    return [said('about.spell.summon', { creature: effect.creature, count: base })];
  if (effect.type !== 'status')
    return [
      said('about.spell.battle', { does: 'does' in effect ? effect.does : effect.type, amount }),
      ...reach,
    ];
  return [
    ...modifiersOf(laidOn(effect, mastery, base)),
    ...(effect.healthLimit ? [said('about.spell.health-limit', { amount })] : []),
    ...reach,
    said('about.spell.lasts', { until: effect.until ?? 'rounds' }),
  ];
};

const onTheMap = (chart: MapQuery, id: string, amount: number): Said[] => {
  const { effect, status } = fieldsOf(named(fieldsOf(fieldsOf(chart.content).adventureSpells), id));
  return effect === undefined ? [] : [said('about.spell.map', { does: status ?? effect, amount })];
};

/** What a spell does at a mastery from 0 to 3. */
export const spellLines = (chart: MapQuery, id: string, spell: Spell, mastery: number): Said[] => [
  ...inBattle(spell, mastery),
  ...onTheMap(chart, id, at(spell.amount, mastery) ?? 0),
  said('about.spell', { level: spell.level, schools: spell.schools, mana: at(spell.cost, mastery) ?? 0 }),
];
