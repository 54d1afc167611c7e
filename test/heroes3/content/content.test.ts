import { createEngine, showProblem } from 'tilemarch';
import { classicPack } from 'tilemarch/classic';
import {
  ARTIFACTS,
  contentPack,
  CREATURES,
  FACTIONS,
  HERO_CLASSES,
  HEROES,
  SECONDARY_SKILLS,
} from 'tilemarch/heroes3';
import { compose } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { scenarioOf, sketch, troop } from '../../map/sketch';

const rules = compose({ name: 'content', packs: [classicPack, contentPack] });
const R = { kind: 'hero', id: 'R', owner: 'red', army: [troop(5, 'archangel')] };

test('the tables are whole', () => {
  const tables = [CREATURES, FACTIONS, ARTIFACTS, HERO_CLASSES, HEROES, SECONDARY_SKILLS];
  expect(tables.map((table) => Object.keys(table).length)).toEqual([146, 9, 141, 18, 156, 28]);
  for (const { secondary } of Object.values(HERO_CLASSES))
    expect(Object.values(secondary).reduce((a, b) => a + b)).toBe(112);
  for (const { tiers } of Object.values(FACTIONS))
    for (const [plain, upgrade] of tiers)
      expect(CREATURES[plain].cost.gold).toBeLessThan(CREATURES[upgrade].cost.gold);
});

test('a combination costs what its parts do, and fills their slots', () => {
  const combinations = Object.values(ARTIFACTS).filter(({ parts }) => parts);
  expect(combinations).toHaveLength(12);
  for (const { parts, cost, slot, blocks } of combinations) {
    expect(parts.reduce((total, name) => total + ARTIFACTS[name].cost, 0)).toBe(cost);
    expect([slot, ...blocks].sort()).toEqual(parts.map((name) => ARTIFACTS[name].slot).sort());
  }
});

test('the pack plays with the classic one alone', () => {
  const game = sketch('R m', { rules, cast: { R, m: { kind: 'monster', creature: 'unicorn', count: 1 } } });
  game.move('R', 1, 0);
  expect(game.fight()).toContain('the attacker wins');
});

test('a wrong name gets its path and a suggestion', () => {
  const scenario = scenarioOf('R', { cast: { R }, content: { pools: { heroes: ['orin'] } } });
  expect(createEngine(rules).start(scenario, { seed: 1 }).left.map(showProblem)).toEqual([
    'content.pools.heroes[0]: unknown hero "orin". Did you mean "orrin"?',
  ]);
});
