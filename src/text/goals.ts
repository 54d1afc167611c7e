import { named } from '../base/json';
import type { Condition, Selector } from '../conditions';
import { partsOf } from '../conditions/condition';
import { plainly } from '../conditions/describe';
import { boundsOf, isMet } from '../conditions/gauge';
import { rulesOf } from '../map/rulebook';
import { splitProperty } from '../object/property';
import { idiomOf, ownLabel, titleIn } from './labels';
import { type Said, said } from './said';
import { amountOf, isNamed, type Noun, nounOf, type Subject, thingsOf } from './subject';

type Of<Type extends Condition['type']> = Extract<Condition, { readonly type: Type }>;

/** A statement about one object, for bounds that can only ask whether it is so or not. */
const whether = (condition: Of<'count' | 'erased'>, yes: Said, no: Said): Said => {
  const [without, within] = [0, 1].map((value) => isMet({ value, ...boundsOf(condition) }));
  if (without === within) return within ? said('goal.always') : said('goal.never');
  return within ? yes : no;
};

const counted = (subject: Subject, condition: Of<'count'>): Said => {
  const { owner, ...rest } = condition.of;
  const { amount, count } = amountOf(condition);
  if (rest.kind === 'player' && owner === 'enemy' && count === 0)
    return said('goal.no-enemy', { ...nounOf(subject, 'team') });

  const things = thingsOf(subject, rest, isNamed(rest) ? 1 : count);
  const holder = owner && nounOf(subject, owner);
  if (!isNamed(rest))
    return holder
      ? said('goal.owns', { ...holder, amount, things, count })
      : said('goal.count', { amount, things, count });

  if (holder && rest.at && count === 1 && condition.atMost === undefined)
    return said('goal.escorted', {
      ...holder,
      things: thingsOf(subject, { ...rest, at: undefined }, 1),
      at: { ...rest.at },
    });
  return holder
    ? whether(condition, said('goal.holds', { ...holder, things }), said('goal.lacks', { ...holder, things }))
    : whether(condition, said('goal.present', { things }), said('goal.absent', { things }));
};

const erased = (subject: Subject, condition: Of<'erased'>): Said => {
  const { amount, count } = amountOf(condition);
  const things = thingsOf(subject, condition.of, count);
  const victor = condition.by && nounOf(subject, condition.by);
  if (!isNamed(condition.of))
    return victor
      ? said('goal.defeated-some', { ...victor, amount, things, count })
      : said('goal.gone-some', { amount, things, count });

  const goal = victor ? said('goal.defeated', { ...victor, things }) : said('goal.gone', { things });
  return whether(condition, goal, said('goal.not', { goal }));
};

/** The kinds that between them hold all that a player has under each head of a property. */
const KEEPERS = { artifacts: ['hero'], buildings: ['town'], army: ['hero', 'town'] };

/** Who has a property. "You have the Grail" is plainer than "heroes held by you have the Grail". */
const holderOf = (subject: Subject, of: Selector, head: string): Noun => {
  const { kind = [], owner, id, tag, at, visitor } = of;
  const kinds = [kind].flat();
  const isWhole = kind === 'player' || named(KEEPERS, head)?.every((keeper) => kinds.includes(keeper));
  if (owner && isWhole && [id, tag, at, visitor].every((part) => part === undefined))
    return nounOf(subject, owner);

  return { who: thingsOf(subject, of, isNamed(of) ? 1 : 2), person: isNamed(of) ? 'one' : 'many' };
};

const summed = (subject: Subject, condition: Of<'sum'>): Said => {
  const { property } = condition;
  const [head, rest] = splitProperty(property);
  const holder = holderOf(subject, condition.of, head);
  const { amount, count } = amountOf(condition);
  const isSingle = count === 1 && condition.atMost === undefined && rest !== undefined;
  if (!isSingle || !['artifacts', 'buildings', 'keys'].includes(head))
    return said('goal.sum', { ...holder, amount, count, property, head });

  const { owner, id, at, tag } = condition.of;
  const doer = owner && tag === undefined ? nounOf(subject, owner) : undefined;
  if (doer && head === 'buildings' && at === undefined)
    return id === undefined
      ? said('goal.built', { ...doer, property })
      : said('goal.built-in', { ...doer, property, things: thingsOf(subject, { id }, 1) });
  return doer && head === 'artifacts' && at && id === undefined
    ? said('goal.brought', { ...doer, property, at: subject.title ?? { ...at } })
    : said('goal.has', { ...holder, property });
};

