import { loss, victory } from 'tilemarch/classic';
import { all, count, erased, sum } from 'tilemarch/conditions';
import { describe, expect, test } from 'vitest';
import { at, like, troop } from '../../map/sketch';
import { play } from './play';

const VISITOR = { visitor: true };
const PURSE = { kind: 'player', owner: 'self' };
const content = { artifacts: { crown: {}, ring: {} } };
const guard = (requires, rest = {}) => ({ kind: 'site', entry: 'beside', vanishes: true, requires, ...rest });
const gift = (...gives) => ({ kind: 'site', gives });
const crown = { type: 'artifact', artifact: 'crown' };
const rich = [{ name: 'red', human: true, resources: { gold: 50_000, wood: 100, ore: 100 } }];

describe('works back from a barrier', () => {
  const CORRIDOR = `
    x . . . . . # . K .
    . . . R . . Q . . .
    y . . . . . # . . .
  `;
  const monster = like('m', { id: 'beast', count: 30 });

  test.each([
    ['a key', { Q: { kind: 'border-gate', colour: 'red' }, x: { kind: 'tent', colour: 'red' } }],
    [
      'an artifact',
      { Q: guard(sum('artifacts.crown', VISITOR)), x: { kind: 'artifact', artifact: 'crown' } },
    ],
    ['a kill', { Q: guard(erased({ id: 'beast' }, { by: 'self' })), x: monster }],
    [
      'a level',
      { Q: guard(sum('level', VISITOR, { atLeast: 2 })), x: gift({ type: 'experience', amount: 1000 }) },
    ],
    ['a mine', { Q: guard(sum('resources.ore', PURSE, { atLeast: 26 })), x: like('M') }],
    [
      'recruits',
      { Q: guard(sum('army.wolf', VISITOR)), x: { kind: 'dwelling', creatures: ['wolf'], army: [troop(3)] } },
    ],
    ['a secret', { Q: guard(sum('artifacts.crown', VISITOR)), x: { ...gift(crown), secret: true } }],
    ['a hidden event', { Q: guard(sum('artifacts.crown', VISITOR)), x: { ...gift(crown), hidden: true } }],
    [
      'what a monster guards',
      { Q: guard(sum('artifacts.crown', VISITOR)), x: { ...monster, gives: [crown] } },
    ],
    ['another hero', { Q: guard(count({ ...VISITOR, id: 'r' })), x: like('r') }],
    [
      'a seer, who asks for something else',
      {
        Q: guard(sum('artifacts.crown', VISITOR)),
        x: { ...gift(crown), secret: true, requires: sum('artifacts.ring', VISITOR) },
        y: { kind: 'artifact', artifact: 'ring' },
      },
    ],
    [
      'the right option',
      {
        Q: guard(sum('skills.defence', VISITOR, { atLeast: 3 })),
        x: {
          kind: 'site',
          choose: ['attack', 'defence'].map((skill) => ({
            label: skill,
            gives: [{ type: 'skill', skill, amount: 2 }],
          })),
        },
      },
    ],
  ])('to %s', (_, cast) => {
    const game = play(CORRIDOR, {
      content,
      cast: { y: like('$'), ...cast },
    });
    expect(game.hasWon).toBe(true);
  });
});

describe('works toward', () => {
  const HOME = `
    . H . . . . . x .
    . R . . . . . . .
    . . . . . . . . .
  `;
  const wins = (goal, { x = like('$'), R = like('R'), ...options } = {}) =>
    play(HOME, { content, cast: { x, R }, victory: [goal], ...options }).hasWon;

  test('a town that is built up, before it spends on anything else', () => {
    const players = [{ name: 'red', human: true, resources: { gold: 15_000, wood: 15, ore: 15 } }];
    expect(wins(victory.upgradeTown('H', ['city-hall', 'castle']), { players, days: 4 })).toBe(true);
  });

  test('the Grail, which it fetches first', () => {
    expect(wins(victory.buildGrail('H'), { x: { kind: 'artifact', artifact: 'grail' }, days: 2 })).toBe(true);
  });

  test('an artifact carried to a place', () => {
    const x = { kind: 'artifact', artifact: 'crown' };
    expect(wins(victory.transportArtifact('crown', at(1, 0)), { x, days: 2 })).toBe(true);
  });

  test('an escort', () => {
    expect(wins(victory.escort('r', at(0, 2)), { x: like('r'), days: 1 })).toBe(true);
  });

  test('creatures whose dwelling is not built yet', () => {
    const [creature] = play(HOME, { cast: { x: like('$') }, days: 0 }).view().content.factions.vale.tiers[2];
    expect(wins(victory.accumulateCreatures(creature, 3), { players: rich, days: 2 })).toBe(true);
  });

  test('gold, and builds only what pays for itself in time', () => {
    const game = play(HOME, {
      cast: { x: like('$') },
      victory: [victory.accumulateResource('gold', 40_000)],
      days: 20,
    });
    expect(game.hasWon).toBe(true);
    expect(game.actions.flatMap(({ building }) => building ?? [])).toEqual([
      'town-hall',
      'city-hall',
      'citadel',
      'castle',
      'capitol',
    ]);
    expect(game.actions.filter(({ type }) => type === 'hire' || type === 'recruit')).toEqual([]);
  });

  test('a place held for some days', () => {
    expect(wins(victory.hold({ at: at(5, 2) }, 3), { days: 4 })).toBe(true);
  });

  test('several things at once', () => {
    const when = all(victory.flagMines().when, sum('buildings.town-hall', { id: 'H', owner: 'self' }));
    expect(wins({ when }, { x: like('M'), days: 1 })).toBe(true);
  });
});

describe('minds the clock', () => {
  test('by passing riches by', () => {
    const game = play(`$ $ $ $ $ $ . R . . . . . . . . . . . . . x`, {
      content,
      cast: { x: { kind: 'artifact', artifact: 'crown' } },
      victory: [victory.acquireArtifact('crown')],
      loss: [loss.timeLimit(1)],
    });
    expect(game.hasWon).toBe(true);
  });

  test('by taking a bad chance when it is the last', () => {
    const cast = { m: like('m', { id: 'beast', creature: 'spearman', count: 300 }) };
    const game = play('R . . . m', {
      cast,
      victory: [victory.defeatMonster('beast')],
      loss: [loss.timeLimit(3)],
    });
    expect([game.day, game.object('R')]).toEqual([3, undefined]);
  });
});

test('a hero that must not be lost declines a fight that another would take', () => {
  const cast = {
    m: like('m', { id: 'beast', creature: 'spearman', count: 30 }),
    R: like('R', { army: [troop(62)] }),
  };
  const isBeaten = (losses) =>
    !play('H . . . .\nR . . . m', {
      cast,
      loss: losses,
      players: [{ name: 'red', human: true, resources: {} }],
      days: 1,
    }).object('beast');
  expect([isBeaten([]), isBeaten([loss.loseHero('R')])]).toEqual([true, false]);
});
