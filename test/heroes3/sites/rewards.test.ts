import { isLeft, showProblem } from 'tilemarch';
import { lackFor, prospectsOf, SITES } from 'tilemarch/heroes3';
import { statOf } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { scenarioOf } from '../../map/sketch';
import { drawn, hero, play, share, troop } from './play';

const site = (kind, more = {}) => ({ S: { kind, id: 'S', ...more } });
const many = (kind, more = {}) => ({ S: { kind, ...more } });
const stat = (game, name, id = 'R') => statOf(game.chart(), game.object(id), name);
const amounts = ({ gives }) => Object.assign({}, ...gives.map((effect) => effect.amounts));
const artifactsOf = ({ gives }) => gives.flatMap((effect) => effect.artifact ?? []);
const prey = { kind: 'monster', creature: 'pikeman', count: 1, mood: 'savage', neverFlees: true };
const fullBackpack = { backpack: Array(64).fill('centaurs-axe') };

test('five water wheels give 2500 gold in the first week, and 5000 in the next', () => {
  const game = play('R S S S S S', many('water-wheel'));
  for (const x of [1, 2, 3, 4, 5, 4]) game.move('R', x, 0);
  expect(game.wealth()).toEqual({ gold: 2500 });
  game.until(8);
  for (const x of [5, 4, 3, 2, 1]) game.move('R', x, 0);
  expect(game.wealth()).toEqual({ gold: 7500 });
});

test('a windmill gives 3 to 6 of a resource that is neither wood nor gold, and is drawn anew each week', () => {
  const gifts = drawn({ kind: 'windmill' }).flatMap((mill) => Object.entries(amounts(mill)));
  expect(new Set(gifts.map(([name]) => name))).toEqual(
    new Set(['mercury', 'ore', 'sulfur', 'crystal', 'gems']),
  );
  expect(new Set(gifts.map(([, amount]) => amount))).toEqual(new Set([3, 4, 5, 6]));

  const game = play('R S', site('windmill'));
  const weeks = [8, 15, 22, 29].map((day) => {
    const [, gift] = game.move('R', 1, 0);
    game.move('R', 0, 0);
    game.until(day);
    return gift;
  });
  expect(new Set(weeks).size).toBeGreaterThan(1);
});

test('a campfire has 100 gold for each of its 4 to 6 goods', () => {
  for (const { gold, ...goods } of drawn({ kind: 'campfire' }, 40).map(amounts)) {
    expect([400, 500, 600]).toContain(gold);
    expect(Object.values(goods)).toEqual([gold / 100]);
  }
});

test('piles have 5 to 10 wood, or 3 to 6 gems', () => {
  const sizes = (resource) =>
    new Set(drawn({ kind: 'pile', resource }, 80).map((pile) => amounts(pile)[resource]));
  expect(sizes('wood')).toEqual(new Set([5, 6, 7, 8, 9, 10]));
  expect(sizes('gems')).toEqual(new Set([3, 4, 5, 6]));
});

test('outcomes come by their odds, which anyone can read', () => {
  const wagons = drawn({ kind: 'wagon' }, 500);
  expect(share(wagons, (wagon) => artifactsOf(wagon).length > 0)).toBeCloseTo(0.4, 1);
  expect(share(wagons, ({ gives }) => gives.length === 0)).toBeCloseTo(0.1, 1);

  const game = play('R S', site('crypt'));
  expect(game.object('S').props).toEqual({
    look: 'crypt',
    entry: 'onto',
    once: 'ever',
    secret: true,
    declinable: true,
  });
  const prospects = prospectsOf(game.chart(), game.object('S'));
  expect(prospects.map(({ chance }) => chance)).toEqual([0.3, 0.3, 0.3, 0.1]);
  expect(prospects[3].changes).toEqual([
    ['resources.gold', 5000],
    ['artifact-of.treasure', 1],
  ]);
});