const every = (subject: Subject, { of, is: { owner, ...rest } }: Of<'every'>): Said => {
  const things = thingsOf(subject, of, 1);
  const isOwnership = Object.values<unknown>(rest).every((part) => part === undefined);
  return owner && isOwnership && !isNamed(of)
    ? said('goal.holds-every', { ...nounOf(subject, owner), things })
    : said('goal.every', { things, others: thingsOf(subject, { ...rest, owner }, 2) });
};

const day = (condition: Of<'day'>): Said => {
  const { atLeast: first, atMost: last } = boundsOf(condition);
  if (last === undefined) return said('goal.day-from', { day: first ?? 1 });
  if (first === undefined) return said('goal.day-until', { day: last });
  return first === last ? said('goal.day', { day: last }) : said('goal.day-between', { first, last });
};

const custom = ({ scene: { chart } }: Subject, { name, args = null }: Of<'custom'>): Said => {
  const atom = chart && named(rulesOf(chart).atoms ?? {}, name);
  return said('goal.custom', {
    atom: { key: `atom.${name}`, args: { value: args }, text: atom?.describe(args) ?? name },
  });
};

const leavesOf = (condition: Condition): Condition[] =>
  partsOf(condition).length === 0 ? [condition] : partsOf(condition).flatMap(leavesOf);

/** A well-known label, said by its key. */
const idiom = (subject: Subject, condition: Condition): Said | undefined => {
  const key = idiomOf(condition);
  const self = nounOf(subject, 'self');
  const [id] = leavesOf(condition).flatMap((leaf) => (leaf.type === 'count' ? (leaf.of.id ?? []) : []));
  if (key === 'goal.lost' && id !== undefined)
    return said('goal.lost', { ...self, things: thingsOf(subject, { id }, 1) });

  if (condition.type === 'day' && key === 'goal.survived')
    return said('goal.survived', { ...self, day: condition.atLeast ?? 1 });
  if (condition.type === 'day' && key === 'goal.day-over')
    return said('goal.day-over', { day: (condition.atLeast ?? 1) - 1 });
  if (condition.type === 'heldFor' && key === 'goal.townless')
    return said('goal.townless', { ...self, count: condition.count });
  if (condition.type === 'sum' && key === 'goal.unvisited') {
    const since = /battle$|today$|week$/.exec(condition.label ?? '')?.[0] ?? 'game';
    return said('goal.unvisited', { site: condition.property.replace('recent.visits.', ''), since });
  }
  if (condition.type !== 'any' || condition.of.length > 0) return undefined;

  // Nobody meets it, so the label is all that there is.
  const [, level, hero] = /^(?:reach level (\d+)|be (.+))$/.exec(condition.label ?? '') ?? [];
  if (level !== undefined) return said('site.needs.level', { level: Number(level) });
  if (hero !== undefined) return said('site.needs.hero', { hero });
  if (key === 'site.needs.quest') return said('site.needs.quest');
  if (key === 'site.needs.room') return said('site.needs.room');
  return key === 'site.needs.mana' ? said('site.needs.mana') : undefined;
};

const statement = (subject: Subject, condition: Condition): Said => {
  const goals = partsOf(condition).map((part) => {
    const goal = goalOf(subject, part);
    return ['goal.all', 'goal.any', 'goal.some'].includes(goal.key) ? said('goal.bracketed', { goal }) : goal;
  });
  const [goal] = goals;

  switch (condition.type) {
    case 'count':
      return counted(subject, condition);
    case 'sum':
      return summed(subject, condition);
    case 'every':
      return every(subject, condition);
    case 'erased':
      return erased(subject, condition);
    case 'day':
      return day(condition);
    case 'custom':
      return custom(subject, condition);
    case 'all':
      return goals.length > 1 ? said('goal.all', { goals }) : (goal ?? said('goal.always'));
    case 'any':
      return goals.length > 1 ? said('goal.any', { goals }) : (goal ?? said('goal.never'));
    case 'atLeast':
      return said('goal.some', { count: condition.count, goals });
    case 'not':
      return said('goal.not', { goal: goals });
    case 'heldFor':
      return said('goal.held', { goal: goals, count: condition.count, unit: condition.unit });
  }
};

/** A condition as a clause. A map maker's label is addressed to its subject, so nobody else is shown it. */
export const goalOf = (whose: Subject, condition: Condition): Said => {
  const subject = { ...whose, title: titleIn(condition) ?? whose.title };
  const known = idiom(subject, condition);
  if (known) return known;

  const text = subject.player === subject.scene.seat ? ownLabel(condition) : undefined;
  return text === undefined
    ? statement(subject, plainly({ ...condition, label: undefined }))
    : said('text', { text });
};
