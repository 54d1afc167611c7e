import * as core from 'tilemarch';
import * as battle from 'tilemarch/battle';
import * as classic from 'tilemarch/classic';
import { describe, expect, test } from 'vitest';
import { ANY_ID, canonical, enginesOf, readGames, shortHash, viewersOf, viewOf } from './game';
import type { Engine, Recorded, Table, Turn } from './game';

const { isLeft, orThrow } = core;
const engines = enginesOf({ ...core, ...battle, ...classic });

/** The first thing recorded that is no longer there. An object may have gained keys, but a list no items. */
const missing = (recorded: Recorded, now: Recorded): string | undefined => {
  if (recorded === now || (recorded === ANY_ID && typeof now === 'string')) return undefined;

  const areAlike = [recorded, now].every((value) => typeof value === 'object' && value !== null);
  if (!areAlike || (Array.isArray(recorded) && recorded.length !== now.length))
    return ` was ${JSON.stringify(recorded)} and is ${JSON.stringify(now)}`;

  for (const key of Object.keys(recorded)) {
    const lost = missing(recorded[key], now[key]);
    if (lost) return `.${key}${lost}`;
  }
  return undefined;
};

const keeps = (where: string, recorded: unknown, now: unknown) => {
  const lost = missing(recorded, now);
  if (lost) expect.fail(where + lost);
};

const take = (
  engine: Engine,
  table: Table,
  { seat, action, events, told, hash, refused }: Turn,
  at: number,
) => {
  const where = `action ${at}, ${JSON.stringify(action)}: `;
  if (refused) {
    const tried = engine.act(table, seat!, refused.action);
    keeps(
      `${where}the refusal of ${JSON.stringify(refused.action)}`,
      refused.code,
      isLeft(tried) && tried.left.code,
    );
  }

  const step = seat === null ? engine.tableAct(table, action) : engine.act(table, seat, action);
  if (isLeft(step)) expect.fail(`${where}refused: ${step.left.message}`);
  const notices = viewersOf(engine, table).map((viewer) => engine.eventsFor(step.right, viewer));
  keeps(`${where}events`, events, step.right.events);
  keeps(`${where}told`, told, notices);
  if (hash) keeps(`${where}hash`, hash, shortHash(engine, step.right.table));
  return step.right.table;
};

const look = (
  engine: Engine,
  table: Table,
  { save, views, legal }: NonNullable<Turn['stop']>,
  where: string,
) => {
  const now = viewersOf(engine, table).map((viewer) => viewOf(engine, table, viewer));
  keeps(`${where}: save`, JSON.parse(save), JSON.parse(engine.save(table)));
  keeps(`${where}: views`, views, now);
  for (const [at, seat] of engine.seats(table).entries()) {
    const offered = new Set(engine.legal(table, seat).map(canonical));
    expect(
      legal[at]!.filter((action) => !offered.has(action)),
      `${where}: no longer legal`,
    ).toEqual([]);
  }
};

test('the classic rules keep their version, so that a record of the release has to verify', () => {
  expect(engines.classic.ruleset).toMatchObject({ name: 'classic', version: 1 });
  expect(engines.battle.ruleset).toMatchObject({ name: 'classic-battle', version: 1 });
});

test('a recording is kept by added keys and disguised ids, and by nothing else', () => {
  const recorded = [{ object: ANY_ID, at: { x: 1 } }];
  expect(missing(recorded, [{ object: 'h7', at: { x: 1, y: 2 }, key: 'moved' }])).toBeUndefined();
  expect(missing(recorded, [{ object: 'h7', at: { x: 2 } }])).toBe('.0.at.x was 1 and is 2');
  expect(missing(recorded, [{ object: null, at: { x: 1 } }])).toBeDefined();
  expect(missing(recorded, [{ object: 'h7' }])).toBeDefined();
  expect(missing(recorded, [...recorded, ...recorded])).toBeDefined();
});

describe.each(readGames().map((game) => [game.name, game] as const))('%s', (_name, game) => {
  const engine = engines[game.rules];

  test('plays as it did in the release', () => {
    let table = orThrow(engine[game.begin](game.scenario, game.options));
    for (const [at, turn] of game.turns.entries()) {
      table = take(engine, table, turn, at);
      if (turn.stop) look(engine, table, turn.stop, `after action ${at}`);
    }
    expect(engine.publicView(table).outcome).toMatchObject(game.outcome);
  });

  test('goes on from each save of the release', () => {
    for (const [at, { stop, hash }] of game.turns.entries()) {
      if (!stop) continue;
      const table = orThrow(engine.load(stop.save));
      expect(shortHash(engine, table)).toBe(hash);
      look(engine, table, stop, `loaded after action ${at}`);
      game.turns
        .slice(at + 1, at + 13)
        .reduce((now, turn, since) => take(engine, now, turn, at + 1 + since), table);
    }
  });

  test('has a record that verifies', () => {
    expect(orThrow(engine.replay(game.record))).toMatchObject({ verified: true, actions: game.turns.length });
  });
});