test('a crypt holds a relic only where the map allows no treasure', () => {
  const loot = (artifacts) =>
    new Set(drawn({ kind: 'crypt' }, 40, { content: { pools: { artifacts } } }).flatMap(artifactsOf));
  expect(loot(['orb-of-inhibition'])).toEqual(new Set(['orb-of-inhibition']));
  expect(loot(['orb-of-inhibition', 'bird-of-perception'])).toEqual(new Set(['bird-of-perception']));
});

test.each([
  ['imp-cache', { gold: 1000, mercury: 2 }],
  ['dwarven-treasury', { gold: 2500, crystal: 2 }],
  ['naga-bank', { gold: 4000, gems: 8 }],
  ['cyclops-stockpile', { sulfur: 4, mercury: 4, crystal: 4, gems: 4 }],
  ['dragon-utopia', { gold: 20000 }],
])('a %s may be declined, and gives no less than its first level', (kind, least) => {
  const game = play('R S', site(kind));
  game.move('R', 1, 0);
  expect(game.choose(1)).toEqual([]);
  game.move('R', 0, 0);
  expect(game.visit('R', 1)).toContain('the attacker wins');
  for (const [name, amount] of Object.entries(least))
    expect(game.wealth()[name]).toBeGreaterThanOrEqual(amount);
});

test('an empty crypt costs a point of morale', () => {
  const game = play('R S r', site('crypt'));
  game.visit('R', 1);
  game.move('R', 0, 0);
  game.visit('r', 1);
  expect([stat(game, 'morale'), stat(game, 'morale', 'r')]).toEqual([0, -1]);
});

test('a shipwreck is visited from the shore', () => {
  const game = play('R S', site('shipwreck', { on: '~' }));
  game.visit('R', 1);
  expect(game.wealth().gold).toBeGreaterThanOrEqual(2000);
  expect(game.object('R').at.x).toBe(0);
});

test('all swan ponds together take one day, until the next battle', () => {
  const game = play('R S S . m S', { ...many('swan-pond'), m: prey });
  game.move('R', 1, 0);
  expect([game.object('R').movement, stat(game, 'luck')]).toEqual([0, 2]);
  game.endTurn();
  const second = game.chart().objectsAt({ x: 2, y: 0, z: 0 })[0];
  expect(game.chart().holds(second.props.requires, 'R')).toBe(false);
  expect(game.move('R', 2, 0)).toContain('Required: no visit to any Swan Pond since the last battle');
  game.visit('R', 3);
  expect(game.chart().holds(second.props.requires, 'R')).toBe(true);
  expect(stat(game, 'luck')).toBe(0);
  game.move('R', 5, 0);
  expect(game.object('R').movement).toBe(0);
});

test('a temple gives +2 on the seventh day, which adds up with an idol', () => {
  const game = play('R S I', { ...site('temple'), I: { kind: 'idol-of-fortune' } });
  game.until(7);
  game.move('R', 1, 0);
  game.move('R', 2, 0);
  expect([stat(game, 'morale'), stat(game, 'luck')]).toEqual([3, 1]);
});

test('stables add 400 points a day until the week ends, and make champions at every visit', () => {
  const game = play('R S', {
    ...site('stables'),
    R: hero('R', 'red', { army: [troop(2, 'champion'), troop(3, 'cavalier')] }),
  });
  game.move('R', 1, 0);
  expect(game.object('R').props.army).toEqual([troop(2, 'champion'), troop(3, 'champion')]);
  game.until(7);
  const saddled = game.object('R').movement;
  game.until(8);
  expect(saddled - game.object('R').movement).toBe(400);
});

test('sirens leave 70 of 100 archangels at level 6, and after a battle 49 at level 9', () => {
  const game = play('S R . m', { ...site('sirens'), m: prey });
  const state = () => [game.object('R').props.army[0].count, game.object('R').props.level];
  game.visit('R', 0);
  game.visit('R', 0);
  expect(state()).toEqual([70, 6]);
  game.visit('R', 2);
  game.visit('R', 0);
  expect(state()).toEqual([49, 9]);
});

