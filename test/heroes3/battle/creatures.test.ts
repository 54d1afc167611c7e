import { orThrow } from 'tilemarch';
import { composeBattle, previewAttack, resultOf } from 'tilemarch/battle';
import { classicBattle } from 'tilemarch/classic';
import { abilitiesFor, caster, CREATURES, heroes3BattlePacks, hex, SPELLS } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { fight, hurtBy, ofType, rate, rules, shoot, strike, troop, walk } from './fight';

const defend = { type: 'defend' };
const hurt = (stack, amount) => ({ type: 'hurt', stack, amount });
const crowd = (creature, head?) => troop(creature, 10_000, head);

/** One stack with its head on hex 40, and one beside it. */
const duel = (striker, target, seed = 1, count = 10) =>
  fight([troop(striker, count, 40)], [crowd(target, 41)], { seed });

/** The first duel in which a blow lays a status on its target. */
const afflicted = (striker, target, name) => {
  for (let seed = 0; ; seed++) {
    const game = duel(striker, target, seed, 10_000);
    game.apply({
      type: 'add-status',
      stack: 'A0',
      status: {
        name: 'gentle',
        source: '',
        level: 1,
        until: 'never',
        modifiers: ['min-damage', 'max-damage'].map((stat) => ({ stat, atMost: 0 })),
      },
    });
    const events = game.act(strike('D0'));
    if (ofType(events, 'status-added').some(({ status }) => status.name === name)) return { game, events };
  }
};

const most = (game, action) => orThrow(previewAttack(rules, game.view(), action)).damage.max;

test('the rules know every ability of every creature', () => {
  expect(
    Object.values(CREATURES).flatMap(({ abilities }) => abilities.filter((name) => !rules.abilities[name])),
  ).toEqual([]);
});

test('an ability of one’s own is a name in the same notation', () => {
  const mine = { name: 'mine', version: 1, battle: { abilities: abilitiesFor(['charge:10']) } };
  expect(composeBattle(classicBattle(), [...heroes3BattlePacks, mine]).abilities['charge:10']).toMatchObject({
    modifiers: [{ add: 10 }],
  });
  expect(() => abilitiesFor(['chrage:10'])).toThrow('There is no ability "chrage"');
  expect(() => abilitiesFor(['hate:imp'])).toThrow('needs 2 terms');
  expect(() => abilitiesFor(['charge:ten'])).toThrow('"ten" is no number');
});

test.each([
  // 10 x 50, half as much again by hate, and a fifth off by defence.
  ['angel', 'arch-devil', 500 * 1.5 * 0.8],
  // Defence 20 less 9 is 11, against attack 17.
  ['behemoth', 'angel', 500 * 1.3],
  ['psychic-elemental', 'skeleton', (200 * 1.55) / 2],
  ['magic-elemental', 'peasant', 250 * 1.7],
  ['archer', 'pikeman', Math.floor(31 / 2)],
  ['titan', 'peasant', 600 * 2.15],
  ['azure-dragon', 'peasant', 800 * 3.45],
  ['peasant', 'azure-dragon', 3],
])('ten of %s strike %s for at most %i', (striker, target, damage) => {
  expect(most(duel(striker, target), strike('D0'))).toBe(Math.round(damage));
});

test('a charge adds for each hex, except against pikes', () => {
  const charge = (target) => most(fight([troop('cavalier', 4, 36)], [crowd(target, 42)]), strike('D0', 41));
  expect([charge('skeleton'), charge('pikeman')]).toEqual([100 + 55 + 25, 150]);
});

test('a shot is halved beyond ten hexes, and luck and a death blow each add the base', () => {
  const shot = (shooter, head) =>
    most(fight([troop(shooter, 10, 35)], [crowd('swordsman', head)]), shoot('D0'));
  expect([shot('monk', 45), shot('monk', 46), shot('sharpshooter', 46)]).toEqual([120, 60, 100]);

  const lucky = fight({ hero: { skills: { luck: 'basic' } }, army: [troop('dread-knight', 10, 40)] }, [
    crowd('dread-knight', 41),
  ]);
  expect(orThrow(previewAttack(rules, lucky.view(), strike('D0')))).toMatchObject({
    damage: { max: 300 },
    withLuck: { damage: { min: 150, max: 900 } },
  });
});

test('morale follows the factions and auras of the living, and luck needs a hero', () => {
  const army = [
    troop('pikeman'),
    troop('angel'),
    troop('archangel'),
    troop('skeleton'),
    troop('minotaur'),
    troop('halfling'),
  ];
  const game = fight({ hero: {}, army }, [troop('bone-dragon'), troop('devil'), troop('halfling')], {
    calm: false,
  });
  const moods = () => ['A0', 'A3', 'A4'].map((id) => game.stats(id).morale);
  expect(moods()).toEqual([-3, 0, 1]);
  expect(['A0', 'A5', 'D2'].map((id) => game.stats(id).luck)).toEqual([-1, 1, 0]);
  game.apply(hurt('A3', 999), hurt('D0', 9999));
  expect(moods()).toEqual([0, 0, 1]);
});

