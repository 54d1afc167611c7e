import { isLeft, orThrow } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { describe, expect, test } from 'vitest';
import { judge } from './ending';
import { emptyField, withPiece } from './field';
import type { Action, Event, State } from './game';
import { play } from './play';
import { type Kind, LEADER, PROFILES, RECRUITS } from './units';

const at = (x: number, y: number) => ({ x, y, z: 0 });
const step = (x: number, y: number, direction: G.Direction): Action => ({
  type: 'step',
  from: at(x, y),
  direction,
});

/** A word is the first letters of a kind, in capitals for south. `^` before it is cover. South is to move. */
const sketch = (picture: string, reserves: Kind[] = [], topology: G.TopologyName = 'square4'): State => {
  const words = picture
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const rows = words.map((row) => row.map((word) => /^[#~^]/.exec(word)?.[0] ?? '.').join(''));
  let field = emptyField({
    topology,
    rows,
    homeRows: 1,
    armySize: 1,
    candidates: { south: [], north: [] },
    draft: false,
  });
  for (const [y, row] of words.entries())
    for (const [x, word] of row.entries()) {
      const name = /\w+/.exec(word)?.[0];
      const kind = [LEADER, ...RECRUITS].find((kind): kind is Kind =>
        kind.startsWith(name?.toLowerCase() ?? '?'),
      );
      if (kind)
        field = withPiece(field, at(x, y), {
          owner: /[A-Z]/.test(word) ? 'south' : 'north',
          kind,
          revealed: false,
        });
    }
  return { field, reserves: { south: reserves, north: [] }, fallen: [], turn: 'south', outcome: null };
};

const words = (event: Event<Kind | null>): string => {
  if ('from' in event) return `${event.type} ${event.from.x},${event.from.y} to ${event.to.x},${event.to.y}`;
  const name = 'unit' in event ? ` ${event.unit.kind ?? '?'}` : 'kind' in event ? ` ${event.kind}` : '';
  return `${event.type}${name} at ${event.at.x},${event.at.y}`;
};

/** What a spectator is told of south's action, or the code of its refusal. */
const transcript = (state: State, action: Action): string[] | string => {
  const result = play.act(state, 'south', action);
  if (isLeft(result)) return result.left.code;
  const { state: after, events } = result.right;
  return events.map((event) => words(play.sight[event.type](event as never, null, after)!));
};

/** Two leaders far apart, and a row between them. */
const lane = (row: string) => sketch(`mar . . . .\n${row}\nMAR . . . .`);

const after = (state: State, action: Action) => orThrow(play.act(state, 'south', action)).state;

test('every attack is odd and every defence even, so no fight is a tie', () => {
  for (const { attack, defence } of Object.values(PROFILES))
    expect([attack % 2, defence % 2]).toEqual([1, 0]);
});

describe('a step', () => {
  test.each([
    ['LEV . . . .', 'W', 'edge'],
    ['LEV ~ . . .', 'E', 'water'],
    ['LEV PIK . . .', 'E', 'friend'],
    ['LEV # # . .', 'E', 'stuck'],
    ['LEV # ~ . .', 'E', 'stuck'],
    ['LEV # pik . .', 'E', 'stuck'],
    ['KEG . . . .', 'E', 'immobile'],
    ['lev . . . .', 'E', 'not-your-unit'],
    ['LEV . . . .', 'NE', 'no-such-direction'],
  ] as const)('in "%s" going %s is refused: %s', (row, direction, code) => {
    expect(transcript(lane(row), step(0, 1, direction))).toBe(code);
  });

  test('passes the turn', () => {
    expect(play.toAct(after(lane('LEV . . . .'), step(0, 1, 'E')))).toEqual(['north']);
  });

  test('pushes a block one cell, but not off the board', () => {
    expect(transcript(lane('LEV # . . .'), step(0, 1, 'E'))).toEqual([
      'moved 0,1 to 1,1',
      'pushed 1,1 to 2,1',
    ]);
    expect(after(lane('LEV # . . .'), step(0, 1, 'E')).field).toEqual(lane('. LEV # . .').field);
    expect(transcript(lane('. . . LEV #'), step(3, 1, 'E'))).toBe('stuck');
  });

  test('has six directions on hexes', () => {
    const state = sketch('mar . . .\n. . . .\n. . MAR .\n. . . .', [], 'hex-odd-r');
    expect(play.legal(play.view(state, 'south'))).toHaveLength(6);
  });

  test.each([
    ['OUT . . . .', ['moved 0,1 to 4,1']],
    ['OUT . . # .', ['moved 0,1 to 2,1']],
    ['OUT . LEV . .', ['moved 0,1 to 1,1']],
    ['OUT . . pik .', ['moved 0,1 to 2,1', 'attacked 2,1 to 3,1', 'fell ? at 2,1']],
  ])('of the outrider in "%s" slides until it is stopped', (row, told) => {
    expect(transcript(lane(row), step(0, 1, 'E'))).toEqual(told);
  });
});

describe('a fight', () => {
  test.each([
    [
      'a beaten defender is revealed',
      'LEV sli',
      ['revealed slinger at 1,1', 'fell slinger at 1,1', 'moved 0,1 to 1,1'],
    ],
    ['a beaten attacker is not', 'LEV pik', ['fell ? at 0,1']],
    ['cover turns a fight', 'LEV ^sli', ['fell ? at 0,1']],
    ['the lookout reveals what it attacks', 'LOO cha', ['revealed champion at 1,1', 'fell ? at 0,1']],
    [
      'the keg destroys its killer',
      'CHA keg',
      ['revealed keg at 1,1', 'fell keg at 1,1', 'exploded at 1,1', 'fell ? at 0,1'],
    ],
  ])('%s', (_name, row, told) => {
    expect(transcript(lane(`${row} . . .`), step(0, 1, 'E'))).toEqual(['attacked 0,1 to 1,1', ...told]);
  });

  test('what the lookout saw stays known, and any other survivor stays hidden', () => {
    const known = (row: string) =>
      G.get(play.view(after(lane(row), step(0, 1, 'E')), 'south').field, at(1, 1))?.piece;
    expect(known('LOO cha . . .')).toMatchObject({ kind: 'champion' });
    expect(known('LEV cha . . .')).toMatchObject({ kind: null });
  });
});

test('a reserve drops on a free home cell, once', () => {
  const state = sketch('mar .\n. .\nMAR .', ['levy']);
  const drop = (unit: Kind, x: number, y: number): Action => ({ type: 'drop', unit, at: at(x, y) });
  expect(transcript(state, drop('levy', 1, 2))).toEqual(['landed ? at 1,2']);
  expect(after(state, drop('levy', 1, 2)).reserves.south).toEqual([]);
  expect(transcript(state, drop('levy', 0, 2))).toBe('not-free-home');
  expect(transcript(state, drop('levy', 1, 1))).toBe('not-free-home');
  expect(transcript(state, drop('keg', 1, 2))).toBe('not-in-reserve');
});

describe('the game ends when', () => {
  test.each([
    ['a leader dies', 'mar .\nLEV .\nMAR .', ['south'], 'The leader of north fell.'],
    [
      'a leader reaches the far row',
      '. mar\nMAR .\n. .',
      ['south'],
      'The leader of south reached the far row.',
    ],
    ['a leader dies on its last step', 'keg mar\nMAR .\n. .', ['north'], 'The leader of south fell.'],
    ['a player has no move', '. ~ mar\nLEV . ~\nMAR . .', ['south'], 'No move is left to north.'],
  ])('%s', (_name, picture, winners, reason) => {
    const state = after(sketch(picture), step(0, 1, 'N'));
    expect(state.outcome).toMatchObject({ winners, reason });
    expect(play.toAct(state)).toEqual([]);
  });

  test('both leaders are gone: a draw', () => {
    expect(judge(sketch('lev .\nLEV .'))).toMatchObject({ winners: [], losers: ['south', 'north'] });
  });
});

test('cells that did not change are the same objects from one view to the next', () => {
  const state = lane('LEV . . pik .');
  const [before, next] = [state, after(state, step(0, 1, 'E'))].map((each) => play.view(each, null).field);
  expect(G.changes(before!, next!)).toEqual([at(0, 1), at(1, 1)]);
});
