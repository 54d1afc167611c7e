import type { Step } from '..';
import { classicContentOf, troopsOf } from '../analysis/goods';
import { figure, listed, nameOf, pointTo } from '../analysis/words';
import { hero, monster, town } from '../classic';
import { type GameObject, getObject } from '../conditions';
import type { Adventure, AdventureGame, AdventureState } from '../map';

type Event = Step<AdventureGame>['events'][number];
type Of<Type extends Event['type']> = Extract<Event, { readonly type: Type }>;

/** Something that a player did, which is worth a line of the account. */
export interface Deed {
  readonly player: string;
  readonly text: string;
}

/** The two sides of a battle, as they were before it. */
interface Fight {
  readonly attacker: GameObject;
  readonly defender: GameObject;
}

const headcount = (rules: Adventure, object: GameObject | undefined): number =>
  object?.erased === null ? troopsOf(rules, object).reduce((total, { count }) => total + count, 0) : 0;

const title = (object: GameObject): string =>
  nameOf(object) ?? (hero.is(object) ? 'a hero' : pointTo(object));

const foe = (state: AdventureState, object: GameObject): string => {
  const content = classicContentOf(state);
  if (content && monster.is(object)) {
    const { creature, count } = object.props;
    return `${figure(count)} x ${content.creatures[creature]?.name ?? creature}`;
  }
  if (!hero.is(object)) return `the guards of ${title(object)}`;
  return object.owner === null ? title(object) : `${title(object)} of ${object.owner}`;
};

const battle = (
  rules: Adventure,
  state: AdventureState,
  { attacker, defender }: Fight,
  end: Of<'battle-ended'>,
): string => {
  const [own, other] = [title(attacker), foe(state, defender)];
  if (end.winner === null) return `${own} fights ${other} to a standstill`;
  if (end.winner !== 'attacker') return `${own} attacks ${other} and ${end.retreated ? 'retreats' : 'falls'}`;

  const before = headcount(rules, attacker);
  const lost = before - headcount(rules, getObject(state.objects, attacker.id));
  const price = lost > 0 ? `, losing ${figure(lost)} of ${figure(before)}` : ' without loss';
  return `${own} ${end.retreated ? 'routs' : 'beats'} ${other}${price}`;
};

const capture = (before: AdventureState, { object, owner }: Of<'captured'>): ReadonlyArray<Deed> => {
  const prize = getObject(before.objects, object);
  if (owner === null || !town.is(prize)) return [];

  const loser = prize.owner === null || prize.owner === owner ? '' : ` from ${prize.owner}`;
  return [{ player: owner, text: `takes ${title(prize)}${loser}` }];
};

/** Artifacts and keys. An artifact that one hero only hands to another is no news. */
const finds = (events: ReadonlyArray<Event>): ReadonlyArray<Deed> => {
  const changes = events.filter((event) => event.type === 'changed');
  const gains = new Map<string, string[]>();
  for (const { player, property, amount } of changes) {
    const [, table, name] = /^(artifacts|keys)\.(.*)$/s.exec(property) ?? [];
    if (player === null || name === undefined || amount < 0) continue;
    if (changes.some((other) => other.player === player && other.property === property && other.amount < 0))
      continue;
    gains.set(player, [...(gains.get(player) ?? []), `the ${name}${table === 'keys' ? ' key' : ''}`]);
  }
  return [...gains].map(([player, things]) => ({ player, text: `gains ${listed(things)}` }));
};

/** Picks the deeds out of a game's steps, which it must be given in order, each with the state before it. */
export const chronicler = (
  rules: Adventure,
): ((before: AdventureState, step: Step<AdventureGame>) => ReadonlyArray<Deed>) => {
  let fight: Fight | undefined;
  const deedsOf = (before: AdventureState, after: AdventureState, event: Event): ReadonlyArray<Deed> => {
    switch (event.type) {
      case 'battle-started': {
        const [attacker, defender] = [event.attacker, event.defender].map((id) =>
          getObject(before.objects, id),
        );
        fight = attacker && defender && { attacker, defender };
        return [];
      }
      case 'battle-ended':
        return fight?.attacker.owner
          ? [{ player: fight.attacker.owner, text: battle(rules, after, fight, event) }]
          : [];
      case 'captured':
        return capture(before, event);
      case 'eliminated':
        return [{ player: event.player, text: `is out: ${event.reason}` }];
      default:
        return [];
    }
  };
  return (before, { table, events }) => [
    ...events.flatMap((event) => deedsOf(before, table.state, event)),
    ...finds(events),
  ];
};
