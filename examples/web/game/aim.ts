import { stackOf } from 'tilemarch/battle';
import { entries, type Position } from 'tilemarch/grid';
import { whyNot } from 'tilemarch/map';
import { groupBy } from '../group';
import { type Action, fieldsOf, type Rules, type View } from './rules';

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

const openFields = (view: View, { actions, settled }: Aim): string[] =>
  [...new Set(actions.flatMap((action) => aimedFields(view, action)))].filter(
    (field) => !settled.includes(field),
  );

/** What can be picked next. It is empty when the aim is settled. */
export const targetsOf = (view: View, aim: Aim): Target[] => {
  const [field] = openFields(view, aim);
  if (field === undefined) return [];

  return groupBy(aim.actions, (action) => JSON.stringify(fieldsOf(action)[field])).map((group) => ({
    value: fieldsOf(group[0])[field],
    rest: { title: aim.title, actions: group, settled: [...aim.settled, field] },
  }));
};

/** Where any cell of a battle would do, `legal` lists only a few. So when a cell is all that is left, each is tried. */
export const widened = ({ ruleset }: Rules, view: View, aim: Aim): Aim => {
  const [[field, ...others], [sample]] = [openFields(view, aim), aim.actions];
  if (!view.battle || !sample || !field || others.length > 0 || !isPosition(fieldsOf(sample)[field]))
    return aim;

  const actions = entries(view.battle.tiles).map(([cell]) => ({ ...sample, [field]: cell }));
  return { ...aim, actions: actions.filter((action) => whyNot(ruleset, view, action) === null) };
};
