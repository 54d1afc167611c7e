import type { Condition, Selector } from '../../../conditions/condition';
import { atLeast, defeat, PURSE, spoken, titleOf } from '../convert/conditions';
import type { Context } from '../convert/context';
import { amounts, bounded, type Effect } from '../convert/effects';
import { playerName } from '../convert/players';
import type { Quest, Task } from '../parse/quest';
import { RESOURCES, SKILLS } from '../tables/names';

/** What must hold for a quest to be done, and what is then handed over. */
interface Terms {
  readonly needs: ReadonlyArray<Condition>;
  readonly takes?: ReadonlyArray<Effect>;
}

const VISITOR: Selector = { visitor: true };

const never = (label: string): Condition => ({ type: 'any', of: [], label });

/** Totals by name, or nothing if one of the names is not known. */
const totals = (
  items: ReadonlyArray<readonly [string | undefined, number]>,
): ReadonlyArray<readonly [string, number]> | undefined => {
  const sums = new Map<string, number>();
  for (const [name, count] of items) {
    if (name === undefined) return undefined;
    sums.set(name, (sums.get(name) ?? 0) + count);
  }
  return [...sums].filter(([, count]) => count > 0);
};

const needed = (pieces: ReadonlyArray<string>): ReadonlyArray<readonly [string | undefined, number]> =>
  pieces.length === 0 ? [[undefined, 1]] : pieces.map((name) => [name, 1]);

const bringArtifacts = (wanted: ReadonlyArray<readonly [string, number]>): Terms => ({
  needs: wanted.map(([name, count]) =>
    atLeast(count, `artifacts.${name}`, VISITOR, `Bring the ${spoken(name)}`),
  ),
  takes: wanted.map(([artifact, count]) => ({ type: 'artifact', artifact, count: -count })),
});

const bringCreatures = (wanted: ReadonlyArray<readonly [string, number]>): Terms => ({
  needs: [
    ...wanted.map(([name, count]) =>
      atLeast(count, `army.${name}`, VISITOR, `Bring ${count} × ${spoken(name)}`),
    ),
    atLeast(
      wanted.reduce((sum, [, count]) => sum + count, 1),
      'troops',
      VISITOR,
      'Keep an army afterwards',
    ),
  ],
  takes: wanted.map(([creature, count]) => ({ type: 'creatures', creature, count: -count })),
});

const bringResources = (wanted: ReadonlyArray<readonly [string, number]>): Terms => ({
  needs: wanted.map(([name, amount]) =>
    atLeast(amount, `resources.${name}`, PURSE, `Bring ${amount} ${name}`),
  ),
  takes: wanted.map(([name, amount]) => ({ type: 'resources', amounts: { [name]: -amount } })),
});

const be = (who: Selector, name: string): Terms => ({
  needs: [{ type: 'count', of: { ...VISITOR, ...who }, atLeast: 1, label: `Be ${name}` }],
});

/** Nothing if the task names something that the scenario does not have. */
const termsOf = (context: Context, task: Task): Terms | undefined => {
  const { file, catalogue, directory } = context;
  switch (task.type) {
    case 'level':
      return { needs: [atLeast(task.level, 'level', VISITOR, `Reach level ${task.level}`)] };
    case 'skills':
      return {
        needs: amounts(SKILLS, task.skills).map(([name, rank]) =>
          atLeast(rank, `skills.${name}`, VISITOR, `Have ${rank} ${name}`),
        ),
      };
    case 'defeat': {
      const target = directory.foe(task.tag);
      return target && { needs: [defeat(context, target)] };
    }
    case 'artifacts': {
      const wanted = totals(task.artifacts.flatMap((id) => needed(catalogue.pieces(id))));
      return wanted && bringArtifacts(wanted);
    }
    case 'creatures': {
      const wanted = totals(
        task.creatures.map(({ creature, count }) => [catalogue.creature(creature), count]),
      );
      return wanted && bringCreatures(wanted);
    }
    case 'resources':
      return bringResources(amounts(RESOURCES, task.resources).filter(([, amount]) => amount > 0));
    case 'be-hero': {
      const hero = directory.hero(task.hero);
      return hero && be({ id: directory.refer(hero) }, titleOf(hero));
    }
    case 'be-player': {
      const player = playerName(file, task.player);
      return player === undefined ? undefined : be({ owner: { player } }, player);
    }
  }
};

/** A quest as the `requires` and `takes` of a site. The map maker's own words for it are the label. */
export const questKeys = (
  context: Context,
  { task, lastDay, proposal = '', reminder = '' }: Quest,
): { readonly requires: Condition; readonly takes?: ReadonlyArray<Effect> } => {
  if (task === undefined) return { requires: never('There is no quest to do') };

  const terms = termsOf(context, task);
  context.omissions.lack('Reminders of a quest', reminder !== '');
  context.omissions.note('Quests for something that the scenario lacks', 'can never be done', !terms);
  if (terms === undefined)
    return { requires: never(proposal === '' ? 'The quest cannot be done' : proposal) };

  const deadline: ReadonlyArray<Condition> =
    lastDay === undefined ? [] : [{ type: 'day', atMost: bounded(lastDay), label: `Come by day ${lastDay}` }];
  const parts = [...terms.needs, ...deadline];
  const whole: Condition = { type: 'all', of: parts, ...(proposal !== '' && { label: proposal }) };
  return {
    requires: parts.length === 1 && proposal === '' ? (parts[0] ?? whole) : whole,
    takes: terms.takes,
  };
};
