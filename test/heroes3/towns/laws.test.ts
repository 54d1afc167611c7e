import fc from 'fast-check';
import { checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { scenarioOf, troop } from '../../map/sketch';
import { heroOf, rules, townOf } from './play';

const SPECIAL = ['special-1', 'special-2', 'special-3', 'marketplace', 'artifact-merchants', 'blacksmith', 'tavern'];

const scenario = scenarioOf('H u a . K\nP . d N .', {
  cast: {
    H: [townOf('H', 'dungeon', [...SPECIAL, 'mage-guild-2', 'upgrade-1']), heroOf('R', { backpack: ['centaurs-axe'] })],
    K: [townOf('K', 'necropolis', SPECIAL, { owner: 'blue' }), heroOf('B', { owner: 'blue', identity: 'sandro' })],
    N: { kind: 'town' },
    P: [{ kind: 'black-market' }, heroOf('P', { identity: 'luna', army: [troop(9, 'pixie')] })],
    u: { kind: 'university' },
    a: { kind: 'altar-of-sacrifice' },
    d: { kind: 'dwelling', owner: 'red', creatures: ['monk'] },
  },
  players: [{ name: 'red', human: true, bonus: 'random', handicap: 85 }, { name: 'blue' }],
  content: { setup: { difficulty: 'expert' }, settings: { daysPerWeek: 1 } },
});

test('the packs of towns keep every law of a ruleset, secrecy and saving among them', () => {
  expect(() => checkRuleset(rules, { scenario: fc.constant(scenario), games: 1, actions: 20 })).not.toThrow();
}, 60_000);
