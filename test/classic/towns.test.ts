import { describe, expect, test } from 'vitest';
import { at, like, sketch, troop } from '../map/sketch';

const build = (building) => ({ type: 'build', town: 'H', building });
const home = (town = {}, hero = {}) => ({ X: [like('H', town), like('R', hero)] });

describe('the calendar', () => {
  test('income comes each day but the first', () => {
    const game = sketch('R M H');
    game.move('R', 1, 0);
    expect(game.object('red').props.resources).toMatchObject({ gold: 20_000, ore: 20 });
    expect(game.endTurn().sort()).toEqual(['red resources.gold +500', 'red resources.ore +2']);
  });

  test('humans move before computers', () => {
    const game = sketch('R B', { players: [{ name: 'red' }, { name: 'blue', human: true }] });
    expect(game.seat()).toBe('blue');
  });

  test('a town grows each week, with one more for each dwelling of the creature, and a neutral one by half', () => {
    const cast = {
      D: { kind: 'dwelling', owner: 'red', creatures: ['spearman'] },
      N: { kind: 'town', id: 'N', faction: 'vale', buildings: ['dwelling-1'] },
    };
    const game = sketch('H D R N', { cast });
    game.until(8);
    game.move('R', 3, 0);
    expect([game.object('H').props.stock[0], game.object('N').props.stock[0]]).toEqual([14 + 15, 14 + 7]);
  });

  test('a monster grows by a tenth each week, carrying the fraction', () => {
    const game = sketch('H m', { cast: { m: like('m', { id: 'm', count: 5 }) } });
    expect(game.until(22).filter((line) => line.startsWith('m '))).toEqual(['m army.wolf +1']);
  });

  test('timed events repeat, for those they are for', () => {
    const gives = [{ type: 'resources', amounts: { gems: 1 } }];
    const events = [
      { day: 2, every: 3, for: { human: true }, gives },
      { day: 3, object: 'K', gives: [{ type: 'building', building: 'grail' }] },
    ];
    const lines = sketch('H K', { events })
      .until(6)
      .filter((line) => !line.includes('gold'));
    expect(lines).toEqual(['red resources.gems +1', 'K buildings.grail +1', 'red resources.gems +1']);
  });
});

describe('a town', () => {
  test('builds once a day, along its tree', () => {
    const game = sketch('H', { cast: { H: like('H', { forbidden: ['citadel'] }) } });
    expect(
      ['dwelling-3', 'tavern', 'citadel', 'upgrade-1', 'constructor', 'grail'].map((name) =>
        game.refusal(build(name)),
      ),
    ).toEqual([
      'missing-building',
      'already-built',
      'not-available',
      'not-available',
      'not-available',
      'missing-artifact',
    ]);
    expect(game.act(build('dwelling-2'))).toEqual([
      'red resources.gold -1000',
      'red resources.wood -5',
      'red resources.ore -5',
      'H buildings.dwelling-2 +1',
    ]);
    expect(game.object('H').props.stock.slice(0, 3)).toEqual([14, 9, 0]);
    expect(game.refusal(build('town-hall'))).toBe('built-today');
    game.endTurn();
    expect(game.refusal(build('town-hall'))).toBeNull();
  });

  test('takes the Grail from its visitor', () => {
    expect(sketch('X', { cast: home({}, { artifacts: ['grail'] }) }).act(build('grail'))).toEqual([
      'H buildings.grail +1',
      'R artifacts.grail -1',
    ]);
  });

  test('recruits for itself or a hero who is there, as far as stock and gold go', () => {
    const game = sketch('X . r', { cast: home(), players: [{ name: 'red', resources: { gold: 700 } }] });
    const recruit = (to, count, creature = 'spearman') => ({
      type: 'recruit',
      from: 'H',
      to,
      creature,
      count,
    });
    expect(
      [recruit('r', 1), recruit('R', 15), recruit('R', 12), recruit('R', 1, 'bowman')].map((order) =>
        game.refusal(order),
      ),
    ).toEqual(['not-there', 'out-of-stock', 'cannot-afford', 'not-offered']);
    expect(game.act(recruit('R', 10))).toEqual(['red resources.gold -600', 'R army.spearman +10']);
    expect(game.act(recruit('H', 1))).toEqual(['red resources.gold -60', 'H army.spearman +1']);
  });

  test('upgrades a troop for the difference in price', () => {
    const content = { factions: { vale: { tiers: [['spearman', 'bandit']] } } };
    const game = sketch('X', { content, cast: home({ buildings: ['dwelling-1', 'upgrade-1'] }) });
    expect(game.act({ type: 'upgrade', object: 'R', slot: 0 })).toEqual([
      'red resources.gold -4000',
      'R army.spearman -100',
      'R army.bandit +100',
    ]);
  });

  test('hires heroes while it has no visitor, up to the limit', () => {
    const game = sketch('H . .', { content: { settings: { heroLimit: 1 } } });
    const hire = { type: 'hire', town: 'H' };
    expect(game.act(hire)).toEqual(['red resources.gold -2500']);
    const [hired] = game.chart().select({ kind: 'hero' });
    expect(hired).toMatchObject({
      movement: 1560,
      props: { name: 'Alder', army: [troop(14), troop(4, 'bowman')] },
    });
    expect(game.refusal(hire)).toBe('town-occupied');
    game.move(hired.id, 1, 0);
    expect(game.refusal(hire)).toBe('too-many-heroes');
  });
});

