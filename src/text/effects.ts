import { LIMITS } from '../base/limits';
import { changesOf, type MapQuery } from '../map';
import type { Effect } from '../object/effect';
import { splitProperty } from '../object/property';
import { areModifiers } from './shapes';
import { modifiersOf } from './modifiers';
import { fieldsOf, type Said, said } from './said';

/** Effects that only keep the rules' books, or whose words are a surprise. */
const SILENT = ['note-visit', 'message'];

const changeOf = ([property, amount]: readonly [string, number]): Said =>
  said('effect.change', { property, head: splitProperty(property)[0], amount, count: Math.abs(amount) });

const effectOf = (chart: MapQuery | undefined, effect: Effect): Said[] => {
  const terms = fieldsOf(effect);
  const { stat, add, percent, amount, fill, rank, skill = null } = terms;
  const bonus = [{ stat, add, percent }];
  if (SILENT.includes(effect.type)) return [];
  if (effect.type === 'bonus' && areModifiers(bonus))
    return [said('effect.bonus', { changes: modifiersOf(bonus) })];
  if (effect.type === 'secondary-skill')
    return [said('effect.secondary-skill', { skill, rank: rank ?? 'next' })];
  if (effect.type === 'movement' && Number(amount) <= -LIMITS.amount) return [said('effect.halt')];
  if (effect.type === 'mana')
    return [
      ...(fill ? [said('effect.mana-fill', { percent: fill })] : []),
      ...(typeof amount === 'number' ? [changeOf(['mana', amount])] : []),
    ];

  // A language may have a phrase for the type. Failing that, an effect says what it changes.
  const changes = chart ? changesOf(chart, effect) : [[effect.type, 1] as const];
  const isOpaque = changes.length === 1 && changes[0]?.[0] === effect.type && amount === undefined;
  const otherwise = isOpaque ? said('effect.unknown', { effect: effect.type }) : changes.map(changeOf);
  return [said('effect', { effect: { key: `effect.${effect.type}`, args: terms, otherwise } })];
};

/** What some effects do, one message for each that a player cares about. */
export const effectsOf = (chart: MapQuery | undefined, effects: ReadonlyArray<Effect>): Said[] =>
  effects.flatMap((effect) => effectOf(chart, effect));

/** What some effects take away, as amounts to pay. */
export const priceOf = (chart: MapQuery, effects: ReadonlyArray<Effect>): Said[] =>
  effects.flatMap((effect) => {
    const losses = changesOf(chart, effect).filter(([, amount]) => amount < 0);
    return losses.length > 0
      ? losses.map(([property, amount]) => changeOf([property, -amount]))
      : effectOf(chart, effect);
  });
