import { named } from '../../../base/json';
import { guarded, herd } from '../convert/common';
import { type Body, body, type Context, stated } from '../convert/context';
import { amounts, bounded, effects, sourceOf, troops } from '../convert/effects';
import type { Placed } from '../convert/layout';
import { audience, playerName } from '../convert/players';
import type { Monster, Trap } from '../parse/details';
import type { Reward } from '../parse/goods';
import type { Quest, Task } from '../parse/quest';
import { hasRules } from '../tables/classes';
import { heroKey, skillName, spellName } from '../tables/ids';
import { kebab, RESOURCES, SKILLS } from '../tables/names';

const MOODS = ['compliant', 'friendly', 'aggressive', 'hostile', 'savage'];

/** The classes whose subclass says which kind it is. Any other's kind is its name. */
// prettier-ignore
const BY_SUBCLASS = {
  Cartographer: ['cartographer-water', 'cartographer-land', 'cartographer-underground'],
  'Creature Bank': [
    'cyclops-stockpile', 'dwarven-treasury', 'griffin-conservatory', 'imp-cache', 'medusa-stores', 'naga-bank',
    'dragon-fly-hive',
  ],
};

/** An object that needs no more than its kind, if the original has a rule for it. */
export const plain = ({ name, class: sort, subclass }: Placed): Body | undefined => {
  const kind = (named(BY_SUBCLASS, name) ?? { [subclass]: kebab(name) })[subclass];
  return kind === undefined || !hasRules(sort) ? undefined : body(kind);
};

export const monster = (context: Context, object: Placed, details: Monster): Body =>
  body('monster', {
    ...herd(context, object, details),
    mood: MOODS[details.disposition],
    neverFlees: details.flees ? undefined : true,
    message: details.message,
    gives: effects(context, details.reward),
  });

export const event = (context: Context, object: Placed, details: Trap): Body => ({
  ...body('event', guarded(context, details.guard)),
  ...(audience(context.file, details.players, true, details.computers) ?? { for: { players: [] } }),
  gives: effects(context, details.reward, sourceOf(object)),
  vanishes: details.once,
});

export const scholar = (teaches: number | undefined, subject: number): Body => {
  const skill = SKILLS[subject];
  const lessons = [
    { gives: skill && [{ type: 'skill', skill, amount: 1 }] },
    { skills: [skillName(subject) ?? []].flat() },
    { spell: spellName(subject) },
  ];
  return body('scholar', lessons[teaches ?? -1]);
};

/** Nothing if the task names something that the scenario does not have. */
const taskKeys = (context: Context, task: Task): object | undefined => {
  const { file, catalogue, directory } = context;
  const naming = (key: string, name: string | undefined): object | undefined =>
    name === undefined ? undefined : { [key]: name };
  switch (task.type) {
    case 'level':
      return { level: Math.max(1, bounded(task.level)) };
    case 'skills':
      return { skills: Object.fromEntries(amounts(SKILLS, task.skills)) };
    case 'defeat': {
      const target = directory.foe(task.tag);
      return naming('defeat', target && directory.refer(target));
    }
    case 'artifacts': {
      const artifacts = task.artifacts.flatMap((id) => catalogue.pieces(id));
      return artifacts.length < task.artifacts.length ? undefined : { artifacts };
    }
    case 'creatures': {
      const creatures = troops(context, task.creatures);
      return creatures.length < task.creatures.filter(({ count }) => count > 0).length
        ? undefined
        : { creatures };
    }
    case 'resources':
      return {
        resources: Object.fromEntries(amounts(RESOURCES, task.resources).filter(([, amount]) => amount > 0)),
      };
    case 'be-hero':
      return naming('hero', heroKey(task.hero));
    case 'be-player':
      return naming('player', playerName(file, task.player));
  }
};

export const questGiver = (
  context: Context,
  object: Placed,
  { task, lastDay, ...words }: Quest,
  reward: Reward,
): Body => {
  const keys = task && taskKeys(context, task);
  context.omissions.note(
    'Quests for something that the scenario lacks',
    'can never be done',
    task !== undefined && !keys,
  );
  return body(kebab(object.name), {
    quest: keys && { ...keys, ...stated({ lastDay: lastDay && bounded(lastDay), ...words }) },
    gives: effects(context, reward, sourceOf(object)),
  });
};
