import { describe, expect, test } from 'vitest';
import { victory } from '../../src/classic';
import { all, any } from '../../src/conditions';
import { json, scratch, sketch } from '../cli/shell';

const { file } = scratch();

const warnings = (...args: Parameters<typeof sketch>): string[] =>
  json('check', file('map.json', sketch(...args))).warnings;

const toWin = (...goals: object[]) => ({ victory: goals });
const keep = toWin(victory.captureTown('keep'));
const noKeep = (x: number) =>
  `No player can reach the goal "your team holds keep": the town Keep at ${x},0 is out of reach.`;

describe('a goal by place', () => {
  test.each([
    ['over land', 'R..T'],
    ['past a monster', 'R.w.T'],
    ['by boat', 'R.s~~.T'],
    ['through gates', 'R.G#G.T|..G.G..'],
    ['through monoliths', 'R.O#O.T'],
    ['through a one-way monolith', 'R.I#U.T'],
    ['with a key', 'K.R.X.T'],
    ['with a hero who is yet to be hired', 'r..T'],
  ])('can be reached %s', (_way, drawing) => {
    expect(warnings(drawing, keep)).toEqual([]);
  });

  test.each([
    ['behind a wall', 'AR...#T'],
    ['across a gap in the map', 'AR... T'],
    ['across water with no boat', 'AR.~~.T'],
    ['when the boat is on the far shore', 'AR.~s.T'],
    ['against a one-way monolith', 'R.U#I.T'],
    ['when the key is behind its own guard', 'R..XK.T'],
  ])('is out of reach %s', (_way, drawing) => {
    expect(warnings(drawing, keep)).toEqual([noKeep(6)]);
  });

  test('is out of reach if its only open side is the north', () => {
    expect(warnings('AR./#T#', keep).join()).toContain('the town Keep at 1,1 is out of reach');
    expect(warnings('#T#/AR.', keep)).toEqual([]);
  });

  test('is cut off by a footprint, unless its object can go', () => {
    const footprint = [0, -1].map((dy) => [0, dy]);
    expect(warnings('AR..T/##L##', keep, { L: { kind: 'landmark', footprint } })).toEqual([noKeep(4)]);
    expect(warnings('AR..T/##L##', keep, { L: { kind: 'chest', footprint } })).toEqual([]);
  });

  test('is opened by an effect that removes the wall', () => {
    const L = { kind: 'landmark', id: 'wall', footprint: [[0, 0]] };
    const S = { kind: 'site', gives: [{ type: 'remove', object: 'wall' }] };
    expect(warnings('AR.L.T', keep, { L })).toEqual([noKeep(5)]);
    expect(warnings('SR.L.T', keep, { L, S })).toEqual([]);
  });

  test('counts only the players whom it is for', () => {
    const forRed = toWin({ ...victory.captureTown('keep'), for: { human: true } });
    expect(warnings('AR#B.T', keep)).toEqual([]);
    expect(warnings('AR#B.T', forRed)).toEqual([noKeep(5)]);
  });

  test('may be opened by a rival', () => {
    const forRed = toWin({ ...victory.captureTown('keep'), for: { human: true } });
    expect(warnings('TR.X.BK', forRed)).toEqual([]);
    expect(warnings('RX.TBK', forRed)).toEqual([]);
  });

  test('of several parts needs all, or any', () => {
    const parts = [victory.captureTown('keep').when, victory.defeatMonster('wolves').when];
    expect(warnings('wR#T', toWin({ when: any(...parts) }))).toEqual([]);
    expect(warnings('wR#T', toWin({ when: all(...parts) }))).toHaveLength(1);
  });

  test.each([
    [victory.defeatMonster('wolves'), 'the monster at 3,0 is out of reach'],
    [victory.flagMines(), 'the mine at 4,0 is out of reach'],
    [victory.escort('rolf', { x: 5, y: 0, z: 0 }), 'the cell 5,0 is out of reach'],
    [victory.hold({ at: { x: 5, y: 0, z: 0 } }, 3), 'the cell 5,0 is out of reach'],
  ])('says what is in the way of goal %#', (goal, reason) => {
    const M = { kind: 'mine', resource: 'ore' };
    expect(warnings('AR#wM.', toWin(goal), { M })).toEqual([expect.stringContaining(reason)]);
    expect(warnings('AR.wM.', toWin(goal), { M })).toEqual([]);
  });
});

describe('a goal of goods', () => {
  const spyglass = toWin(victory.acquireArtifact('spyglass'));

  test('tells what is missing from what is out of reach', () => {
    expect(warnings('R.T', spyglass).join()).toContain('nothing on the map provides the artifact "spyglass"');
    expect(warnings('RT#A', spyglass).join()).toContain('nothing within reach provides the artifact');
    expect(warnings('R.A', spyglass)).toEqual([]);
  });

  test('may be served by a monster, a rival or a timed event', () => {
    const gives = [{ type: 'artifact', artifact: 'spyglass' }];
    const human = toWin({ ...victory.acquireArtifact('spyglass'), for: { human: true } });
    expect(warnings('R.w', spyglass, { w: { kind: 'monster', gives } })).toEqual([]);
    expect(warnings('R.B', human, { B: { kind: 'hero', owner: 'blue', artifacts: ['spyglass'] } })).toEqual(
      [],
    );
    expect(warnings('R.', { ...spyglass, events: [{ day: 2, object: 'rolf', gives }] })).toEqual([]);
  });

  test('finds creatures in towns, and the Grail behind its building', () => {
    expect(warnings('R.T', toWin(victory.accumulateCreatures('lancer', 5)))).toEqual([]);
    expect(warnings('R.T', toWin(victory.accumulateCreatures('shade', 5))).join()).toContain('"shade"');
    expect(warnings('R.T', toWin(victory.buildGrail())).join()).toContain('the artifact "grail"');
  });
});

test.each([
  ['rR.G.Bb', 'The gate at 3,0 has no partner on the level above or below.'],
  ['rR.O.Bb', 'The monolith at 3,0 has no exit: it needs a second two-way monolith of the colour "white".'],
  [
    'rR.I.Bb',
    'The monolith at 3,0 has no exit: it needs a monolith with the way "out" of the colour "white".',
  ],
  ['XrR.Bb', 'The border-guard at 0,0 admits nobody: nothing on the map provides the green key.'],
  ['R.#r.Bb', 'The hero Rolf at 0,0 is walled in.'],
  ['rR#Bb', 'No player can reach a conquest: there is no way between red and blue.'],
  ['rR..', 'No player can win: there is no goal of victory, and no conquest.'],
])('%s is warned of', (drawing, warning) => {
  expect(warnings(drawing)).toEqual([warning]);
});

test('a player with nothing is named, and so is the game that it ends', () => {
  expect(warnings('rR..', { players: [{ name: 'red' }, { name: 'blue' }] })).toEqual([
    'The player blue has no hero and no town, and so loses at once.',
    'The game is over before the first move: every enemy is defeated.',
  ]);
});
