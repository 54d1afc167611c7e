import { createEngine, orThrow } from 'tilemarch';
import { statsOf } from 'tilemarch/battle';
import { caster, fortifications, heroes3, heroes3Packs } from 'tilemarch/heroes3';
import { compose, definePack } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { sketch } from '../../map/sketch';

const troop = (creature, count) => ({ creature, count });

const hero = (id, owner, more) => ({
  ...{
    kind: 'hero',
    id,
    owner,
    identity: id === 'R' ? 'orrin' : 'valeska',
    army: [troop('titan', 10)],
    secondary: {},
    spells: [],
  },
  ...{ skills: { attack: 0, defence: 0, power: 3, knowledge: 5 }, artifacts: ['spell-book'] },
  ...more,
});

const monster = (creature, count) => ({ kind: 'monster', creature, count, mood: 'savage', neverFlees: true });

/** Red's hero attacks whatever is beside it. Both players have a town elsewhere. */
const attack = (red, foe, { rules = heroes3, ...options } = {}) => {
  const town = (owner) => ({
    kind: 'town',
    id: `${owner}-home`,
    owner,
    faction: 'castle',
    buildings: ['tavern'],
  });
  const game = sketch('R X . . .\n. . . . .\nH . . . K', {
    rules,
    cast: { R: hero('R', 'red', red), X: foe, H: town('red'), K: town('blue') },
    players: ['red', 'blue'].map((name) => ({ name, resources: { gold: 50_000 } })),
    ...options,
  });
  game.move('R', 1, 0);
  const events = (seat) =>
    game.engine
      .eventsFor(game.step, seat)
      .flatMap((notice) => notice.event ?? [])
      .map(({ type }) => type);
  return Object.assign(game, {
    battle: (seat = 'red') => game.view(seat).battle,
    told: events,
    gold: (seat) => game.object(seat, seat).props.resources.gold,
  });
};

const blue = (more = {}) => hero('B', 'blue', { army: [troop('pikeman', 10)], ...more });
const cast = (spell, target) => ({ type: 'cast', spell, target });

test('a hero casts from its book at its power, and keeps what mana is left', () => {
  const game = attack({ spells: ['lightning-bolt'] }, monster('peasant', 1));
  expect(game.refusal(cast('implosion', 'D0'))).toBe('unknown-spell');
  game.act(cast('lightning-bolt', 'D0'));
  expect([game.battle(), game.object('R').components.spellbook.mana]).toEqual([null, 40]);
  expect(attack({ spells: ['haste'], artifacts: [] }, blue()).refusal(cast('haste', 'A0'))).toBe(
    'no-spell-book',
  );
});

test('the enemy learns nothing of the book, and a save in mid-battle goes on the same', () => {
  const game = attack(
    { spells: ['slow', 'implosion'], artifacts: ['spell-book', 'tome-of-fire', 'ballista'] },
    blue(),
  );
  game.act(cast('slow', 'D0'));
  expect([game.told('red').includes('mana-changed'), game.told('blue')]).toEqual([
    true,
    ['spell-cast', 'status-added'],
  ]);
  expect([
    caster.get(game.battle(), 'attacker')!.mana,
    /implosion|grants|tome|"mana":44/.test(JSON.stringify(game.battle('blue'))),
  ]).toEqual([44, false]);
  expect(game.battle().stacks[1].statuses[0].until).toEqual({ rounds: 3 });

  const engine = createEngine(heroes3);
  const loaded = orThrow(engine.load(engine.save(game.table)));
  const next = (table) =>
    engine.hash(orThrow(engine.act(table, 'red', { type: 'shoot', target: 'D0' })).table);
  expect(next(loaded)).toBe(next(game.table));
});

test('a town is defended on its own terrain, behind its walls and with its buildings', () => {
  const buildings = ['tavern', 'fort', 'citadel', 'dwelling-1', 'upgrade-1', 'town-hall'];
  const game = attack(
    {},
    { kind: 'town', id: 'X', owner: 'blue', faction: 'inferno', buildings, army: [troop('imp', 500)] },
  );
  const view = game.battle();
  expect(fortifications.get(view, 'field')).toMatchObject({ moatDamage: 90, archers: 8, parts: { keep: 2 } });
  expect(view.stacks.map(({ creature }) => creature)).toEqual(['titan', 'imp', 'catapult', 'arrow-tower']);
  expect(statsOf(heroes3.rules.war.battle, view, view.stacks[1])).toMatchObject({ morale: 2, attack: 3 });
  game.fight();
  while (game.view().choice) game.act({ type: 'choose', option: 0 });
  expect([game.object('X').owner, game.object('R').props.army]).toMatchObject([
    'red',
    [{ creature: 'titan' }],
  ]);
});

test('a surrender moves the gold, and the hero waits in the tavern with its army', () => {
  const game = attack({ army: [troop('titan', 2)] }, blue());
  const before = ['red', 'blue'].map(game.gold);
  game.act({ type: 'surrender' });
  expect(['red', 'blue'].map((seat, at) => game.gold(seat) - before[at])).toEqual([-5000, 5000]);
  expect(game.object('red').components.offers.heroes).toContainEqual(
    expect.objectContaining({ identity: 'orrin', army: [troop('titan', 2)] }),
  );
});

