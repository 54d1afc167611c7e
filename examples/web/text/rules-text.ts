import { type ByName, type Modifier, named } from 'tilemarch';
import { changesOf, type Effect } from 'tilemarch/map';
import { type Chart, fieldsOf } from '../game/rules';
import { t } from './language';
import { nameIn } from './names';
import { figure, signed } from './numbers';

/** Stats that are had or not, so that their number says nothing. */
const FLAGS =
  `banned brings control disabled fly free-boarding full-daily-mana grants immune no-dispel no-escape
  no-immunities one-faction raises shoot-when-blocked spell-book warded water-walk whirlpool-safe best-damage
  worst-damage escape shipyard`.split(/\s+/);

/** The sort of thing that each part of a property counts, as in `army.wolf`. */
const SORTS = {
  resources: 'resource',
  army: 'creature',
  stock: 'creature',
  artifacts: 'artifact',
  buildings: 'building',
  spells: 'spell',
  secondary: 'skill',
};

/** The sort and key of the thing that a property counts. */
export const thingIn = (property: string): readonly [sort: string, key: string] => {
  const [group = '', key = group] = property.split(/\.(.*)/);
  return [named(SORTS, group) ?? 'stat', key];
};

/** Such as "Gold −500". */
export const showChange = (chart: Chart, property: string, amount: number): string => {
  const [group = '', key = ''] = property.split('.');
  if (group.endsWith('-of')) return `${nameIn(chart, 'stat', group)} ${key}`;
  return `${nameIn(chart, ...thingIn(property))} ${signed(Math.round(amount))}`;
};

export const showResources = (chart: Chart, amounts: ByName<number>): string =>
  Object.entries(amounts)
    .map(([name, amount]) => `${nameIn(chart, 'resource', name)} ${figure(amount)}`)
    .join(', ');

export const showEffects = (chart: Chart, effects: ReadonlyArray<Effect> = []): string =>
  effects
    .filter(({ type }) => type !== 'message' && type !== 'note-visit')
    .flatMap((effect) => changesOf(chart, effect))
    .map(([property, amount]) => showChange(chart, property, amount))
    .join(', ');

const showFilter = (chart: Chart, filter: unknown): string =>
  Object.entries(fieldsOf(filter))
    .map(([facet, wanted]) => {
      const values = [wanted].flat().map((value) => {
        if (typeof value !== 'string') return showFilter(chart, value);
        return /^\d+$/.test(value) ? `${nameIn(chart, 'stat', facet)} ${value}` : nameIn(chart, facet, value);
      });
      return facet === 'not' ? t.about.not(values.join(', ')) : values.join(', ');
    })
    .join('; ');

/** Such as "Speed +3" or "Resistance +10% (Dragon)". `level` is that of whatever gives it. */
const showModifier = (chart: Chart, modifier: Modifier, level = 1): string => {
  const { stat, add = 0, perLevel = 0, percent, atLeast, atMost, when } = modifier;
  const [sum, unit] = [add + perLevel * level, stat.endsWith('-percent') ? '%' : ''];
  const numbers = [
    sum !== 0 && signed(sum) + unit,
    percent !== undefined && `${signed(percent)}%`,
    atLeast !== undefined && `≥ ${atLeast}`,
    atMost !== undefined && `≤ ${atMost}`,
  ];
  return [
    nameIn(chart, 'stat', stat.replace(/-percent$/, '')),
    ...(FLAGS.includes(stat) ? [] : numbers),
    when && `(${showFilter(chart, when)})`,
  ]
    .filter(Boolean)
    .join(' ');
};

export const showModifiers = (chart: Chart, modifiers: ReadonlyArray<Modifier> = [], level = 1): string =>
  modifiers.map((modifier) => showModifier(chart, modifier, level)).join(', ');