test('a school takes 1000 gold only for a lesson', () => {
  const game = play('R S S', many('school-of-war'), { purse: { gold: 1999 } });
  game.move('R', 1, 0);
  expect(game.options()).toEqual(['+1 attack', '+1 defence', 'Leave']);
  expect(game.choose(2)).toEqual([]);
  game.move('R', 2, 0);
  expect(game.choose(1)).toEqual(['red resources.gold -1000', 'R skills.defence +1']);
  expect(game.move('R', 1, 0)).toContain('Required: pay 1000 gold');
});

test('nine trees of knowledge give level 10', () => {
  const game = play(`R${' S'.repeat(9)}`, many('tree-of-knowledge'), { purse: { gold: 18000, gems: 90 } });
  for (let x = 1; x <= 9; x++) game.visit('R', x);
  expect(game.object('R').props.level).toBe(10);
});

test('a library takes a hero of level 4 with expert Diplomacy, and remembers no refusal', () => {
  const R = hero('R', 'red', { experience: 2000, secondary: { diplomacy: 'expert' } });
  const game = play(
    'L R S',
    { R, L: { kind: 'tree-of-knowledge' }, ...site('library-of-enlightenment') },
    { purse: { gold: 2000, gems: 10 } },
  );
  expect(lackFor(game.chart(), game.object('R'), game.object('S'))).toMatchObject({ args: { level: 4 } });
  expect(game.move('R', 2, 0)).toContain('Required: reach level 4');
  game.visit('R', 0);
  expect(game.move('R', 2, 0)).toContain('R skills.power +2');
});

test('a well and a spring are not used up by a hero who needs nothing', () => {
  const drain = { kind: 'event', gives: [{ type: 'mana', amount: -999 }], vanishes: true };
  const game = play('R W e S', { W: { kind: 'magic-well' }, e: drain, ...site('magic-spring') });
  const manaAt = (x) => (game.move('R', x, 0), game.object('R').components.spellbook.mana);
  expect([1, 2, 1, 3].map(manaAt)).toEqual([10, 0, 10, 20]);
  expect(game.move('R', 1, 0)).toContain('Required: room for more spell points');
});

test("a shrine's spell is secret from all but the teams that have been there, and needs Wisdom", () => {
  const mage = (id, secondary) => hero(id, 'red', { artifacts: ['spell-book'], secondary });
  const cast = {
    R: mage('R', {}),
    r: mage('r', { wisdom: 'basic' }),
    ...site('shrine-of-magic-thought', { spell: 'destroy-undead' }),
  };
  const game = play('R S r B T', cast, { teams: { tan: 'red' } });
  expect(game.object('S').props.gives).toBeUndefined();
  game.move('R', 1, 0);
  game.move('R', 0, 0);
  game.move('r', 1, 0);
  expect(['R', 'r'].map((id) => game.object(id).components.spellbook.spells)).toEqual([
    [],
    ['destroy-undead'],
  ]);
  expect(game.object('S', 'tan').props.gives).toEqual([{ type: 'spell', spell: 'destroy-undead' }]);
  expect(game.object('S', 'blue').props.gives).toBeUndefined();
});

test('scholars raise a skill to expert, and then a primary skill instead', () => {
  const game = play('R S S S S', many('scholar', { skills: ['navigation'] }));
  for (const x of [1, 2, 3]) game.move('R', x, 0);
  expect(game.object('R').components.career.secondary).toEqual({ navigation: 'expert' });
  expect(game.move('R', 4, 0)).toContainEqual(expect.stringMatching(/R skills\.\w+ \+1/));
});

test("a witch draws from her list less the map's bans", () => {
  const huts = drawn({ kind: 'witch-hut', skills: ['luck', 'estates'] }, 10, {
    content: { pools: { skills: ['luck', 'wisdom'] } },
  });
  for (const { gives } of huts)
    expect(gives).toEqual([{ type: 'secondary-skill', skill: 'luck', rank: 'basic' }]);
});

