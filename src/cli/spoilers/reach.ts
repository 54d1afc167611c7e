import { contentOf } from '../../classic';
import { appliesTo, type GameObject, type Player } from '../../conditions';
import type { Position } from '../../grid';
import { site } from '../../map';
import type { Atlas } from './atlas';
import { goodsIn, goodsOf } from './goods';
import { hindrance, type Means } from './hindrance';

/** Players who can meet, and so open doors and bring goods for each other, with all that they can come by. */
export interface Circle extends Means {
  readonly players: ReadonlyArray<Player>;
  /** The cells that they could stand on. */
  readonly walked: Uint8Array;
}

/** After so many rounds of opening doors, the rest are taken to open, which keeps the search linear. */
const MOST_ROUNDS = 64;

/** Where a player sets out from: a hero, or a town in which to hire one. */
const isHome = (object: GameObject): object is GameObject & { readonly at: Position } =>
  object.at !== null && (object.kind === 'hero' || object.kind === 'town');

const explore = (atlas: Atlas, players: ReadonlyArray<Player>, exists: Means['exists']): Circle => {
  const content = contentOf(atlas.state);
  const events = atlas.state.setting.events.filter((event) =>
    players.some((one) => appliesTo(event.for, one)),
  );
  const goods = new Set(goodsIn(events.flatMap(({ gives }) => gives)));
  const [met, walked] = [new Uint8Array(atlas.size), new Uint8Array(atlas.size)];
  const circle: Circle = {
    atlas,
    players,
    walked,
    exists,
    reaches: (cell) => met[cell] === 1,
    gets: (name) => goods.has(name),
  };

  const frontier: number[] = [];
  const arrivals: Array<ReadonlyArray<number>> = [];
  const networks = new Set<ReadonlyArray<number>>();
  let locked: GameObject[] = [];

  const isLocked = (object: GameObject): boolean => {
    if (!site.is(object)) return false;
    const { requires, for: audience } = object.props;
    return !players.some(
      (one) => appliesTo(audience, one) && !(requires && hindrance(circle, one.name, requires)),
    );
  };
  const isBarrier = (object: GameObject): boolean =>
    site.is(object) &&
    object.props.entry !== 'onto' &&
    !object.props.hidden &&
    !atlas.removable.has(object.id);

  const stand = (cell: number): void => {
    if (walked[cell] === 0) frontier.push(cell);
    walked[cell] = 1;
  };
  const use = (object: GameObject): void => {
    for (const name of goodsOf(content, object)) goods.add(name);
    const exits = atlas.exitsOf(object);
    if (networks.has(exits)) return;
    networks.add(exits);
    arrivals.push(exits);
  };
  const meet = (cell: number): void => {
    if (met[cell] === 1) return;
    met[cell] = 1;

    let isOpen = atlas.isFooting(cell);
    for (const object of atlas.objectsOn(cell)) {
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

  for (const object of atlas.objects) {
    if (!players.some(({ name }) => name === object.owner)) continue;
    use(object);
    if (isHome(object)) land(atlas.cellOf(object.at));
  }

  for (let round = 1; ; round++) {
    while (frontier.length + arrivals.length > 0) {
      arrivals.pop()?.forEach(land);
      const cell = frontier.pop();
      if (cell !== undefined) atlas.stepFrom(cell, meet);
    }
    const opened = new Set(locked.filter((object) => round > MOST_ROUNDS || !isLocked(object)));
    if (opened.size === 0) return circle;

    locked = locked.filter((object) => !opened.has(object));
    for (const object of opened) {
      use(object);
      if (object.at && atlas.isFooting(atlas.cellOf(object.at))) stand(atlas.cellOf(object.at));
    }
  }
};

const doMeet = (a: Circle, b: Circle): boolean =>
  a.walked.some((step, cell) => step === 1 && b.reaches(cell));

/** Whoever owns a hero or a town that a circle can come to. */
const hostsOf = ({ atlas, reaches }: Circle): ReadonlySet<string | null> =>
  new Set(
    atlas.objects.flatMap((object) =>
      isHome(object) && reaches(atlas.cellOf(object.at)) ? [object.owner] : [],
    ),
  );

/** Sorts the players into circles that can never meet. Most maps have one, which takes two searches. */
export const circlesOf = (atlas: Atlas, exists: Means['exists']): ReadonlyArray<Circle> => {
  const { players } = atlas.state;
  const widen = (others: ReadonlyArray<Circle>, members: ReadonlyArray<Player>): ReadonlyArray<Circle> => {
    const circle = explore(atlas, members, exists);
    const hosts = hostsOf(circle);
    const met = others.filter((other) => doMeet(circle, other));
    const known = [
      ...members,
      ...met.flatMap((other) => other.players),
      ...players.filter(({ name }) => hosts.has(name)),
    ];
    const wider = players.filter(({ team }) => known.some((other) => other.team === team));
    if (wider.length === members.length) return [...others, circle];
    return widen(
      others.filter((other) => !met.includes(other)),
      wider,
    );
  };
  return players.reduce<ReadonlyArray<Circle>>(
    (circles, player) =>
      circles.some((circle) => circle.players.includes(player)) ? circles : widen(circles, [player]),
    [],
  );
};