test('a hydra hits all enemies around it, a lich’s shot the living, and a magog’s anyone', () => {
  const reached = (creature, action, head) =>
    ofType(
      fight(
        [troop(creature, 1, head), crowd('imp', 24)],
        [crowd('pikeman', 41), crowd('skeleton', 58), crowd('imp', 38)],
      ).act(action),
      'hit',
    ).map(({ target }) => target);
  expect([
    reached('hydra', strike('D0'), 40),
    reached('lich', shoot('D0'), 171),
    reached('magog', shoot('D0'), 171),
  ]).toEqual([
    ['D0', 'D1', 'D2'],
    ['D0', 'A1'],
    ['D0', 'A1', 'D1'],
  ]);
});

test('a dragon that strikes behind it breathes backwards, on friends too', () => {
  const game = fight([troop('green-dragon', 1, 40), crowd('imp', 37)], [crowd('peasant', 38)]);
  expect(
    ofType(game.act(strike('D0', 40)), 'hit')
      .slice(0, 2)
      .map(({ target }) => target),
  ).toEqual(['D0', 'A1']);
});

test.each([
  ['unicorn', 'blind', 0.2],
  ['black-knight', 'curse', 0.25],
  ['wyvern-monarch', 'poison', 0.3],
  ['dragon-fly', 'weakness', 1],
])('%s inflicts %s at %f', (striker, name, chance) => {
  const inflicts = (game) =>
    ofType(game.act(strike('D0')), 'status-added').some(({ status }) => status.name === name);
  expect(rate(250, duel(striker, 'peasant'), inflicts)).toBeCloseTo(chance, 1);
});

test('a petrified stack does not answer, and takes half of the blow that wakes it', () => {
  const { game, events } = afflicted('basilisk', 'pikeman', 'petrify');
  expect(ofType(events, 'hit')).toHaveLength(1);
  game.apply({ type: 'remove-status', stack: 'A0' });
  expect(most(game, strike('D0'))).toBe((100_000 * 1.3) / 2);
});

test('age halves health, disease weakens, and poison takes a tenth a round that stays', () => {
  expect(afflicted('ghost-dragon', 'swordsman', 'age').game.stats('D0').health).toBe(18);
  expect(afflicted('zombie', 'pikeman', 'disease').game.stats('D0')).toMatchObject({ attack: 2, defence: 3 });
  const { game } = afflicted('wyvern-monarch', 'swordsman', 'poison');
  expect([1, 2, 3, 5].map((round) => (game.until('D0', round), game.stats('D0').health))).toEqual([
    32, 28, 25, 25,
  ]);
});

test('a bound stack cannot move until its binder has', () => {
  const held = fight([troop('dendroid-guard', 100, 40)], [troop('harpy', 1000, 41)]);
  held.act(strike('D0'));
  expect([held.legal('walk'), held.legal('strike').length]).toEqual([[], 1]);
  held.act(defend, walk(39));
  expect(held.legal('walk').length).toBeGreaterThan(10);
});

test('a harpy flies back, a serpent fly strips blessings, and a vampire lord regains its dead', () => {
  const raid = fight([troop('harpy-hag', 10, 36)], [crowd('pikeman', 41)]);
  raid.act(strike('D0'));
  expect(raid.stack('A0').at).toEqual(hex(36));

  const sting = fight(
    [crowd('serpent-fly', 40)],
    { hero: { power: 5 }, army: [crowd('naga', 41)] },
    { first: 'D0' },
  );
  sting.cast('bless', 'D0');
  sting.act(defend, strike('D0'));
  expect(sting.stack('D0').statuses).toBeUndefined();

  const feast = duel('vampire-lord', 'peasant');
  feast.apply(hurt('A0', 80));
  feast.act(strike('D0'));
  expect(feast.stack('A0').count).toBe(10);
});

test('thunder strikes as lightning, which golems feel less', () => {
  const bolts = (target) =>
    new Set(
      Array.from({ length: 25 }, (_, seed) =>
        hurtBy(duel('thunder-bird', target, seed).act(strike('D0')), 'lightning-bolt'),
      ).flat(),
    );
  expect(['peasant', 'iron-golem', 'earth-elemental'].map(bolts)).toEqual([
    new Set([100]),
    new Set([25]),
    new Set(),
  ]);
});

test('a troll regenerates, a wraith drains mana, and a phoenix is reborn once', () => {
  const game = fight({ hero: {}, army: [troop('imp')] }, [troop('troll'), troop('wraith'), troop('phoenix')]);
  game.apply(hurt('D0', 39), hurt('D2', 9999));
  game.until('A0', 2);
  expect([
    game.stack('D0').health,
    caster.get(game.battle(), 'attacker')!.mana,
    game.stack('D2').count,
  ]).toEqual([40, 998, 2]);
  game.apply(hurt('D2', 9999));
  expect(game.stack('D2').count).toBe(0);
});

