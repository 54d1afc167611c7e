import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createEngine, orThrow } from '../src';
import { passabilityOf } from '../src/analysis/passability';
import { groupsOf } from '../src/analysis/reach';
import { widen } from '../src/analysis/ruleset';
import { classic } from '../src/classic';
import { select } from '../src/conditions';
import { json, shipped } from './cli/shell';

const engine = createEngine(classic);
const WHOLE_GAME = { timeout: 120_000 };

describe.each(['duel', 'straits', 'isle'])('%s.json', (name) => {
  const path = shipped(`scenarios/${name}.json`);
  const { state } = orThrow(engine.start(JSON.parse(readFileSync(path, 'utf8')), { fog: false }));
  const objects = select(state, { player: '' }, {});

  test('has no warnings, and red is its first player', () => {
    expect(json('check', path)).toMatchObject({ playable: true, warnings: [] });
    expect(state.players[0]).toMatchObject({ name: 'red', human: true });
  });

  test('has nothing that is out of reach', () => {
    const map = passabilityOf(widen(classic), state, objects);
    const groups = groupsOf(map, () => true);
    expect(groups).toHaveLength(1);
    expect(objects.filter(({ at }) => at && !groups[0]!.reaches(map.cellOf(at)))).toEqual([]);
  });

  test('gives every player the same wealth, and as many towns and heroes', () => {
    const { players } = JSON.parse(readFileSync(path, 'utf8'));
    const lots = players.map(({ name, resources }: { name: string; resources: object }) => ({
      resources,
      kinds: objects.flatMap(({ owner, kind }) => (owner === name ? [kind] : [])).sort(),
    }));
    for (const lot of lots) expect(lot).toEqual(lots[0]);
  });
});

test.each(['duel', 'isle'])('bots play %s.json to a win', WHOLE_GAME, (name) => {
  expect(json('play', shipped(`scenarios/${name}.json`), '--max-days', '200').winners).toHaveLength(1);
});

test('with no file, bots play straits.json to a win, with battles', WHOLE_GAME, () => {
  const { winners, losers, battles } = json('play');
  expect(winners).not.toEqual([]);
  expect([...winners, ...losers].sort()).toEqual(['blue', 'green', 'red', 'tan']);
  expect(battles).toBeGreaterThan(0);
});
