import fc from 'fast-check';
import { type Board, type Bot, createEngine, createStore, orThrow, type StoreOptions } from 'tilemarch';
import { describe, expect, test, vi } from 'vitest';
import { bot, engine, start } from './games';
import { board, memo, type Race, raceWith, ROLL } from './race';

const roller: Bot<Race> = (_view, memory) => ({ action: ROLL, memory });

const fail = (): never => {
  throw new Error('broken');
};

const setUp = (
  options: Partial<StoreOptions<Race>> = {},
  change: Partial<Board<Race>> = {},
  table = start(),
) => {
  const [onError, listener] = [vi.fn(), vi.fn()];
  const store = createStore(createEngine(raceWith(change)), table, {
    seat: 'red',
    bots: { blue: roller },
    onError,
    ...options,
  });
  return { ...store, onError, listener, unsubscribe: store.subscribe(listener) };
};

describe('snapshots', () => {
  test('one is the same object until something changes, and a refusal changes nothing', () => {
    const { getSnapshot, dispatch, listener, unsubscribe } = setUp();
    const first = getSnapshot();
    expect(dispatch(memo(0))?.code).toBe('same-memo');
    expect(getSnapshot()).toBe(first);

    expect(dispatch(memo(1))).toBeNull();
    expect(listener.mock.calls).toEqual([[getSnapshot()]]);
    expect(getSnapshot().view.board.memo).toBe(1);

    unsubscribe();
    dispatch(memo(2));
    expect(listener).toHaveBeenCalledTimes(1);
  });

  test("they carry the seat's notices and nobody else's", () => {
    const { getSnapshot, dispatch } = setUp();
    dispatch(ROLL);
    expect(getSnapshot().notices).toEqual([
      { type: 'rolled', seat: 'red', pips: getSnapshot().view.board.score },
    ]);
    dispatch(memo(1));
    expect(getSnapshot().notices).toEqual([]);
  });

  test('every listener hears every one in order, even if a listener dispatches', () => {
    const { subscribe, dispatch } = setUp();
    const heard: unknown[] = [];
    subscribe(({ view }) => view.board.memo === 1 && dispatch(memo(2)));
    subscribe(({ view }) => heard.push(view.board.memo));
    dispatch(memo(1));
    expect(heard).toEqual([1, 2]);
  });

  test('two people can share a screen, and a spectator cannot act', () => {
    const { dispatch, setSeat, getSnapshot } = setUp({ bots: {} });
    dispatch(ROLL);
    setSeat('blue');
    expect(getSnapshot()).toMatchObject({ view: { seat: 'blue', mayAct: true }, notices: [] });
    setSeat(null);
    expect([dispatch(ROLL)?.code, dispatch(ROLL, 'blue')]).toEqual(['unknown-seat', null]);
  });
});

describe('bots', () => {
  test('they move first if they are to act, and after the person', () => {
    const { dispatch, getTable, getSnapshot } = setUp({ seat: 'blue', bots: { red: roller } });
    const opening = getTable().state.scores.red!;
    expect(opening).toBeGreaterThan(0);
    dispatch(ROLL);
    expect(getTable().state.scores.red).toBeGreaterThan(opening);
    expect(getSnapshot().view.mayAct).toBe(true);
  });

  test('with a schedule they play the same game, one action and one snapshot at a time', () => {
    const waiting: Array<() => void> = [];
    const bots = { red: bot, blue: bot };
    const paced = setUp({ seat: null, bots, schedule: (move) => waiting.push(move) });
    paced.resume();
    expect([waiting.length, paced.getTable()]).toEqual([1, start()]);

    for (const move of waiting) move();
    expect(paced.record()).toBe(setUp({ seat: null, bots }).record());
    expect(paced.listener).toHaveBeenCalledTimes(JSON.parse(paced.record()).actions.length);
  });

  test('they cannot hang the caller', () => {
    const idler: Bot<Race> = (view, memory) => ({ action: memo(view.memo === 1 ? 2 : 1), memory });
    expect(setUp({ bots: { red: idler } }).onError.mock.calls).toEqual([
      [expect.objectContaining({ message: expect.stringMatching(/stopped after 10000/) })],
    ]);
  });

  test('they agree to a rematch', () => {
    const { tableAct, getSnapshot } = setUp();
    tableAct({ type: 'concede', seat: 'red' });
    expect(tableAct({ type: 'rematch', seat: 'red' })).toBeNull();
    expect(getSnapshot().view.phase).toBe('playing');
  });
});

