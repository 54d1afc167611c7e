import { modified, orThrow } from 'tilemarch';
import { previewAction } from 'tilemarch/battle';
import {
  CREATURES,
  exactStat,
  heroModifiers,
  raisedBy,
  resistanceOf,
  surrenderPrice,
} from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { fight, hurtBy, ofType, rate, rules, shoot, strike, troop } from './fight';
import cases from './worked-cases.json';

const stackFrom = ({ creature, count = 100 }, head?) => troop(creature, count, head);
const peasant = troop('peasant', 1);

/** The head of a defender that stands beside hex 40. */
const EAST = 41;

const kill = (game, stack, count) =>
  game.apply({ type: 'hurt', stack, amount: count * game.stats(stack).health });

const duel = ({ attacker, target }, seed = 1) =>
  fight([stackFrom(attacker, 40)], [stackFrom(target, EAST)], { seed });

const isFriendly = (spell) => !['weakness', 'disrupting-ray', 'hypnotize'].includes(spell);

/** The largest number from 0 to `most` that passes a test which all smaller ones pass. */
const largest = (most, passes) => (most === 0 || passes(most) ? most : largest(most - 1, passes));

const spellAmount = ({ hero, spell, target }) => {
  if (spell === 'resurrection') {
    const game = fight({ hero, army: [troop(target.creature, 1000)] }, [peasant]);
    kill(game, 'A0', 999);
    return ofType(game.cast(spell, 'A0'), 'healed')[0].health;
  }
  if (spell === 'hypnotize') {
    const isTaken = (health) => {
      const modifiers = [{ stat: 'health', atLeast: health, atMost: health }];
      return !fight({ hero, army: [peasant] }, { army: [troop(target.creature, 1)], modifiers }).refusal({
        type: 'cast',
        spell,
        target: 'D0',
      });
    };
    return largest(360, isTaken);
  }
  const game = fight({ hero, army: [stackFrom(target)] }, [stackFrom(target)]);
  const id = isFriendly(spell) ? 'A0' : 'D0';
  game.act(game.legal('cast').find((action) => action.spell === spell && (action.target ?? id) === id));
  return game.status(id, spell)!.level;
};

/** Every hex around a wide attacker at 40 and 39, and the one that a breath reaches, has an enemy on it. */
const alsoHit = ({ attacker, head, struck }) => {
  const hexes = [22, 23, 24, 38, 41, 42, 56, 57, 58];
  const game = fight(
    [troop(attacker.creature, 1, head)],
    hexes.map((at) => troop('peasant', 1000, at)),
  );
  const hits = ofType(game.act(strike(`D${hexes.indexOf(struck)}`, head)), 'hit').filter(
    ({ splash }) => splash,
  );
  return { alsoHit: hits.map(({ target }) => hexes[Number(target.slice(1))]) };
};

const SKILL_STATS = {
  offence: 'melee-damage-percent',
  necromancy: 'necromancy-percent',
  resistance: 'resist',
  logistics: 'land-movement-percent',
};

