// The numbers are those that SXX's test maps state for a monster in two stacks. Each stack is rounded down.
import { heroes3 } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { sketch, troop } from '../../map/sketch';

const CLOAK = { artifacts: ['cloak-of-the-undead-king'] };
const HOST = { ...CLOAK, army: [troop(100, 'archangel')] };
const BOARS = troop(100, 'boar');
const TROLLS = troop(100, 'troll');
const AMPLIFIER = ['necromancy-amplifier'];
const isra = (experience) => ({ identity: 'isra', experience });
const fullWith = (creature) => ({ army: [...Array(6).fill(troop(1, 'archangel')), troop(1, creature)] });

/** The undead that a hero has after killing a monster, with a Necropolis for each list of buildings. */
const raised = (rank, slain, keys, towns) => {
  const cast = {
    R: {
      ...{ kind: 'hero', id: 'R', owner: 'red', identity: 'straker', army: [troop(5, 'archangel')] },
      ...{ skills: { attack: 10 }, secondary: rank ? { necromancy: rank } : {}, artifacts: [], ...keys },
    },
    m: { kind: 'monster', ...slain, mood: 'savage', neverFlees: true },
    ...Object.fromEntries(
      towns.map((buildings, at) => [at, { kind: 'town', owner: 'red', faction: 'necropolis', buildings }]),
    ),
  };
  const game = sketch(['R m', ...towns.keys()].join(' '), { rules: heroes3, cast });
  game.move('R', 1, 0);
  game.fight();
  return game.object('R').props.army.filter(({ creature }) => !['titan', 'archangel'].includes(creature));
};

// prettier-ignore
test.each([
  [6, 'skeleton', 'basic', troop(100, 'halfling')],
  [20, 'skeleton', 'expert', troop(100, 'halfling')],
  [10, 'skeleton', 'basic', BOARS],
  [30, 'skeleton', 'expert', BOARS],
  [16, 'skeleton', 'basic', troop(1000, 'peasant')],
  [32, 'skeleton', 'advanced', troop(1000, 'peasant')],
  [1, 'skeleton', 'basic', troop(2, 'angel')],
  [1, 'skeleton', 'expert', troop(2, 'angel')],
  [40, 'skeleton', 'expert', BOARS, {}, [AMPLIFIER]],
  [60, 'skeleton', 'expert', BOARS, {}, [AMPLIFIER, AMPLIFIER, AMPLIFIER]],
  [50, 'skeleton', 'expert', BOARS, {}, [['grail']]],
  [42, 'skeleton', 'expert', BOARS, isra(12_200)],
  [34, 'skeleton', 'expert', BOARS, { artifacts: ['amulet-of-the-undertaker'] }],
  [40, 'skeleton', 'expert', BOARS, { artifacts: ['vampires-cowl'] }],
  [44, 'skeleton', 'expert', BOARS, { artifacts: ['dead-mans-boots'] }],
  [30, 'skeleton', undefined, BOARS, CLOAK],
  [40, 'walking-dead', 'basic', BOARS, CLOAK],
  [40, 'wight', 'advanced', BOARS, CLOAK],
  [30, 'lich', 'expert', BOARS, CLOAK],
  [21, 'skeleton-warrior', 'expert', BOARS, fullWith('skeleton-warrior')],
  [28, 'zombie', 'basic', BOARS, { ...CLOAK, ...fullWith('zombie') }],
  [90, 'lich', 'expert', TROLLS, HOST, [[...AMPLIFIER, 'grail']]],
  [100, 'lich', 'expert', TROLLS, { ...HOST, ...isra(14_700) }, [[...AMPLIFIER, 'grail']]],
])('%i × %s by %s Necromancy from %j', (count, creature, rank, slain, keys = {}, towns = []) =>
  expect(raised(rank, slain, keys, towns)).toEqual([troop(count, creature)]),
);