test('of four phoenixes, each has its own chance to be reborn', () => {
  const game = fight([troop('imp')], [troop('imp'), troop('phoenix', 4)]);
  const reborn = (isEnough) =>
    rate(400, game, (again) => (again.apply(hurt('D1', 9999)), isEnough(again.stack('D1').count)));
  expect(reborn((count) => count === 0)).toBeCloseTo(0.8 ** 4, 1);
  expect(reborn((count) => count > 1)).toBeCloseTo(1 - 2 * 0.8 ** 4, 1);
});

test('an archangel raises nobody who is immune to Resurrection, and nobody where that is banned', () => {
  const raising = (creature, terms = {}) => {
    const game = fight([troop('archangel'), troop(creature)], [troop('imp')], terms);
    game.apply(hurt('A1', 500));
    return game.refusal({ type: 'use-power', target: 'A1' });
  };
  expect([
    raising('red-dragon'),
    raising('black-dragon'),
    raising('red-dragon', { ground: 'cursed-ground' }),
  ]).toEqual([null, 'no-such-target', 'spell-banned']);
});

test('raised demons have the health that an artifact gives the living', () => {
  const army = [troop('pit-lord'), troop('demon'), troop('imp', 100), troop('skeleton')];
  const game = fight({ hero: { artifacts: ['elixir-of-life'] }, army }, [troop('demon')]);
  game.apply(hurt('A2', 9999));
  game.act({ type: 'use-power', target: 'A2' });
  expect(['A1', 'A4', 'A3', 'D0'].map((id) => game.stats(id).health)).toEqual([47, 47, 10, 35]);
});

test('creatures cast no spell that is banned', () => {
  const cursed = (caster) =>
    fight([troop(caster), troop('pikeman')], [troop('imp', 9999)], { ground: 'cursed-ground' });
  const levelsCast = (caster, target) => {
    const game = cursed(caster);
    const casts = Array.from({ length: 20 }, (_, seed) => game.again(seed)).flatMap((again) =>
      ofType(target ? again.act({ type: 'use-power', target }) : again.opening, 'spell-cast'),
    );
    return [casts.length, ...new Set(casts.map(({ spell }) => SPELLS[spell].level))];
  };
  expect(levelsCast('faerie-dragon', 'D0')).toEqual([20, 1]);
  expect(levelsCast('master-genie', 'A1')).toEqual([20, 1]);
  expect(levelsCast('enchanter', null)).toEqual([20, 1]);
  expect(cursed('storm-elemental').refusal({ type: 'use-power', target: 'A1' })).toBe('spell-banned');
});

test('an azure dragon frightens the living out of one turn in ten', () => {
  const frightened = (creature) =>
    rate(
      300,
      fight([troop(creature)], [troop('azure-dragon')]),
      ({ opening }) => ofType(opening, 'skipped').length > 0,
    );
  expect([Math.abs(frightened('imp') - 0.1) < 0.04, frightened('skeleton')]).toEqual([true, 0]);
});

test('creatures cast in place of their turn, so many times', () => {
  const game = fight([troop('ogre-mage'), troop('imp')], [troop('imp')]);
  for (const round of [1, 2, 3]) {
    game.until('A0', round);
    game.act({ type: 'use-power', target: 'A1' });
  }
  game.until('A0', 4);
  expect([game.status('A1', 'bloodlust'), game.refusal({ type: 'use-power', target: 'A1' })]).toMatchObject([
    { level: 6, until: { rounds: 5 } },
    'power-spent',
  ]);

  const genie = fight([troop('master-genie'), troop('imp')], [troop('imp')]);
  expect(genie.legal('use-power')).toEqual([{ type: 'use-power', target: 'A1' }]);
  genie.act(...genie.legal('use-power'));
  expect(genie.stack('A1').statuses).toHaveLength(1);
});

test('an archangel raises for good, and enchanters cast once in three rounds', () => {
  const game = fight([troop('archangel', 2), troop('pikeman', 50)], [troop('imp')]);
  game.apply(hurt('A1', 500));
  game.act({ type: 'use-power', target: 'A1' });
  game.apply(hurt('D0', 99));
  expect(resultOf(game.state())!.survivors.attacker).toEqual([2, 20]);

  const choir = fight([troop('enchanter'), troop('enchanter')], [troop('imp')]);
  expect(
    [choir.opening, choir.until('D0', 3), choir.until('D0', 4)].map(
      (events) => ofType(events, 'spell-cast').length,
    ),
  ).toEqual([1, 0, 1]);
});

test('neutral creatures use their powers', () => {
  const opening = (...army) => fight([crowd('zombie')], { seat: null, army }, { first: 'D0' }).opening;
  expect(ofType(opening(troop('faerie-dragon')), 'hurt')[0].stack).toBe('A0');
  expect(ofType(opening(troop('ogre-mage'), troop('ogre', 99)), 'spell-cast')[0]).toMatchObject({
    spell: 'bloodlust',
    target: 'D1',
  });
});