const RULES = {
  melee: (given) => {
    const game = duel(given);
    const [{ damage, kills }] = ofType(game.act(strike('D0')), 'hit');
    return { damage, killed: kills, firstHealth: game.stack('D0').health };
  },
  'spell-damage': ({ hero, spell, target }) => ({
    damage: hurtBy(fight({ hero, army: [peasant] }, [stackFrom(target)]).cast(spell, 'D0'), spell)[0],
  }),
  chain: ({ hero, spell, target, enemyStacks }) => ({
    damages: hurtBy(
      fight({ hero, army: [peasant] }, Array(enemyStacks).fill(stackFrom(target))).cast(spell, 'D0'),
      spell,
    ),
  }),
  'fire-shield': ({ hero, spell, target, attacker }) => {
    const modifiers = [{ stat: 'min-damage', atLeast: CREATURES[attacker.creature]!.maxDamage }];
    const game = fight(
      { army: [stackFrom(attacker, 40)], modifiers },
      { hero, army: [stackFrom(target, EAST)] },
      { first: 'D0' },
    );
    if (!game.refusal({ type: 'cast', spell, target: 'D0' })) game.cast(spell, 'D0');
    game.act({ type: 'wait' });
    return { damageToAttacker: hurtBy(game.act(strike('D0')), spell)[0] ?? 0 };
  },
  'spell-amount': (given) => ({ amount: spellAmount(given) }),
  raise: ({ hero, spell, target }) => {
    const game = fight({ hero, army: [peasant, troop(target.creature, target.startingCount)] }, [peasant]);
    kill(game, 'A1', target.startingCount - target.count);
    if (game.refusal({ type: 'cast', spell, target: 'A1' })) return { allowed: false };
    return { raised: ofType(game.cast(spell, 'A1'), 'healed')[0].revived };
  },
  'bless-specialty': ({ hero, target }) => {
    const damage = (blesser) => {
      const level = [{ stat: 'attack', atMost: 1 }];
      const game = fight({ hero: blesser, army: [troop(target.creature, 100, 40)], modifiers: level }, [
        troop('peasant', 100_000, EAST),
      ]);
      game.cast('bless', 'A0');
      return ofType(game.act(strike('D0')), 'hit')[0].damage;
    };
    const plain = damage({});
    return { extraDamagePercent: (100 * (damage(hero) - plain)) / plain };
  },
  'creature-specialty': ({ hero, target }) => {
    const { attack, defence, speed } = fight({ hero, army: [stackFrom(target)] }, [peasant]).stats('A0');
    return { attack, defence, speed };
  },
  'skill-value': ({ hero, skill }) => {
    const modifiers = heroModifiers(hero);
    if (skill === 'estates') return { value: modified(0, 'income', modifiers, { resource: 'gold' }) };
    if (skill === 'mysticism')
      return { value: modified(0, 'daily-mana', modifiers) + modified(0, 'extra-daily-mana', modifiers) };
    return { value: exactStat(modifiers, SKILL_STATS[skill]) };
  },
  necromancy: ({ percent, killed }) => {
    const game = fight(
      { hero: {}, army: [peasant], modifiers: [{ stat: 'necromancy-percent', add: percent }] },
      killed,
    );
    kill(game, 'D0', killed[0].count);
    return { skeletons: raisedBy(game.battle(), 'attacker')!.count };
  },
  'raise-demons': ({ pitLords, corpse }) => {
    const game = fight([troop('pit-lord', pitLords), stackFrom(corpse)], [peasant]);
    kill(game, 'A1', corpse.count);
    const [action] = game.legal('use-power');
    return { demons: action ? ofType(game.act(action), 'summoned')[0].count : 0 };
  },
  surrender: ({ hero, army }) => ({
    gold: surrenderPrice(fight({ hero, army }, { hero: {}, army: [peasant] }).view(), 'attacker'),
  }),
  resistance: ({ hero, target }) => {
    const game = fight(
      { hero: {}, army: [peasant] },
      { hero, army: [stackFrom(target, 40), troop('unicorn', 1, EAST)] },
    );
    const { percent, auraPercent } = resistanceOf(rules, game.battle(), game.stack('D0'));
    const landed = rate(
      500,
      game,
      (again) => hurtBy(again.cast('magic-arrow', 'D0'), 'magic-arrow').length > 0,
    );
    expect(landed).toBeCloseTo((1 - percent / 100) * (1 - auraPercent / 100), 1);
    return { resistPercent: percent, thenAuraPercent: auraPercent };
  },
  towers: ({ structures }) => {
    const defender = { hero: { skills: { artillery: 'basic' } }, army: [peasant] };
    const game = fight([troop('pikeman', 1000)], defender, {
      first: null,
      siege: { fort: 'castle', structures },
    });
    const range = () => {
      const [{ damage }] = orThrow(previewAction(rules, game.view(), shoot('A0')));
      game.act(shoot('A0'));
      return [damage.min, damage.max];
    };
    return { keep: range(), tower: range() };
  },
  'death-stare': (given) => ({
    mostKilled: Math.max(
      ...Array.from(
        { length: 30 },
        (_, seed) => ofType(duel(given, seed).act(strike('D0')), 'hurt')[0]?.kills ?? 0,
      ),
    ),
  }),
  'life-drain': (given) => {
    const game = duel(given);
    kill(game, 'A0', 10);
    return { drains: ofType(game.act(strike('D0')), 'healed').length > 0 };
  },
  acid: (given) => {
    const games = Array.from({ length: 30 }, (_, seed) => duel(given, seed));
    const extras = new Set(games.flatMap((game) => hurtBy(game.act(strike('D0')), 'acid')));
    expect(extras.size).toBe(1);
    return {
      defenceLost: CREATURES[given.target.creature]!.defence - games[0]!.stats('D0').defence,
      extraDamageWhenItFires: [...extras][0],
    };
  },
  'three-heads': alsoHit,
  breath: alsoHit,
};

test('there are 66 worked cases', () => {
  expect(cases).toHaveLength(66);
});

test.each(cases)('$id', ({ given, expect: expected }) => {
  expect(RULES[given.rule](given)).toEqual(expected);
});
