import fc from 'fast-check';
import { either as E, option as O } from 'fp-ts';
import { type Board, codec, createEngine, isLeft, orThrow, refuse, type Ruleset, seedDice } from 'tilemarch';
import { checkRuleset, type Disguise, type Fault, type Law } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { board, type Race, race, raceWith } from '../table/race';

const disguise: Disguise<Race> = (state, viewer, roll) => {
  const vary = (values: Race['state']['scores'], most: number) =>
    Object.fromEntries(
      Object.entries(values).map(([seat, value]) => [seat, seat === viewer ? value : roll.between(0, most)]),
    );
  const dice = seedDice(roll.between(0, 1e9), 'other');
  return { ...state, dice, scores: vary(state.scores, state.goal - 1), memos: vary(state.memos, 9) };
};

const options = { scenario: fc.constant({ goal: 20 }), disguise, games: 5 };

const errorOf = (rules: Ruleset<Race>, given: Parameters<typeof checkRuleset<Race>>[1] = options) => {
  try {
    checkRuleset(rules, given);
  } catch (error) {
    return error as Error & { cause: Fault<Race> };
  }
  throw new Error('The fault was not caught.');
};

/** Rules whose states go through `spoil` once red has scored. */
const spoiling = (spoil: (state: Race['state']) => object): Partial<Board<Race>> => ({
  act: (state, seat, action) =>
    E.map((step: ReturnType<typeof board.resign>) =>
      state.scores.red! > 0 ? { ...step, state: { ...step.state, ...spoil(step.state) } } : step,
    )(board.act(state, seat, action)),
});

let calls = 0;

test('lawful rules pass, for two seats or three', () => {
  const scenario = fc.constantFrom({}, { seats: ['a', 'b', 'c'] });
  expect(() => checkRuleset(race, { ...options, scenario })).not.toThrow();
});

test.each<[Law, string, Partial<Board<Race>>, number]>([
  ['determinism', 'a counter outside the state', spoiling(() => ({ goal: 100 + calls++ })), 1],
  [
    'determinism',
    'a view that changes by itself',
    { view: (...args) => ({ ...board.view(...args), goal: calls++ }) },
    0,
  ],
  [
    'determinism',
    'a setup that does',
    { setup: (config, dice) => board.setup({ ...config, goal: 9 + calls++ }, dice) },
    0,
  ],
  [
    'purity',
    'a state that is changed in place',
    { act: (state, ...rest) => (state.goal++, board.act(state, ...rest)) },
    0,
  ],
  [
    'purity',
    'a refusal that leaves a mark',
    {
      act: (state, ...rest) => {
        const result = board.act(state, ...rest);
        if (isLeft(result)) (state.queue as string[]).reverse();
        return result;
      },
    },
    1,
  ],
  ['plain-json', 'a Map in the state', spoiling(() => ({ memos: new Map() })), 1],
  ['plain-json', 'undefined in the state', spoiling(() => ({ extra: undefined })), 1],
  ['plain-json', '-0 in a view', { view: (...args) => ({ ...board.view(...args), goal: -0 }) }, 0],
  [
    'plain-json',
    'NaN in a notice',
    { sight: { ...board.sight, rolled: (event) => ({ ...event, pips: NaN }) } },
    0,
  ],
  [
    'legal-actions',
    'a listed action that is refused',
    {
      act: (state, seat, action) =>
        state.memos[seat] === 2 ? refuse('no', 'No.') : board.act(state, seat, action),
    },
    3,
  ],
  [
    'legal-actions',
    'a seat with nothing to do',
    { legal: (view) => (view.score! > 0 ? [] : board.legal(view)) },
    2,
  ],
  ['legal-actions', 'actions out of turn', { legal: (view) => board.legal({ ...view, mine: true }) }, 0],
  [
    'legal-actions',
    'junk that is taken',
    { action: codec.json as never, act: (state, seat) => board.act(state, seat, { type: 'roll' }) },
    0,
  ],
  ['ending', 'play after the end', { toAct: (state) => state.queue.slice(0, 1) }, 0],
  [
    'ending',
    'a game that stops with no outcome',
    { outcome: (state) => (state.queue.length > 1 ? O.none : board.outcome(state)) },
    14,
  ],
  [
    'save-and-load',
    'a save that forgets',
    { save: (state) => ({ ...state, memos: { red: 0, blue: 0 } }) },
    1,
  ],
  ['save-and-load', 'a state that does not load', spoiling(() => ({ goal: 20.5 })), 2],
  [
    'secrecy',
    'a view that shows too much',
    { view: (state, viewer) => ({ ...board.view(state, viewer), goal: state.dice[0]! }) },
    0,
  ],
  [
    'secrecy',
    'a refusal that tells',
    {
      act: (state, seat, action) =>
        E.mapLeft((refusal: { code: string; message: string }) =>
          seat === 'red' && state.memos.blue! > 4 ? { ...refusal, code: 'high' } : refusal,
        )(board.act(state, seat, action)),
    },
    2,
  ],
  ['no-throw', 'a resignation that throws', { resign: () => JSON.parse('!') }, 0],
])('%s: it catches %s, and shrinks the game', (law, _name, change, fewest) => {
  const { cause, message } = errorOf(raceWith(change));
  expect(cause.law, message).toBe(law);
  // If the fault showed for blue, red's roll has to stay.
  expect(cause.actions.length, message).toBeLessThanOrEqual(fewest + 1);
});

test('a fault comes with the smallest scenario, and with the very actions that show it', () => {
  const rules = raceWith({
    view: (state, viewer) => {
      const view = board.view(state, viewer);
      return viewer === 'red' && view.memo === 2 && view.goal >= 50 ? { ...view, mine: false } : view;
    },
  });
  const { cause, message } = errorOf(rules, {
    scenario: fc.record({ goal: fc.integer({ min: 20, max: 99 }) }),
  });

  const engine = createEngine(rules);
  const table = cause.actions.reduce(
    (before, { seat, action }) => orThrow(engine.act(before, seat!, action)).table,
    orThrow(engine.start(cause.scenario, { seed: cause.seed })),
  );
  expect(engine.legal(table, 'red')).toEqual([]);
  expect(message.split('\n')).toEqual([
    'The rules "race" break the law "legal-actions".',
    '"red" is to act, but has no legal action.',
    `Start with seed ${cause.seed} and {"goal":50}.`,
    '  1. "red": {"type":"memo","value":2}',
  ]);
});

test('a scenario that is refused, and a disguise that changes nothing, do not pass in silence', () => {
  expect(errorOf(race, { scenario: fc.constant({ gaol: 1 }) }).message).toMatch(/Did you mean "goal"/);
  expect(errorOf(race, { ...options, games: 1, disguise: (state) => state }).message).toMatch(
    /proves nothing/,
  );
});