describe('an enemy at a town', () => {
  const held = (army) => like('K', { army });

  test('walks into an empty one, and fights for one with troops', () => {
    expect(sketch('R K B').move('R', 1, 0)).toEqual(['R moves to 1,0', 'red owns K']);

    const game = sketch('R K B', { cast: { K: held([troop(3)]) } });
    expect(game.move('R', 1, 0)).toEqual(['R attacks K']);
    expect(game.fight()).toEqual(['the attacker wins', 'red owns K', 'R moves to 1,0']);
    expect(game.object('R').props.experience).toBe(30 + 500);
  });

  test('beats its hero and takes it and the game, with a JSON round trip between every two actions', () => {
    const cast = { X: [held([troop(2, 'wolf')]), like('B', { artifacts: ['oak-shield', 'grail'] })] };
    const game = sketch('R . X', { cast, between: (table) => JSON.parse(JSON.stringify(table)) });
    expect(game.move('R', 2, 0)).toEqual([
      'R moves to 1,0',
      'K army.wolf -2',
      'B army.wolf +2',
      'R attacks B',
    ]);
    expect(game.view('blue').battle.config.defender.mayRetreat).toBe(false);
    expect(game.fight()).toEqual([
      'the attacker wins',
      'B artifacts.oak-shield -1',
      'R artifacts.oak-shield +1',
      'B is gone',
      'red owns K',
      'R moves to 2,0',
      'blue is out: no hero and no town is left',
      'blue is gone',
      'red won: every enemy is defeated',
    ]);
    expect(game.object('R').props).toMatchObject({ experience: 50 + 16 + 500 + 500, level: 2 });
  });

  test('needs two attacks when it has a visitor and a warden', () => {
    const game = sketch('R X b', { cast: { X: [held([]), like('B')], b: like('B', { id: 'b' }) } });
    game.endTurn();
    game.act({ type: 'station', town: 'K' });
    game.move('b', 1, 0);
    game.endTurn();
    game.move('R', 1, 0);
    expect(game.fight()).toEqual(['the attacker wins', 'b is gone']);
    expect(game.move('R', 1, 0)).toEqual(['R attacks B']);
    expect(game.fight().slice(0, 4)).toEqual([
      'the attacker wins',
      'B is gone',
      'red owns K',
      'R moves to 1,0',
    ]);
  });
});

describe('other holdings', () => {
  test('beating a hero on a mine does not take the mine', () => {
    const game = sketch('R X K', { cast: { X: [like('M', { owner: 'blue' }), like('B')] } });
    game.move('R', 1, 0);
    expect(game.fight()).toEqual(['the attacker wins', 'B is gone']);
  });

  test("an ally's mine and dwelling are left alone", () => {
    const cast = {
      M: like('M', { owner: 'tan' }),
      D: { kind: 'dwelling', id: 'D', owner: 'tan', creatures: ['wolf'] },
    };
    const game = sketch('R M D T', { cast, teams: { tan: 'red' } });
    expect([...game.move('R', 1, 0), ...game.move('R', 2, 0)]).toEqual(['R moves to 1,0', 'R moves to 2,0']);
    expect(game.refusal({ type: 'recruit', from: 'D', to: 'R', creature: 'wolf', count: 1 })).toBe(
      'not-your-dwelling',
    );
  });

  test('a dwelling of the first tier is free and resets each week, and a high one is guarded', () => {
    const dwelling = (creature) => ({ kind: 'dwelling', id: creature, creatures: [creature] });
    const game = sketch('H R D E', { cast: { D: dwelling('wolf'), E: dwelling('troll') } });
    game.move('R', 2, 0);
    expect(game.act({ type: 'recruit', from: 'wolf', to: 'R', creature: 'wolf', count: 5 })).toEqual([
      'R army.wolf +5',
    ]);
    game.until(8);
    expect(game.object('wolf').props.stock).toEqual({ wolf: 12 });
    game.move('R', 3, 0);
    expect(game.view().battle.config.defender.army).toMatchObject([troop(9, 'troll')]);
  });

  test('a garrison stops a stranger, lets its team through, and may keep its troops', () => {
    const game = sketch('R g . T K', {
      teams: { tan: 'red' },
      cast: { g: { kind: 'garrison', id: 'g', owner: 'blue', army: [troop(2)], removable: false } },
    });
    expect(game.refusal({ type: 'move', hero: 'R', to: at(2, 0) })).toBe('no-route');
    game.move('R', 1, 0);
    expect(game.fight()).toEqual(['the attacker wins', 'red owns g']);
    game.act({ type: 'transfer', from: 'R', to: 'g', slot: 0, count: 9 });
    expect(game.refusal({ type: 'transfer', from: 'g', to: 'R', slot: 0, count: 1 })).toBe('not-removable');
    game.move('R', 2, 0);
    expect(game.move('R', 0, 0)).toEqual(['R moves to 1,0', 'R moves to 0,0']);
  });
});

