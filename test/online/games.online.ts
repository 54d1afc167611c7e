import { randomInt } from 'node:crypto';
import { classic, type ClassicGame, type ClassicView } from 'tilemarch/classic';
import * as G from 'tilemarch/grid';
import { expect, test } from 'vitest';
import { unitIn } from '../../examples/skirmish/field';
import { type Skirmish, skirmish } from '../../examples/skirmish/skirmish';
import { RECRUITS } from '../../examples/skirmish/units';
import field from './field.json';
import { playThroughCrash } from './match';

/** Red marches east until it meets blue, who waits. Then both shoot. */
const marchAndShoot = (view: ClassicView): ClassicGame['action'] => {
  const legal = classic.board.legal(view);
  const ofType = (type: string) => legal.find((action) => action.type === type);
  if (view.battle !== null) return ofType('shoot') ?? ofType('strike') ?? { type: 'defend' };

  const at = view.objects.find(({ id, owner }) => id === 'ada' && owner === view.seat)?.at;
  const east = legal.find(
    (action) => action.type === 'move' && at && action.to.x > at.x && action.to.y === at.y,
  );
  return ofType('choose') ?? east ?? { type: 'end-turn' };
};

test('classic is played to its end, though a process is killed in mid-battle', async () => {
  const end = await playThroughCrash<ClassicGame>({
    rules: classic,
    seats: ['red', 'blue'],
    choose: marchAndShoot,
    isFighting: ({ battle }) => battle !== null,
    secrets: (viewer) => [
      'unexplored-hoard',
      ...field.players.filter(({ name }) => name !== viewer).map(({ resources }) => String(resources.gold)),
    ],
  });
  expect(end.outcome?.winners).toHaveLength(1);
});

/** Armies keep to their own end, and bring on reserves, for long enough that the game outlasts the crash. */
const musterThenCharge = () => {
  let turns = 0;
  return (view: Skirmish['view']): Skirmish['action'] => {
    const legal = skirmish.board.legal(view);
    const leader = legal.filter((action) => action.type === 'place' && action.unit === 'marshal');
    const ready = legal.filter(({ type }) => type === 'ready');
    const drops = view.stage === 'play' && turns++ < 8 ? legal.filter(({ type }) => type === 'drop') : [];
    const choices = [ready, leader, drops, legal].find(({ length }) => length > 0)!;
    return choices[randomInt(choices.length)]!;
  };
};

/** The kinds of unit that a seat's own view gives a viewer the right to hear of. */
const kindsKnown = (viewer: string | null, view: Skirmish['view']): ReadonlyArray<string | null> => {
  if (view.stage === 'draft') return view.seat === viewer ? view.candidates : [];
  if (view.stage === 'placement') return [];

  const cells = G.toLevels(view.field).flat(2);
  const units = [...view.fallen, ...cells.map((cell) => cell && unitIn(cell))];
  return units.flatMap((unit) => (unit?.revealed ? [unit.kind] : []));
};

test('skirmish is played to its end, though a process is killed in the middle', async () => {
  const known = new Map<string | null, Set<string | null>>();
  const end = await playThroughCrash<Skirmish>({
    rules: skirmish,
    seats: ['south', 'north'],
    choose: musterThenCharge(),
    isFighting: ({ stage }) => stage === 'play',
    secrets: (viewer, views) => {
      const kinds = new Set([
        ...(known.get(viewer) ?? []),
        ...views.flatMap(({ board }) => kindsKnown(viewer, board)),
      ]);
      known.set(viewer, kinds);
      return RECRUITS.filter((kind) => !kinds.has(kind));
    },
  });
  expect(end.outcome?.winners).toHaveLength(1);
});
