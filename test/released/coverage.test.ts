// Proves from the fixtures alone that the pinned games leave out nothing that the release had.
import { expect, test } from 'vitest';
import names from '../fixtures/released/names.json';
import { type PinnedGame, readGames, type Recorded } from './game';

const games = readGames();
const adventures = games.filter(({ rules }) => rules === 'classic');
const battles = games.filter(({ rules }) => rules !== 'classic');

const eventsOf = ({ turns }: PinnedGame) => turns.flatMap(({ events }) => events);
const typesOf = (values: Recorded[]) => values.map(({ type }) => type);
const actionsOf = (some: PinnedGame[]) =>
  typesOf(some.flatMap(({ turns }) => turns.map(({ action }) => action)));
const named = (name: string) => games.find((game) => game.name === name)!;
const covers = (found: unknown[], wanted: unknown[]) =>
  expect(wanted.filter((name) => !found.includes(name))).toEqual([]);

/** The objects of a scenario that a hero visited, fought or stepped on. */
const metIn = (game: PinnedGame) => {
  const place = ({ x, y, z = 0 }: Recorded) => [x, y, z].join();
  const objects = game.turns.flatMap(({ stop }) => stop?.views.flatMap(({ board }) => board.objects) ?? []);
  const places = eventsOf(game).flatMap(({ type, host, defender, to, at }) => {
    const met = objects.find(({ id }) => id === (host ?? defender))?.at;
    return met ?? (type === 'moved' ? to : type === 'erased' ? at : null) ?? [];
  });
  const met = new Set(places.map(place));
  return game.scenario.objects.filter(({ at }: Recorded) => met.has(place(at)));
};

test('every action is taken', () => {
  covers(actionsOf(adventures), [...names.actions, ...names.tableActions]);
  covers(actionsOf(battles), ['walk', 'strike', 'shoot', 'wait', 'defend', 'retreat']);
});

test('every event happens', () => {
  covers(typesOf(adventures.flatMap(eventsOf)), [
    ...['day-started', 'turn-started', 'eliminated', 'ended', 'moved', 'appeared', 'erased', 'captured'],
    ...['visited', 'changed', 'message', 'battle-started', 'battle', 'battle-ended', 'table'],
  ]);
  const events = battles.flatMap(eventsOf);
  covers(typesOf(events), [
    ...['round-began', 'activated', 'waited', 'defended', 'morale', 'walked', 'hit', 'hurt', 'healed'],
    ...['charmed', 'battle-ended'],
  ]);
  covers(
    events.map(({ manner }) => manner),
    ['strike', 'shot', 'retaliation'],
  );
  covers(
    events.map(({ good }) => good),
    [true, false],
  );
  covers(
    events.map(({ lucky }) => lucky),
    [true, false],
  );
});

test('a creature with each ability both deals and takes a blow', () => {
  for (const role of ['stack', 'target']) {
    const abilities = battles.flatMap((game) =>
      eventsOf(game)
        .filter(({ type }) => type === 'hit')
        .flatMap((hit) => game.scenario.creatures[`c${hit[role].slice(1)}`].abilities),
    );
    covers(abilities, names.abilities);
  }
});

test('every kind is met, and every effect is given', () => {
  const met = adventures.flatMap(metIn);
  covers(['player', ...met.map(({ kind }) => kind)], [...names.kinds, 'one-of']);

  const timed = adventures.flatMap((game) => {
    const days = eventsOf(game).map(({ day }) => day);
    return game.scenario.events?.filter(({ day }: Recorded) => days.includes(day)) ?? [];
  });
  covers(typesOf([...met, ...timed].flatMap(({ gives }) => gives ?? [])), names.effects);
});

test.each(names.victories)('a game is won by %s', (name) => {
  const { outcome, scenario } = named(`victory.${name}`);
  expect(scenario).toMatchObject({ standardVictory: false, victory: [{}] });
  expect(outcome).toMatchObject({
    winners: ['red'],
    reason: scenario.victory[0].when.label ?? expect.stringContaining('in a row'),
  });
});

test.each(names.losses)('a player is out by %s', (name) => {
  const game = named(`loss.${name}`);
  expect(eventsOf(game)).toContainEqual({
    type: 'eliminated',
    player: 'blue',
    reason: game.scenario.loss[0].when.label,
  });
});

test('games end in every other way', () => {
  const reasons = adventures.flatMap(eventsOf).map(({ reason }) => reason);
  covers(reasons, ['7 days have passed without a town', 'no hero and no town is left']);
  expect(named('a draw').outcome).toMatchObject({ winners: [], losers: [] });
  expect(named('loss.timeLimit').outcome).toMatchObject({ winners: [], losers: ['red', 'blue'] });
  expect(named('battle: a draw').outcome.winners).toEqual([]);
  covers(
    adventures.map(({ turns }) => turns.at(-1)!.action.type),
    ['concede', 'time-out', 'leave'],
  );
  expect(named('battle: a resignation').turns.at(-1)!.action.type).toBe('concede');
});

test.each(['a retreat', 'battle: a retreat', 'a stalemate', 'battle: a stalemate'])(
  '%s ends a battle',
  (name) => {
    const { action, events } = named(name).turns.at(-1)!;
    const { result, retreated = result.retreated } = events.findLast(({ type }) => type === 'battle-ended');
    expect([action.type, retreated]).toEqual([name.endsWith('retreat') ? 'retreat' : 'defend', true]);
  },
);

test('games are played on every topology, with fog and without, and are saved in a battle and in a choice', () => {
  const topologies = adventures.map(({ scenario }) => scenario.topology);
  covers(topologies, ['square4', 'square8', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q']);

  const boards = adventures.flatMap(({ turns }) => turns.flatMap(({ stop }) => stop?.views[0].board ?? []));
  covers(
    boards.map(({ fog }) => fog),
    [true, false],
  );
  expect(boards.some(({ battle }) => battle)).toBe(true);
  expect(boards.some(({ choice }) => choice)).toBe(true);
});
