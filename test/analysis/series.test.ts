import { either as E } from 'fp-ts';
import { expect, test } from 'vitest';
import { isLeft, orThrow, reject } from '../../src';
import { checkMap, playSeries } from '../../src/analysis';
import { classicBot, classicPack, classic, victory } from '../../src/entries/classic';
import { compose, defineKind, definePack } from '../../src/map';
import { sketch } from '../cli/shell';

const bot = classicBot('normal');
/** Whoever moves first takes the keep. */
const race = sketch('R.T.B', { victory: [victory.captureTown('keep')] });

test('a series counts wins from successive seeds', () => {
  const { players, results } = orThrow(playSeries(classic, race, { games: 4, bot, seed: 7 }));
  expect(players.map(({ name, wins }) => [name, wins])).toEqual([
    ['red', 4],
    ['blue', 0],
  ]);
  expect(results.map(({ seed }) => seed)).toEqual(['7', '8', '9', '10']);
});

test('with the first move alternating, a race is even', () => {
  const { players } = orThrow(playSeries(classic, race, { games: 4, bot, alternate: true }));
  expect(players.map(({ wins }) => wins)).toEqual([2, 2]);
});

test('a function makes the scenario of each game, and its problem ends the series', () => {
  const played = playSeries(
    classic,
    (seed: string) => (seed === '2' ? reject('', 'no map') : E.right(race)),
    { games: 3, bot },
  );
  expect(isLeft(played) && played.left).toEqual([{ path: '', message: 'no map' }]);
});

test("the checker goes through a pack's own teleporter", () => {
  const burrow = defineKind({ name: 'burrow', props: {}, exits: () => [{ x: 4, y: 0, z: 0 }] });
  const rules = compose({
    name: 'mine',
    packs: [classicPack, definePack({ name: 'burrows', version: 1, kinds: [burrow] })],
  });
  const warningsOf = (drawing: string) =>
    orThrow(checkMap(rules, sketch(drawing, {}, { u: { kind: 'burrow' } }))).warnings;
  expect(warningsOf('rRu#.Bb')).toEqual([]);
  expect(warningsOf('rR.#.Bb')).toHaveLength(1);
});