describe('undo', () => {
  test('goes back to the last roll and no further, and redo comes forward again', () => {
    const { dispatch, undo, redo, getTable, getSnapshot } = setUp();
    const tables = [memo(9), ROLL, memo(1), memo(2)].map((action) => (dispatch(action), getTable()));

    expect([undo(), undo(), undo()?.code]).toEqual([null, null, 'cannot-undo']);
    expect(getTable()).toBe(tables[1]);
    expect(getSnapshot()).toMatchObject({ canUndo: false, canRedo: true });

    expect([redo(), redo(), redo()?.code]).toEqual([null, null, 'cannot-redo']);
    expect(getTable()).toEqual(tables[3]);
  });

  test('a new action drops what could be done again', () => {
    const { dispatch, undo, getSnapshot } = setUp();
    dispatch(memo(1));
    undo();
    dispatch(memo(2));
    expect(getSnapshot().canRedo).toBe(false);
  });

  test("is for a seat's own actions, when no bot has answered, and only if the board allows it", () => {
    const shared = setUp({ bots: {} });
    shared.dispatch(memo(1));
    shared.setSeat('blue');
    const answered = setUp({}, { undoable: () => true });
    answered.dispatch(ROLL);
    const strict = setUp({}, { undoable: undefined });
    strict.dispatch(memo(1));

    expect([shared, answered, strict].map(({ undo }) => undo()?.code)).toEqual(Array(3).fill('cannot-undo'));
  });

  test('whatever is done and taken back, the record leads to the table', () => {
    const deed = fc.constantFrom('undo', 'redo', 'rematch', ROLL, memo(1), memo(2));
    fc.assert(
      fc.property(fc.array(deed, { maxLength: 40, size: 'max' }), (deeds) => {
        const store = setUp({ bots: { blue: bot } }, {}, start({ goal: 8 }));
        for (const deed of deeds) {
          if (deed === 'rematch') store.tableAct({ type: deed, seat: 'red' });
          else if (typeof deed === 'string') store[deed]();
          else store.dispatch(deed);
        }
        expect(orThrow(engine.replay(store.record())).table).toEqual(store.getTable());
      }),
    );
  });
});

describe('what throws is reported, and leaves the last good state', () => {
  test.each<[string, Partial<Board<Race>>]>([
    ['act', { act: fail }],
    ['view', { view: (state, viewer) => (state.scores.red === 0 ? board.view(state, viewer) : fail()) }],
    ['sight', { sight: { ...board.sight, rolled: fail } }],
    ['undoable', { undoable: fail }],
  ])("a rule's %s", (_name, change) => {
    const { dispatch, getTable, onError, listener } = setUp({}, change);
    expect(dispatch(ROLL)).toEqual({
      code: 'rules-failed',
      message: 'The rules failed: broken',
      key: 'rules-failed.error',
      args: { error: 'broken' },
    });
    expect(onError.mock.calls).toEqual([[new Error('broken')]]);
    expect(getTable()).toEqual(start());
    expect(listener).not.toHaveBeenCalled();
  });

  test("a bot, which does not cost the person's action and can be resumed", () => {
    const blue = vi.fn(roller).mockImplementationOnce(fail);
    const { dispatch, resume, getSnapshot, onError } = setUp({ bots: { blue } });
    expect(dispatch(ROLL)).toBeNull();
    expect(onError).toHaveBeenCalledTimes(1);
    expect(getSnapshot()).toMatchObject({ view: { mayAct: false }, notices: [{ type: 'rolled' }] });
    resume();
    expect(getSnapshot().view.mayAct).toBe(true);
  });

  test('a listener, which does not silence the others', () => {
    const { dispatch, subscribe, onError } = setUp();
    const later = vi.fn();
    subscribe(fail);
    subscribe(later);
    expect(dispatch(memo(1))).toBeNull();
    expect([onError.mock.calls.length, later.mock.calls.length]).toEqual([1, 1]);
  });
});
