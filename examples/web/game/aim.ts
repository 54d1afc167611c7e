import { stackOf } from 'tilemarch/battle';
import type { Position } from 'tilemarch/grid';
import { groupBy } from '../group';
import { type Action, fieldsOf, type View } from './rules';

/** Some actions that differ in where they are aimed. Each click on the board settles one field. */
export interface Aim {
  readonly title: string;
  readonly actions: ReadonlyArray<Action>;
  readonly settled: ReadonlyArray<string>;
}

/** One value of the field that is to be settled, and the aim that is left once it is picked. */
export interface Target {
  readonly value: unknown;
  readonly rest: Aim;
}

export const isPosition = (value: unknown): value is Position => typeof fieldsOf(value).x === 'number';

/** The fields of an action that are picked on the board: cells, and in battle stacks and parts of the walls. */
export const aimedFields = ({ battle }: View, action: Action): string[] =>
  Object.entries(fieldsOf(action))
    .filter(
      ([field, value]) =>
        isPosition(value) || (battle && (field === 'part' || stackOf(battle, String(value)))),
    )
    .map(([field]) => field);

/** What can be picked next. It is empty when the aim is settled. */
export const targetsOf = (view: View, { title, actions, settled }: Aim): Target[] => {
  const field = actions
    .flatMap((action) => aimedFields(view, action))
    .find((name) => !settled.includes(name));
  if (field === undefined) return [];

  return groupBy(actions, (action) => JSON.stringify(fieldsOf(action)[field])).map((group) => ({
    value: fieldsOf(group[0])[field],
    rest: { title, actions: group, settled: [...settled, field] },
  }));
};
