import type { Library, Recorded } from '../game';
import { realm, TOUR } from './scenarios';
import { idly, mixed, type Policy, Session, wildly, wisely } from './session';

const isBusy = (game: Session, seat: string) => Boolean(game.view(seat).battle ?? game.view(seat).choice);

export const fighting: Policy = (game, seat) => (isBusy(game, seat) ? wisely : idly)(game, seat);

const heroOf = (game: Session, seat: string) =>
  game.view(seat).objects.find(({ kind, owner }: Recorded) => kind === 'hero' && owner === seat).id;

/** Sends one of red's heroes to a cell, over as many days as it takes. The others stand still. */
export const march = (game: Session, hero: string, to: object, fight = fighting) => {
  const isFree = () => game.engine.toAct(game.table)[0] === 'red' && !isBusy(game, 'red');
  const isThere = (at: Recorded) =>
    JSON.stringify([at?.x, at?.y, at?.z]) === JSON.stringify(Object.values(to));
  for (let tries = 0; tries < 8 && !game.isOver; tries++) {
    const move = { type: 'move', hero, to };
    const tried = game.engine.act(game.table, 'red', move);
    if (
      game.library.isLeft(tried) &&
      !tried.left.code.includes('point') &&
      !tried.left.code.includes('movement')
    )
      return;

    const hosts = game.view('red').objects.filter(({ at }: Recorded) => isThere(at));
    const events = game.act('red', game.library.isLeft(tried) ? { type: 'end-turn' } : move);
    game.play(fight, 2000, isFree);
    if (events.some(({ host, defender }) => hosts.some(({ id }: Recorded) => id === (host ?? defender))))
      return;
  }
};

const lively = mixed(wisely, wisely, wisely, wildly('retreat', 'end-turn', 'dismiss'));

const tour = (library: Library, topology: string, fog: boolean) => {
  const name = `a tour of the realm on ${topology}`;
  const game = new Session(library, { name, scenario: realm(topology), options: { seed: name, fog } });
  const [hero, ally] = [heroOf(game, 'red'), heroOf(game, 'tan')];
  const orders = [
    { type: 'build', town: 'home', building: 'dwelling-2' },
    { type: 'recruit', from: 'home', to: hero, creature: 'bowman', count: 5 },
    { type: 'upgrade', object: hero, slot: 0 },
    { type: 'transfer', from: hero, to: 'home', slot: 0, count: 4, into: 3 },
    { type: 'dismiss', object: 'home', slot: 0 },
    { type: 'wear', hero, artifact: 'iron-blade' },
    { type: 'station', town: 'home' },
    { type: 'hire', town: 'home' },
    { type: 'station', town: 'home' },
    {
      type: 'move',
      hero,
      to: { x: 2, y: 1 },
      via: [
        { x: 1, y: 2 },
        { x: 1, y: 3 },
        { x: 1, y: 2 },
      ],
    },
    { type: 'hand-over', from: hero, to: ally, artifact: 'oak-shield' },
    { type: 'transfer', from: hero, to: ally, slot: 0, count: 2 },
  ];
  // Not every order is possible on every topology. The test proves that each was taken somewhere.
  for (const order of orders)
    if (!library.isLeft(game.engine.act(game.table, 'red', order))) game.act('red', order);

  for (const { at } of [...TOUR, { at: { x: 3, y: 11, z: 0 } }, { at: { x: 2, y: 9, z: 0 } }]) {
    march(game, hero, at);
    const again = { type: 'visit', hero };
    if (at.y === 0 && !library.isLeft(game.engine.act(game.table, 'red', again))) game.act('red', again);
  }
  return game.play(lively, 100).resign('concede');
};

const scramble = (library: Library, topology: string, fog: boolean, policy: Policy) => {
  const name = `a scramble for the realm on ${topology}`;
  const game = new Session(library, { name, scenario: realm(topology), options: { seed: name, fog } });
  return game.play(policy, 200).resign('time-out');
};

export const adventures = (library: Library, shipped: Record<string, unknown>): Session[] => [
  tour(library, 'square8', true),
  tour(library, 'hex-odd-r', false),
  scramble(library, 'square8', false, mixed(wisely, wildly())),
  scramble(library, 'square4', true, wisely),
  scramble(library, 'hex-even-r', true, lively),
  scramble(library, 'hex-odd-q', true, mixed(wisely, wildly())),
  scramble(library, 'hex-even-q', false, lively),
  ...Object.entries(shipped).map(([name, scenario]) =>
    new Session(library, { name, scenario }).play(wisely, 250).resign('leave'),
  ),
];