/** The side to act defends until it is a stack's turn in that round or later. */
const until = (game, id, round = 1) => {
  while (game.battle().active !== id || game.battle().round < round) game.act({ type: 'defend' });
};
const waiting = (game, seat) => game.object(seat, seat).components.offers.heroes.filter(({ left }) => left);

test.each(['surrender', 'retreat'])(
  'a hero reaches its tavern by %s, though the enemy has only summons left',
  (type) => {
    const game = attack(
      { army: [troop('sprite', 1)], spells: ['summon-earth-elemental'] },
      blue({ army: [troop('archer', 20)] }),
    );
    game.act({ type: 'cast', spell: 'summon-earth-elemental' });
    until(game, 'D0');
    game.act({ type: 'shoot', target: 'A0' });
    until(game, 'D0');
    game.act({ type });
    expect([waiting(game, 'red'), waiting(game, 'blue')]).toMatchObject([
      [],
      [{ identity: 'valeska', left: { by: type } }],
    ]);
  },
);

describe('raised demons', () => {
  const infernal = [troop('pit-lord', 10), troop('imp', 100)];
  const raiseImps = (game, titans, side) => {
    until(game, titans);
    game.act({ type: 'shoot', target: `${side}1` });
    until(game, `${side}0`);
    game.act({ type: 'use-power', target: `${side}1` });
  };

  test('leave with a hero who surrenders', () => {
    const game = attack({ army: infernal }, blue({ army: [troop('titan', 20)] }));
    raiseImps(game, 'D0', 'A');
    until(game, 'A0', 2);
    game.act({ type: 'surrender' });
    expect(waiting(game, 'red')[0].army).toEqual([troop('pit-lord', 10), troop('demon', 11)]);
  });

  test('stay in a town that holds with no hero', () => {
    const town = {
      kind: 'town',
      id: 'X',
      owner: 'blue',
      faction: 'inferno',
      buildings: ['tavern'],
      army: infernal,
    };
    const game = attack({ army: [troop('titan', 20)] }, town);
    raiseImps(game, 'A0', 'D');
    until(game, 'A0');
    game.act({ type: 'retreat' });
    expect(game.object('X', 'blue').props.army).toEqual([troop('pit-lord', 10), troop('demon', 11)]);
  });
});

test('necromancy raises skeletons, or their upgrade where only that has a slot', () => {
  const after = (army) => {
    const game = attack(
      {
        army,
        secondary: { necromancy: 'expert' },
        spells: ['implosion'],
        skills: { attack: 0, defence: 0, power: 90, knowledge: 5 },
      },
      blue({ army: [troop('pikeman', 100)] }),
    );
    game.act(cast('implosion', 'D0'));
    return game.object('R').props.army.filter(({ creature }) => creature.startsWith('skeleton'));
  };
  const dragons = troop('black-dragon', 10);
  expect(after([dragons])).toEqual([troop('skeleton', 30)]);
  expect(after([...Array(6).fill(dragons), troop('skeleton-warrior', 5)])).toEqual([
    troop('skeleton-warrior', 25),
  ]);
});

test('the winner learns by eagle eye, and loses a machine that was destroyed', () => {
  const keen = {
    secondary: { 'eagle-eye': 'expert' },
    artifacts: [
      'spell-book',
      'ammo-cart',
      'ballista',
      'bird-of-perception',
      'stoic-watchman',
      'emblem-of-cognizance',
    ],
  };
  const game = attack(
    keen,
    blue({
      spells: ['lightning-bolt'],
      army: [troop('archangel', 1)],
      skills: { attack: 0, defence: 0, power: 9, knowledge: 5 },
    }),
  );
  game.act(cast('lightning-bolt', 'A1'));
  game.act({ type: 'defend' });
  game.fight();
  const { components, props } = game.object('R');
  expect([
    components.spellbook.spells,
    props.artifacts.filter((name) => ['ammo-cart', 'ballista'].includes(name)),
  ]).toEqual([['lightning-bolt'], ['ballista']]);
});

test('a pack adds a spell with a row, and a scenario tunes one', () => {
  const spark = {
    level: 1,
    schools: ['air'],
    cost: [1, 1, 1, 1],
    amount: [7, 7, 7, 7],
    battle: { polarity: 'harmful', aim: ['enemy'], effect: { type: 'damage' } },
  };
  const rules = compose({
    name: 'sparks',
    packs: [...heroes3Packs, definePack({ name: 'spark', version: 1, content: { spells: { spark } } })],
  });
  const content = { spells: { 'magic-arrow': { ...spark, amount: [3, 3, 3, 3] } } };
  const healthAfter = (spell) => {
    const game = attack({ spells: ['spark', 'magic-arrow'] }, blue(), { rules, content });
    game.act(cast(spell, 'D0'));
    return game.battle().stacks[1].health;
  };
  expect(['spark', 'magic-arrow'].map(healthAfter)).toEqual([3, 7]);
});
