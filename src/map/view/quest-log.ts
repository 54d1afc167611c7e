import { asJson } from '../../base/json';
import { type Condition, type Progress, progress } from '../../conditions';
import { partsOf } from '../../conditions/condition';
import type { Id } from '../../tile';
import type { Rulebook } from '../rulebook';
import { vocabularyOf } from '../world/facts';
import type { Seen } from './object';
import type { MapQuery, QuestLog } from './query';

/** The name that an object shows, if it shows one. */
const nameOf = (object: Seen | undefined): string | undefined => {
  const props = object?.props;
  const name = typeof props === 'object' && props !== null && 'name' in props ? props.name : undefined;
  return typeof name === 'string' && name !== '' ? name : undefined;
};

/** The progress of a condition as a message, and that of each of its parts. */
const withKeys = (condition: Condition, reading: Progress): Progress => ({
  ...reading,
  key: 'goal',
  args: { condition: asJson(condition) },
  parts: reading.parts.map((part, index) => withKeys(partsOf(condition)[index] ?? condition, part)),
});

/** How near the chart's seat is to each of its goals. */
export const questLogOf = (rules: Rulebook, { view, facts, object }: MapQuery): QuestLog => {
  const words = { ...vocabularyOf(rules), object: (id: Id) => nameOf(object(id)) };
  const quest = (goal: Condition): Progress =>
    withKeys(goal, progress(facts, { player: view.seat ?? '' }, goal, words));
  return { victory: view.victory.map(quest), loss: view.loss.map(quest) };
};
