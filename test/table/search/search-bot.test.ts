import { createEngine, orThrow, playBots, refuse, searchBot, seedDice } from 'tilemarch';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../../freeze';
import { board as raceBoard, raceWith } from '../race';
import { choices, scripted, ticTacToe } from './games';

describe('with nothing hidden', () => {
  test.each([
    ['takes a win', '0314', 'x', ['2']],
    ['blocks a line', '041', 'o', ['2']],
    ['answers a corner in the centre', '0', 'o', ['4']],
  ])('it %s', (_what, moves, seat, expected) => {
    expect(choices(scripted(ticTacToe, [...moves]), seat, { iterations: 1000 })).toEqual(expected);
  });

  test('it wins now rather than later', () => {
    const board = scripted({ next: (moves) => (moves.includes('win') ? ['a'] : { a: ['wait', 'win'] }) });
    expect(choices(board, 'a')).toEqual(['win']);
  });

  test('each of three seats plays for itself', () => {
    // If b plays for itself, it shares a win with a. If it played against a, it would let c win.
    const board = scripted({
      next: ([first, second]) => {
        if (!first) return { a: ['draw', 'trust b', 'trust c'] };
        if (first === 'draw') return [];
        if (!second) return { [first.slice(-1)]: ['left', 'right'] };
        return second === 'right' ? ['c'] : first === 'trust b' ? ['a', 'b'] : ['a'];
      },
    });
    expect(choices(board, 'a')).toEqual(['trust b']);
  });
});

describe('with secrets', () => {
  const guessing = (isShown: boolean) =>
    scripted({
      secret: (roll) => roll.between(0, 3),
      shows: (moves, secret) => [moves, isShown && moves.length > 0 && secret],
      next: ([first, guess], secret) => {
        if (!first) return { a: ['draw', 'play'] };
        if (first === 'draw') return [];
        return guess ? [Number(guess) === secret ? 'a' : 'b'] : { a: [...'0123'] };
      },
    });

  test('it does not count on knowing later what it will not be shown', () => {
    expect(choices(guessing(false), 'a')).toEqual(['draw']);
  });

  test('it counts on what it will be shown', () => {
    expect(choices(guessing(true), 'a')).toEqual(['play']);
  });

  const challenging = (secrets: number, answer: (secret: number) => number) =>
    scripted({
      secret: (roll) => roll.between(1, secrets),
      shows: (moves, secret, seat) => [moves, seat === 'b' && secret],
      next: ([first, reply], secret) => {
        if (!first) return { a: ['draw', 'challenge'] };
        if (first === 'draw') return [];
        return reply ? [Number(reply) === answer(secret) ? 'b' : 'a'] : { b: [...'123'] };
      },
    });

  test('it expects a rival to use what only the rival knows', () => {
    expect(choices(challenging(3, Number), 'a', { iterations: 2000 })).toEqual(['draw']);
  });

  test('it expects a good reply from a rival that never has the same secret twice', () => {
    const board = challenging(1e9, () => 2);
    expect(choices(board, 'a')).toEqual(['draw']);
  });
});

describe('when seats choose at once', () => {
  // The seeker wins by naming the hider's door. The hider may also settle for a draw.
  const board = scripted({
    shows: () => null,
    next: (moves) => {
      const [hid, sought] = ['hide', 'seek'].map((verb) => moves.find((move) => move.startsWith(verb)));
      if (hid && sought) return hid === 'hide not' ? [] : [hid.at(-1) === sought.at(-1) ? 'seeker' : 'hider'];
      const doors = (verb: string) => [...'1234'].map((door) => `${verb} ${door}`);
      return {
        ...(!sought && { seeker: doors('seek') }),
        ...(!hid && { hider: ['hide not', ...doors('hide')] }),
      };
    },
  });

  test('it finds its own seat, expects no answer to its choice, and varies it', () => {
    const chosen = choices(board, 'hider');
    expect(chosen).not.toContain('hide not');
    expect(chosen.length).toBeGreaterThan(1);
  });

  test('a sample that does not fit the view is reported', () => {
    const view = { seat: 'nobody', known: null, options: ['a', 'b'] };
    expect(() => searchBot(board)(view, { dice: seedDice(1, 'bot') })).toThrow(/does not fit the view/);
  });
});

test('a game without end is cut off, and judged by `evaluate`', () => {
  const board = scripted({ next: () => ({ a: ['up', 'down'] }) });
  const evaluate = ({ moves }: { moves: string[] }) => moves.filter((move) => move === 'up').length / 3;
  expect(choices(board, 'a', { iterations: 100, depth: 3, evaluate })).toEqual(['up']);
  expect(() => choices(board, 'a', { depth: 3, evaluate: () => 7 })).toThrow('must give 0 to 1, but gave 7');
});

test('the same table gives the same game, and no view or memory is changed', () => {
  const rules = raceWith({
    sample: ({ goal, score, memo }, dice) =>
      deepFreeze({
        goal,
        dice,
        queue: ['me', 'you'],
        scores: { me: score!, you: 0 },
        memos: { me: memo!, you: 0 },
      }),
  });
  const engine = createEngine(rules);
  const search = searchBot(rules.board, { iterations: 20 });
  const bot: typeof search = (view, memory) => search(deepFreeze(view), deepFreeze(memory));
  const play = () => [
    ...playBots(engine, orThrow(engine.start({ goal: 9 }, { seed: 3 })), { red: bot, blue: bot }),
  ];
  const steps = play();
  expect(engine.publicView(steps.at(-1)!.table).outcome?.winners).toHaveLength(1);
  expect(play()).toEqual(steps);
});

test('what it cannot work with is named', () => {
  const board = scripted(ticTacToe);
  expect(() => searchBot(raceBoard)).toThrow('needs a board with `sample');
  for (const iterations of [0, 1.5, NaN, Infinity])
    expect(() => searchBot(board, { iterations })).toThrow('`iterations` must be a whole number');
  expect(() => choices(board, 'o')).toThrow('no legal action');
  expect(() => choices({ ...board, act: () => refuse('no', 'Never.') }, 'x')).toThrow(
    'was refused. no: Never.',
  );
  const stuck = scripted({
    next: (moves): Record<string, string[]> => (moves[0] ? { b: [] } : { a: ['1', '2'] }),
  });
  expect(() => choices(stuck, 'a')).toThrow('"b" is to act but has no legal action');
});