test('a full backpack leaves an artifact lying, and turns the one in a chest into a choice', () => {
  const chest = { ...SITES['treasure-chest'], outcomes: SITES['treasure-chest'].outcomes.slice(3) };
  const cast = { R: hero('R', 'red', fullBackpack), a: { kind: 'artifact' }, ...site('chest') };
  const game = play('a R S', cast, { content: { sites: { 'treasure-chest': chest } } });
  expect(game.move('R', 0, 0)).toEqual(['Required: room in the backpack']);
  game.move('R', 2, 0);
  expect(game.options()).toEqual(['1000 gold', '500 experience']);
  expect(game.choose(0)).toEqual(['red resources.gold +1000', 'S is gone']);
});

test('an event speaks before its battle, cannot be declined, and is unseen', () => {
  const game = play('R S', site('event', { message: 'Ambush!', guards: [troop(1)], vanishes: true }));
  expect(game.object('S')).toBeUndefined();
  expect(game.move('R', 1, 0).slice(1, 3)).toEqual(['Ambush!', expect.stringMatching(/^R attacks/)]);
});

test('a hero in a sanctuary cannot be attacked', () => {
  const game = play('R S B', site('sanctuary'));
  game.move('R', 1, 0);
  game.endTurn();
  expect(game.refusal({ type: 'move', hero: 'B', to: { x: 1, y: 0, z: 0 } })).not.toBeNull();
  expect(
    game.chart('blue').stride(game.object('B', 'blue'), { x: 2, y: 0, z: 0 }, { x: 1, y: 0, z: 0 }).code,
  ).toBe('sanctuary');
});

const sees = (game, x, seat = 'red') => game.chart(seat).ground({ x, y: 0, z: 0 }) !== undefined;
const far = ' .'.repeat(40);

test('a cartographer sells its part of the map for 1000 gold, once for all of its sort', () => {
  const game = play(`R S S${far} ~`, many('cartographer-land'), { fog: true, purse: { gold: 2000 } });
  game.visit('R', 1);
  game.visit('R', 2);
  expect([sees(game, 42), sees(game, 43), game.wealth()]).toEqual([true, false, { gold: 1000 }]);
});

test('a hut of the magi shows 10 cells around each eye', () => {
  const game = play(
    `R S${far} E`,
    { ...site('hut-of-the-magi'), E: { kind: 'eye-of-the-magi' } },
    { fog: true },
  );
  game.move('R', 1, 0);
  expect([sees(game, 31), sees(game, 32)]).toEqual([false, true]);
});

test('a cover of darkness brings the fog back for enemies', () => {
  const cast = { ...site('cover-of-darkness'), O: { kind: 'redwood-observatory' } };
  const game = play(`R S${' .'.repeat(15)} O B`, cast, { fog: true });
  game.endTurn();
  game.move('B', 17, 0);
  game.endTurn();
  expect(sees(game, 5, 'blue')).toBe(true);
  game.move('R', 1, 0);
  expect([sees(game, 5, 'blue'), sees(game, 16, 'blue'), sees(game, 5)]).toEqual([false, true, true]);
});

test('a scenario adds a row of its own', () => {
  const sites = { spa: { name: 'Spa', serves: 'day', gives: [{ type: 'resources', amounts: { gems: 1 } }] } };
  const game = play('R S S', many('listed', { row: 'spa' }), { content: { sites } });
  for (const x of [1, 2]) game.move('R', x, 0);
  game.endTurn();
  game.move('R', 1, 0);
  expect(game.wealth()).toEqual({ gems: 2 });
});

test('a wrong name gets a problem with its path and a suggestion', () => {
  const cast = {
    R: hero('R', 'red'),
    S: { kind: 'wind-mill' },
    W: { kind: 'witch-hut', skills: ['wisdon'] },
  };
  const started = play('R').engine.start(scenarioOf('R S W', { cast }), { seed: 1 });
  expect(isLeft(started) && started.left.map(showProblem)).toEqual([
    expect.stringMatching(/objects\[1\]\.kind.*"windmill"/),
    expect.stringMatching(/objects\[2\]\.skills\[0\].*"wisdom"/),
  ]);
});
