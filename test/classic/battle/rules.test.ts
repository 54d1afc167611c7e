import fc from 'fast-check';
import { codec, orThrow, type Roller } from 'tilemarch';
import { approachOf, type Attack, battleConfigCodec, enemiesOf, statsOf } from 'tilemarch/battle';
import { describe, expect, test } from 'vitest';
import { arrangeBattle, classicBattle, type Encounter } from '../../../src/classic/battle';
import { ROSTER } from './duels';
import { encounter, opened } from './encounter';

const rules = classicBattle();

const creatures = {
  ...ROSTER,
  guard: { ...ROSTER.guard!, faction: 'keep', cost: 300 },
  lancer: { ...ROSTER.lancer!, faction: 'keep' },
  ranger: { ...ROSTER.ranger!, faction: 'wood' },
};

const attackersOf = (meeting: Encounter) => {
  const view = opened(rules, { ...meeting, creatures });
  return enemiesOf(view, { side: 'defender' }).map((stack) => statsOf(rules, view, stack));
};

describe('arranging', () => {
  test.each([
    [
      ['guard', 'lancer'],
      [1, 1],
    ],
    [
      ['guard', 'ranger'],
      [0, 0],
    ],
    [
      ['guard', 'ranger', 'levy', 'golem'],
      [-1, -1, -1, 0],
    ],
    [
      ['levy', 'ghoul', 'ghoul'],
      [0, 0, 0],
    ],
    [
      ['guard', 'ghoul'],
      [-1, 0],
    ],
  ])('an army of %j has morale %j', (attacker, morale) => {
    expect(attackersOf(encounter({ attacker })).map((stats) => stats.morale)).toEqual(morale);
  });

  test('native ground and the hero add up, and no skill falls below zero', () => {
    const meeting = encounter({ attacker: ['guard', 'levy'] });
    const modifiers = [
      { stat: 'attack', add: 2 },
      { stat: 'defence', add: -9 },
    ];
    expect(
      attackersOf({ ...meeting, natives: ['keep'], attacker: { ...meeting.attacker, modifiers } }),
    ).toMatchObject([
      { attack: 14, defence: 4, speed: 6 },
      { attack: 6, defence: 0, speed: 4 },
    ]);
  });

  test('the configuration holds only what a battle needs, and its codec reads it unchanged', () => {
    const config = arrangeBattle(rules, {
      ...encounter({ attacker: ['guard'] }),
      creatures,
      obstacles: true,
    });
    expect(config.creatures).toEqual({ guard: ROSTER.guard, levy: ROSTER.levy });
    expect(orThrow(codec.decode(battleConfigCodec, config))).toStrictEqual(config);
  });

  test('wide creatures start with their tails at the edge', () => {
    const view = opened(rules, encounter({ attacker: ['lancer'], defender: ['wyrm'] }));
    expect(view.stacks.map(({ at }) => at!.x)).toEqual([1, 13]);
  });

  test('armies of any size up to three ranks fit, on a lower field too', () => {
    for (const height of [11, 7])
      for (let troops = 1; troops <= 3 * height; troops++) {
        const army = Array(troops).fill('lancer');
        const meeting = { ...encounter({ attacker: army, defender: army }), obstacles: true };
        expect(opened(classicBattle({ settings: { height } }), meeting).stacks).toHaveLength(2 * troops);
      }
  });

  test('a place has one layout, clear of the start, which walls nobody off', () => {
    const crowded = classicBattle({ settings: { minObstacles: 30, maxObstacles: 45 } });
    const property = fc.property(
      fc.string(),
      fc.boolean(),
      fc.constantFrom('levy', 'lancer'),
      (place, isCrowded, walker) => {
        const settled = isCrowded ? crowded : rules;
        const meeting = { ...encounter({ attacker: [walker], defender: ['hound'] }), place, obstacles: true };
        const view = opened(settled, meeting);
        const { field } = view.config;
        expect(arrangeBattle(settled, { ...encounter({}), place, obstacles: true }).field).toEqual(field);
        expect(field.rows.join('').split('#').length - 1).toBeGreaterThanOrEqual(5);
        for (const row of field.rows) expect(row).toMatch(/^\.\.[.#]{11}\.\.$/);
        for (const stack of view.stacks)
          expect(approachOf(settled, view, stack, enemiesOf(view, stack))(stack.at!)).toBeLessThan(Infinity);
      },
    );
    fc.assert(property, { numRuns: 60 });
  });
});

describe('formulas', () => {
  test('damage equals the formula worked out in big integers', () => {
    const [stats] = attackersOf(encounter({}));
    const skill = fc.nat(120);
    const count = fc.integer({ min: 1, max: 1_000_000_000 });
    const property = fc.property(
      count,
      fc.nat(1_000_000),
      skill,
      skill,
      fc.boolean(),
      (n, each, attack, defence, lucky) => {
        const creature = { ...stats!.creature, minDamage: each, maxDamage: each };
        const blow = { manner: 'strike', side: 'attacker', count: n, distance: 1, lucky } as const;
        const up = 20 + Math.min(60, Math.max(0, attack - defence)) + (lucky ? 20 : 0);
        const down = 40 - Math.min(28, Math.max(0, defence - attack));
        const exact = (BigInt(n) * BigInt(each) * BigInt(up * down)) / 800n;
        const { min } = rules.damage({
          ...blow,
          striker: { ...stats!, attack, creature },
          target: { ...stats!, defence },
        });
        expect(BigInt(min)).toBe(exact > 1n ? exact : 1n);
      },
    );
    fc.assert(property, { numRuns: 1000 });
  });

  test('the mean of ten huge draws is exact', () => {
    const huge = 4_999_999_999_999_997;
    const roll = { between: () => huge } as unknown as Roller;
    expect(rules.rollDamage({ min: 1, max: huge }, { count: 10 } as Attack, roll)).toBe(huge);
  });

  test('morale and luck have their odds, and count up to three', () => {
    const odds: number[] = [];
    const roll = {
      chance: (times: number, outOf: number) => odds.push((24 * times) / outOf),
    } as unknown as Roller;
    for (const morale of [1, 9, -1, -9]) rules.rollMorale(morale, roll);
    for (const luck of [2, 9]) rules.rollLuck(luck, roll);
    expect(odds).toEqual([1, 3, 2, 6, 2, 3]);
  });
});
