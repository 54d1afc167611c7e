import { appliesTo, type GameObject, type Player } from '../conditions';
import type { Position } from '../grid';
import { site } from '../map';
import type { Passability } from './passability';
import { classicContentOf, goodsIn, goodsOf, includes } from './goods';
import { whyImpossible, type Reach } from './feasibility';

/** Players who can meet, and so open doors and bring goods for each other, with all that they can come by. */
export interface Group extends Reach {
  readonly players: ReadonlyArray<Player>;
  /** The cells that they could stand on. */
  readonly walked: Uint8Array;
}

/** After so many rounds of opening doors, the rest are taken to open, which keeps the search linear. */
const MOST_ROUNDS = 64;

/** Where a player sets out from: a hero, or a town in which to hire one. */
const isHome = (map: Passability, object: GameObject): object is GameObject & { readonly at: Position } =>
  object.at !== null && (map.isMobile(object) || object.kind === 'town');

const explore = (map: Passability, players: ReadonlyArray<Player>, exists: Reach['exists']): Group => {
  const content = classicContentOf(map.state);
  const events = map.state.setting.events.filter((event) => players.some((one) => appliesTo(event.for, one)));
  const goods = new Set(
    goodsIn(
      map.rules,
      events.flatMap(({ gives }) => gives),
    ),
  );
  const [met, walked] = [new Uint8Array(map.size), new Uint8Array(map.size)];
  const group: Group = {
    map,
    players,
    walked,
    exists,
    reaches: (cell) => met[cell] === 1,
    gets: (name) => includes(goods, name),
  };

  const frontier: number[] = [];
  const arrivals: Array<ReadonlyArray<number>> = [];
  const networks = new Set<ReadonlyArray<number>>();
  let locked: GameObject[] = [];

  const isLocked = (object: GameObject): boolean => {
    if (!site.is(object)) return false;
    const { requires, for: audience } = object.props;
    return !players.some(
      (one) => appliesTo(audience, one) && !(requires && whyImpossible(group, one.name, requires)),
    );
  };
  const isBarrier = (object: GameObject): boolean =>
    site.is(object) && object.props.entry !== 'onto' && !object.props.hidden && !map.removable.has(object.id);

  const stand = (cell: number): void => {
    if (walked[cell] === 0) frontier.push(cell);
    walked[cell] = 1;
  };
  const use = (object: GameObject): void => {
    for (const name of goodsOf(map.rules, content, object)) goods.add(name);
    const exits = map.exitsOf(object);
    if (networks.has(exits)) return;
    networks.add(exits);
    arrivals.push(exits);
  };
  const isNew = (cell: number): boolean => met[cell] === 0;
  const meet = (cell: number): void => {
    if (met[cell] === 1) return;
    met[cell] = 1;

    let isOpen = map.isFooting(cell);
    for (const object of map.objectsOn(cell)) {
      const isShut = isLocked(object);
      if (isShut) locked.push(object);
      else use(object);
      if (isShut && isBarrier(object)) isOpen = false;
    }
    if (isOpen) stand(cell);
  };
  const land = (cell: number): void => {
    meet(cell);
    stand(cell);
  };

  for (const object of map.objects) {
    if (!players.some(({ name }) => name === object.owner)) continue;
    use(object);
    if (isHome(map, object)) land(map.cellOf(object.at));
  }

  for (let round = 1; ; round++) {
    while (frontier.length + arrivals.length > 0) {
      arrivals.pop()?.forEach(land);
      const cell = frontier.pop();
      if (cell !== undefined) map.stepFrom(cell, isNew, meet);
    }
    const opened = new Set(locked.filter((object) => round > MOST_ROUNDS || !isLocked(object)));
    if (opened.size === 0) return group;

    locked = locked.filter((object) => !opened.has(object));
    for (const object of opened) {
      use(object);
      if (object.at && map.isFooting(map.cellOf(object.at))) stand(map.cellOf(object.at));
    }
  }
};

const doMeet = (a: Group, b: Group): boolean => a.walked.some((step, cell) => step === 1 && b.reaches(cell));

/** Whoever owns a hero or a town that a group can come to. */
const hostsOf = ({ map, reaches }: Group): ReadonlySet<string | null> =>
  new Set(
    map.objects.flatMap((object) =>
      isHome(map, object) && reaches(map.cellOf(object.at)) ? [object.owner] : [],
    ),
  );

/** Sorts the players into groups that can never meet. Most maps have one, which takes two searches. */
export const groupsOf = (map: Passability, exists: Reach['exists']): ReadonlyArray<Group> => {
  const { players } = map.state;
  const widen = (others: ReadonlyArray<Group>, members: ReadonlyArray<Player>): ReadonlyArray<Group> => {
    const group = explore(map, members, exists);
    const hosts = hostsOf(group);
    const met = others.filter((other) => doMeet(group, other));
    const known = [
      ...members,
      ...met.flatMap((other) => other.players),
      ...players.filter(({ name }) => hosts.has(name)),
    ];
    const wider = players.filter(({ team }) => known.some((other) => other.team === team));
    if (wider.length === members.length) return [...others, group];
    return widen(
      others.filter((other) => !met.includes(other)),
      wider,
    );
  };
  return players.reduce<ReadonlyArray<Group>>(
    (groups, player) =>
      groups.some((group) => group.players.includes(player)) ? groups : widen(groups, [player]),
    [],
  );
};
