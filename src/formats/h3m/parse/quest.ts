import type { Cursor } from './cursor';
import { resources, skills, type Stack, stack } from './goods';

/** What a seer or a quest guard asks. A `tag` is the number by which the file refers to one object. */
export type Task =
  | { readonly type: 'level'; readonly level: number }
  | { readonly type: 'skills'; readonly skills: ReadonlyArray<number> }
  | { readonly type: 'defeat'; readonly tag: number }
  | { readonly type: 'artifacts'; readonly artifacts: ReadonlyArray<number> }
  | { readonly type: 'creatures'; readonly creatures: ReadonlyArray<Stack> }
  | { readonly type: 'resources'; readonly resources: ReadonlyArray<number> }
  | { readonly type: 'be-hero'; readonly hero: number }
  | { readonly type: 'be-player'; readonly player: number };

/** A task, if there is one, with its last day and its three speeches. */
export interface Quest {
  readonly task?: Task;
  readonly lastDay?: number;
  readonly proposal?: string;
  readonly reminder?: string;
  readonly thanks?: string;
}

const task = (c: Cursor, type: number): Task => {
  switch (type) {
    case 1:
      return { type: 'level', level: c.i32() };
    case 2:
      return { type: 'skills', skills: skills(c) };
    case 3:
    case 4:
      return { type: 'defeat', tag: c.u32() };
    case 5:
      return { type: 'artifacts', artifacts: c.list(c.u8(), () => c.id()) };
    case 6:
      return { type: 'creatures', creatures: c.list(c.u8(), stack) };
    case 7:
      return { type: 'resources', resources: resources(c) };
    case 8:
      return { type: 'be-hero', hero: c.u8() };
    case 9:
      return { type: 'be-player', player: c.u8() };
    default:
      return c.fail(`there is no quest of type ${type}`);
  }
};

export const quest = (c: Cursor): Quest => {
  const type = c.u8();
  if (type === 0) return {};

  const asked = task(c, type);
  const deadline = c.i32();
  const lastDay = deadline < 0 ? undefined : deadline;
  return { task: asked, lastDay, proposal: c.text(), reminder: c.text(), thanks: c.text() };
};

/** The first edition's seers ask for one artifact and nothing else. */
export const seerQuest = (c: Cursor): Quest => {
  if (c.edition !== 'RoE') return quest(c);

  const artifact = c.choice();
  return artifact === undefined ? {} : { task: { type: 'artifacts', artifacts: [artifact] } };
};
