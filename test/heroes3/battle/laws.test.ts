import * as fc from 'fast-check';
import { rolling, seedDice } from 'tilemarch';
import { battleRuleset } from 'tilemarch/battle';
import { ARTIFACTS, CREATURES, HEROES, heroModifiers, SECONDARY_SKILLS } from 'tilemarch/heroes3';
import { checkRuleset } from 'tilemarch/testing';
import { expect, test } from 'vitest';
import { casterWins, playOut } from './duels';
import { fight, rules, share, troop } from './fight';
import { BATTLE_SPELLS, FIGHTERS, playRandom, randomBattle } from './random';

const battleOf = (seed) => rolling(seedDice(seed, 'battle'), randomBattle)[0];

/** Abilities that mean nothing in a battle. */
const ON_THE_MAP = ['sand-walker', 'spy', 'weekly-crystal:3'];

/** What shows in the events that an ability did its work, and a creature that has it. */
const TRACES = {
  ...{
    petrify: 'medusa',
    paralyse: 'scorpicore',
    disease: 'zombie',
    age: 'ghost-dragon',
    poisoned: 'wyvern-monarch',
    acid: 'rust-dragon',
  },
  ...{
    bound: 'dendroid-guard',
    prepared: 'faerie-dragon',
    mirrored: 'faerie-dragon',
    rebirth: 'phoenix',
    'death-stare': 'mighty-gorgon',
  },
  ...{
    'life-drain': 'vampire-lord',
    regenerate: 'troll',
    raise: 'archangel',
    demon: 'pit-lord',
    'mana-drain': 'wraith',
    'mana-channel': 'familiar',
  },
  ...{
    splash: 'hydra',
    'wall-hit': 'cyclops',
    'spell-resisted': 'battle-dwarf',
    'animate-dead': 'skeleton',
    'destroy-undead': 'skeleton',
  },
  ...{ heals: 'pikeman', moat: 'pikeman', 'trap-sprung': 'pikeman' },
};

test('random battles end, keep their accounts and secrets, agree with legal and previews, and load; and all comes into play', () => {
  const spells = new Set(BATTLE_SPELLS);
  const abilities = new Set(Object.keys(rules.abilities).filter((ability) => !ON_THE_MAP.includes(ability)));
  const traces = new Set(Object.keys(TRACES));
  const tick = (battle, events) => {
    for (const event of events) {
      if (event.type === 'spell-cast') spells.delete(event.spell);
      const flags = ['splash', 'mirrored'].filter((flag) => event[flag]);
      for (const trace of [
        event.type,
        event.ability,
        event.cause,
        event.creature,
        event.status?.name.split(':')[0],
        ...flags,
      ])
        traces.delete(trace);
      for (const { creature, summoned } of battle.stacks.filter(
        ({ id }) => id === event.stack || id === event.target,
      ))
        for (const ability of (summoned?.kind ?? battle.config.creatures[creature]).abilities)
          abilities.delete(ability);
    }
  };
  for (let seed = 0; seed < 300 && spells.size + abilities.size + traces.size > 0; seed++) {
    const creatures = [
      ...FIGHTERS.filter((name) => CREATURES[name]!.abilities.some((one) => abilities.has(one))),
      ...[...traces].map((trace) => TRACES[trace]),
    ];
    playRandom(seed, 25, tick, {
      creatures,
      spells: [...spells, 'magic-arrow', ...(traces.has('trap-sprung') ? ['land-mine'] : [])],
    });
  }
  expect([...spells, ...abilities, ...traces]).toEqual([]);
});

test('the battle passes the laws of every ruleset', () => {
  expect(() =>
    checkRuleset(battleRuleset(rules), { scenario: fc.nat(1000).map(battleOf), games: 2, actions: 8 }),
  ).not.toThrow();
});

test('the bot uses tactics, spells, powers and machines, and is never refused', () => {
  const skills = { tactics: 'expert', ballistics: 'basic', 'first-aid': 'basic' };
  const hero = {
    power: 2,
    skills,
    artifacts: ['first-aid-tent'],
    carries: { spells: ['haste', 'magic-arrow'] },
  };
  const { config } = fight(
    { hero, army: [troop('ogre-mage', 30), troop('behemoth', 5)] },
    [troop('monk', 20), troop('archer', 40)],
    { siege: { fort: 'citadel' } },
  );
  expect([...playOut(config, 1).taken]).toEqual(
    expect.arrayContaining(['deploy', 'begin', 'cast', 'use-power', 'bombard', 'tend']),
  );
  expect(playOut(config, 2, 'hard').winner).toBe('attacker');
});

test('a scenario takes any hero’s modifiers, and an unknown name is reported', () => {
  const skills = Object.fromEntries(Object.keys(SECONDARY_SKILLS).map((skill) => [skill, 'expert']));
  const modifiers = [
    ...Object.keys(HEROES).flatMap((name) => heroModifiers({ name })),
    ...heroModifiers({ knowledge: 1, skills, artifacts: Object.keys(ARTIFACTS) }),
  ];
  const army = [troop('imp')];
  expect(battleRuleset(rules).loadConfig(fight({ army, modifiers }, army).config)).toMatchObject({
    _tag: 'Right',
  });
  expect(() => fight({ army, hero: { carries: { spells: ['hast'] } } }, army)).toThrow(
    'unknown spell "hast"',
  );
  expect(() => fight(army, army, { ground: 'swamp' })).toThrow('There is no ground "swamp"');
});

test('the bot beats an equal side that never casts', () => {
  expect(share(7, casterWins)).toBeGreaterThanOrEqual(0.85);
});