describe('heroes', () => {
  const transfer = (from, to, count, more = {}) => ({ type: 'transfer', from, to, slot: 0, count, ...more });

  test('trade only when together, keep a creature, and give to an ally but take nothing', () => {
    const game = sketch('T R . r', { teams: { tan: 'red' } });
    expect(
      [transfer('R', 'r', 1), transfer('R', 'T', 100), transfer('T', 'R', 1), transfer('R', 'T', 101)].map(
        (order) => game.refusal(order),
      ),
    ).toEqual(['not-together', 'last-troop', 'not-your-troop', 'too-few']);
    expect(game.act(transfer('R', 'T', 9))).toEqual(['R army.spearman -9', 'T army.spearman +9']);
  });

  test('split, swap, merge and dismiss troops', () => {
    const game = sketch('R r', { cast: { r: like('r', { army: [troop(5, 'wolf')] }) } });
    game.act(transfer('R', 'R', 30, { into: 1 }));
    game.act(transfer('R', 'r', 70, { into: 0 }));
    expect([game.object('R').props.army, game.object('r').props.army]).toEqual([
      [troop(5, 'wolf'), troop(30)],
      [troop(70)],
    ]);
    expect(game.refusal({ type: 'dismiss', object: 'R', slot: 0, count: 6 })).toBe('too-few');
    expect(game.act({ type: 'dismiss', object: 'R', slot: 0, count: 2 })).toEqual(['R army.wolf -2']);
    expect(game.act({ type: 'dismiss', object: 'R', slot: 0 })).toEqual(['R army.wolf -3']);
    expect(game.refusal({ type: 'dismiss', object: 'R', slot: 0 })).toBe('last-troop');
  });

  test('count only the artifacts that they wear', () => {
    const game = sketch('R r', { cast: { R: like('R', { artifacts: ['iron-blade', 'storm-axe'] }) } });
    expect(game.object('R').props.skills.attack).toBe(3);
    game.act({ type: 'wear', hero: 'R', artifact: 'storm-axe' });
    game.act({ type: 'hand-over', from: 'R', to: 'r', artifact: 'iron-blade' });
    expect(['R', 'r'].map((id) => game.object(id).props.skills.attack)).toEqual([7, 3]);
  });

  test('who start with experience have the skills of their level', () => {
    const { level, skills } = sketch('R', { cast: { R: like('R', { experience: 3200 }) } }).object('R').props;
    expect([level, Object.values(skills).reduce((a, b) => a + b)]).toEqual([4, 4 + 3]);
  });

  test('who retreat leave the map with their artifacts', () => {
    const game = sketch('R B H', { cast: { R: like('R', { artifacts: ['iron-blade'] }) } });
    game.move('R', 1, 0);
    expect(game.act({ type: 'retreat' })).toEqual(['the defender wins', 'R army.spearman -100', 'R is gone']);
  });

  test('meet a monster in more stacks the weaker they are', () => {
    const stacks = (count) => {
      const game = sketch('R m', {
        cast: {
          R: like('R', { army: [troop(count, 'lancer')] }),
          m: like('m', { creature: 'spearman', count: 100 }),
        },
      });
      game.move('R', 1, 0);
      return game.view().battle.config.defender.army.map((stack) => stack.count);
    };
    const [few, many] = [stacks(50), stacks(3)];
    expect(many.length - few.length).toBe(3);
    for (const counts of [few, many]) {
      expect(counts.reduce((a, b) => a + b)).toBe(100);
      expect(counts).toEqual(counts.toSorted((a, b) => b - a));
    }
  });
});

test('a stationed hero leaves the game with a town that is removed', () => {
  const game = sketch('X r', {
    cast: home(),
    events: [{ day: 2, gives: [{ type: 'remove', object: 'H' }] }],
  });
  game.act({ type: 'station', town: 'H' });
  expect(game.endTurn().slice(-2)).toEqual(['H is gone', 'R is gone']);
});

test('a town that takes two battles gives its experience once', () => {
  const cast = { X: [like('K', { army: [troop(1)] }), like('T')] };
  const game = sketch('R X', { teams: { tan: 'blue' }, cast });
  game.move('R', 1, 0);
  expect(game.fight()).toContain('red owns K');
  expect(game.object('R').props.experience).toBe(6 * 10 + 500 + 500);
});
