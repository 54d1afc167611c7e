import type { Step } from '..';
import type { Army } from '../battle';
import { classic, type ClassicGame, contentOf, hero, monster, town } from '../classic';
import { type GameObject, getObject } from '../conditions';
import type { AdventureState } from '../map';
import { figure, listed, nameOf, pointTo } from './words';

type Event = Step<ClassicGame>['events'][number];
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

/** The troops of an object of any kind. */
export const troopsOf = ({ kind, props }: GameObject): Army =>
  classic.rules.kinds.find(({ name }) => name === kind)?.troops?.of(props) ?? [];

const headcount = (object: GameObject | undefined): number =>
  object?.erased === null ? troopsOf(object).reduce((total, { count }) => total + count, 0) : 0;

const title = (object: GameObject): string =>
  nameOf(object) ?? (hero.is(object) ? 'a hero' : pointTo(object));

const foe = (state: AdventureState, object: GameObject): string => {
  if (monster.is(object)) {
    const { creature, count } = object.props;
    return `${figure(count)} x ${contentOf(state).creatures[creature]?.name ?? creature}`;
  }
  if (!hero.is(object)) return `the guards of ${title(object)}`;
  return object.owner === null ? title(object) : `${title(object)} of ${object.owner}`;
};

const battle = (state: AdventureState, { attacker, defender }: Fight, end: Of<'battle-ended'>): string => {
  const [own, other] = [title(attacker), foe(state, defender)];
  if (end.winner === null) return `${own} fights ${other} to a standstill`;
  if (end.winner !== 'attacker') return `${own} attacks ${other} and ${end.retreated ? 'retreats' : 'falls'}`;

  const before = headcount(attacker);
  const lost = before - headcount(getObject(state.objects, attacker.id));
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
export const chronicler = (): ((before: AdventureState, step: Step<ClassicGame>) => ReadonlyArray<Deed>) => {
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
          ? [{ player: fight.attacker.owner, text: battle(after, fight, event) }]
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
