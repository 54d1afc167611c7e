import { createEngine, isLeft, orThrow, playBots } from 'tilemarch';
import { battleRuleset } from 'tilemarch/battle';
import { describe, expect, test } from 'vitest';
import { battleBot, classicBattle } from 'tilemarch/classic';
import { at, scenarioOf, sketch } from './sketch';

const rules = classicBattle();
const engine = createEngine(battleRuleset(rules));
const units = { A: { maxDamage: 4, abilities: ['two-hex'] }, a: { maxDamage: 4 } };
const DRAWING = '. A . # . a\n. . . . . .';

/** A copy of some JSON with the value at one path replaced. */
const changed = (json: unknown, path: string, value: unknown): unknown => {
  const copy = structuredClone(json);
  const keys = path.split('.');
  const parent = keys.slice(0, -1).reduce((inner, key) => Reflect.get(inner, key), copy as object);
  Reflect.set(parent, keys.at(-1)!, value);
  return copy;
};

const complaint = (result: ReturnType<typeof engine.start | typeof engine.ruleset.board.load>): string =>
  isLeft(result) ? result.left.map(({ path, message }) => `${path}: ${message}`).join('\n') : 'accepted';

test('the engine runs a battle with no map, and its record replays', () => {
  const first = orThrow(engine.start(scenarioOf(DRAWING, units), { seed: 7 }));
  const steps = [
    ...playBots(engine, first, { red: battleBot(rules, 'hard'), blue: battleBot(rules, 'normal') }),
  ];
  const last = steps.at(-1)!.table;

  expect(engine.outcome(last)._tag).toBe('Some');
  for (const { table } of steps) expect(orThrow(engine.load(engine.save(table)))).toEqual(table);
  const commands = steps.map(({ seat, action }) => ({ seat, action }));
  expect(engine.replay(engine.record(first, commands, last))._tag).toBe('Right');
});

test('a view does not depend on the dice', () => {
  const [one, other] = [1, 2].map((seed) => sketch(DRAWING, units, { seed }).view());
  expect(one).toEqual(other);
});

describe('a scenario is refused, with the place and the reason', () => {
  test.each([
    ['attacker.army.0.creature', 'B', 'attacker.army[0]: unknown creature "B"'],
    ['attacker.army.0.creature', 'constructor', 'unknown creature "constructor"'],
    ['attacker.army.0.at', at(0), 'attacker.army[0].at: the stack does not fit'],
    ['defender.army.0.at', at(0), 'defender.army[0].at: the stack does not fit'],
    ['defender.army.0.at', at(3), 'defender.army[0].at: the stack does not fit'],
    ['defender.army.0.at', at(60), 'defender.army[0].at: the stack does not fit'],
    ['defender.seat', 'red', '"red" commands both sides'],
    ['creatures.a.abilities', ['flyng'], 'Did you mean "flying"?'],
    ['creatures.a.minDamage', 9, 'creatures.a: minDamage is more than maxDamage'],
    ['creatures.a.health', 0, 'creatures.a.health: expected a whole number from 1'],
    ['field.rows.1', '..?', 'field: row 1 has "?"'],
    ['field.rows.1', '.'.repeat(65), 'the limit is 64'],
    ['field.rows', [' '], 'field: it has no cell'],
    ['field.legend', { ab: {} }, 'must be one character'],
  ])('%s = %j', (path, value, words) => {
    expect(complaint(engine.start(changed(scenarioOf(DRAWING, units), path, value)))).toContain(words);
  });

  test('no seat on either side', () => {
    const nobody = { seat: null };
    const scenario = scenarioOf(DRAWING, units, { attacker: nobody, defender: nobody });
    expect(complaint(engine.start(scenario))).toContain('at least one side needs a seat');
  });
});

describe('a saved state is refused', () => {
  const { board, config, state } = sketch(DRAWING, units, { defender: { seat: null } });

  test.each([
    ['stacks', [], 'stacks: expected 2'],
    ['stacks.0.count', 11, 'stacks[0]: its count cannot be more'],
    ['stacks.0.health', 11, 'stacks[0]: its health cannot be more'],
    ['stacks.0.shots', 1, 'stacks[0]: its shots cannot be more'],
    ['stacks.0.at', null, 'stacks[0]: a living stack has health and a place'],
    ['stacks.1.at', at(0), 'stacks[1].at: the stack does not fit'],
    ['stacks.0.done', true, 'active: expected a living stack'],
    ['active', 'D0', 'active: expected a living stack'],
    ['active', null, 'active: expected a living stack'],
    ['ending', { winner: 'attacker', retreated: true }, 'active: expected null'],
    ['dice', [0, 0, 0, 0], 'dice:'],
  ])('%s = %j', (path, value, words) => {
    expect(complaint(board.load(changed(board.save!(state()), path, value), config))).toContain(words);
  });

  test('a draw while both sides stand', () => {
    const over = board.save!(board.resign(state(), 'red').state);
    expect(complaint(board.load(over, config))).toBe('accepted');
    expect(complaint(board.load(changed(over, 'ending.winner', null), config))).toContain('does not follow');
  });
});
