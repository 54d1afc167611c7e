import { experienceFor } from 'tilemarch/classic';
import { expect, test } from 'vitest';
import { at, troop } from '../../map/sketch';
import { mage, play } from './play';

const level = (n) => experienceFor(play('R .').view().content.settings, n);
const kyrre = (n) => ({ identity: 'kyrre', secondary: { logistics: 'expert' }, experience: level(n) });

test.each([
  ['an archangel', {}, 2000],
  ['Boots of Speed and gloves', { artifacts: ['boots-of-speed', 'equestrians-gloves'] }, 2900],
  ['two pairs of gloves', { artifacts: ['equestrians-gloves', 'equestrians-gloves'] }, 2300],
  ['basic Logistics', { secondary: { logistics: 'basic' } }, 2200],
  [
    'Logistics, which does not scale boots',
    { secondary: { logistics: 'expert' }, artifacts: ['boots-of-speed'] },
    3200,
  ],
  ['Kyrre at level 10', kyrre(10), 2900],
  ['Kyrre at level 21', kyrre(21), 3230],
  [
    'a cape, which counts only in battle',
    { army: [troop(1, 'dendroid-guard')], artifacts: ['cape-of-velocity'] },
    1500,
  ],
  ...Object.entries({
    phoenix: 2000,
    'ancient-behemoth': 1900,
    'cyclops-king': 1830,
    'chaos-hydra': 1760,
    behemoth: 1700,
    hydra: 1630,
  }).map(([creature, points]) => [`a ${creature}`, { army: [troop(1, creature)] }, points]),
  ['advanced Logistics', { secondary: { logistics: 'advanced' } }, 2400],
  ["Ryland's own dendroids", { identity: 'ryland', army: [troop(1, 'dendroid-guard')] }, 1560],
])('a day on land with %s', (_name, keys, points) => expect(play('R .', keys).points()).toBe(points));

test('a day at sea grows with Navigation, a necklace and each lighthouse', () => {
  const afloat = (keys, rest = '') =>
    play(`R ~ ${rest}`, { on: '~', ...keys }, { cast: { L: { kind: 'lighthouse', owner: 'red' } } }).points();
  expect(afloat({ artifacts: ['boots-of-speed'] })).toBe(1500);
  expect(afloat({ secondary: { navigation: 'expert' } })).toBe(3750);
  expect(
    afloat({ secondary: { navigation: 'basic' }, artifacts: ['necklace-of-ocean-guidance'] }, 'L L'),
  ).toBe(4250);

  const sylvia = { identity: 'sylvia', experience: 13_200, skills: {} };
  expect(afloat({ ...sylvia, secondary: { navigation: 'basic' } })).toBe(2250 + 9 * 75);
  expect(afloat(sylvia)).toBe(1500);
});

test.each([
  ['swamp', ',', {}, 175],
  ['swamp with basic Pathfinding', ',', { secondary: { pathfinding: 'basic' } }, 150],
  ['sand with expert Pathfinding', ':', { secondary: { pathfinding: 'expert' } }, 100],
  ['a road with Pathfinding', '=', { secondary: { pathfinding: 'expert' } }, 50],
  ['swamp with natives', ',', { army: [troop(1, 'wyvern')] }, 100],
  ['swamp with one stranger', ',', { army: [troop(1, 'wyvern'), troop(1, 'pikeman')] }, 175],
  ['sand with one nomad', ':', { army: [troop(1, 'archangel'), troop(1, 'nomad')] }, 100],
  ['favourable winds', '^', {}, 66],
])('a step over %s', (_name, on, keys, price) =>
  expect(play(`R ${on}`, { on, ...keys }).cost(1)).toBe(price),
);

test.each([
  [{ terrain: 'rough' }, 125],
  [{ terrain: 'snow' }, 150],
  [{ terrain: 'grass', road: 'dirt' }, 75],
  [{ terrain: 'grass', road: 'gravel' }, 65],
])('a step over %j costs %i', (ground, price) =>
  expect(play('R .', {}, { legend: { '.': ground } }).cost(1)).toBe(price),
);

test("the Admiral's Hat carries the rest of the day aboard and ashore", () => {
  const game = play('R b ~ . .', { artifacts: ['admirals-hat'] });
  expect(game.chart().reach('R').at(-1)).toEqual({ at: at(4, 0), day: 1, left: 1666 });
  game.move('R', 1, 0);
  expect(game.points()).toBe(2850);
  game.move('R', 4, 0);
  expect(game.points()).toBe(1666);
});

test.each([
  [undefined, 380],
  ['advanced', 340],
  ['expert', 300],
])('Water Walk at rank %s', (rank, cost) => {
  const game = play('R ~ ~ .', mage(['water-walk'], rank));
  game.cast('water-walk');
  expect(game.cost(3)).toBe(cost);
});

test.each([
  ['basic', 380],
  ['advanced', 340],
  ['expert', 300],
])('Fly at rank %s', (rank, cost) => {
  const game = play('R # ~ .', mage(['fly'], rank));
  game.cast('fly');
  expect(game.cost(3)).toBe(cost);
});

test('Fly lasts a day, and wings for good', () => {
  const over = { type: 'move', hero: 'R', to: at(3, 0), via: [at(1, 0), at(2, 0)] };
  const game = play('R # ~ .', mage(['fly']));
  expect(game.legal()).not.toContainEqual(over);
  expect(game.cast('fly')).toEqual(['R mana -20']);
  expect(game.legal()).toContainEqual(over);
  game.until(2);
  expect(game.refusal(over)).toBe('blocked');
  expect(play('R # ~ .', { artifacts: ['angel-wings'] }).cost(3)).toBe(300);
});

test.each([
  ['.', 142, 1],
  ['.', 141, 41],
  ['.', 100, 0],
  ['.', 99, null],
  ['=', 248, 178],
  ['=', 247, 197],
  ['=', 175, 125],
  ['=', 174, 104],
  ['=', 70, 0],
  ['=', 69, null],
])('a diagonal step on "%s" with %i points leaves %s', (sign, points, left) => {
  const content = { settings: { landPoints: [points, points] } };
  const game = play(`R ${sign}\n${sign} ${sign}`, { on: sign }, { content });
  const step = { type: 'move', hero: 'R', to: at(1, 1), via: [] };
  if (left === null) expect(game.refusal(step)).toBe('no-movement');
  else expect([game.act(step), game.points()]).toEqual([['R moves to 1,1'], left]);
});
