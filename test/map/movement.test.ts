import { orThrow } from 'tilemarch';
import { describe, expect, test } from 'vitest';
import { at, like, sketch, troop } from './sketch';

const step = (hero, x, y) => ({ type: 'move', hero, to: at(x, y), via: [] });

describe('steps', () => {
  test('a pile is taken from beside it', () => {
    const game = sketch(`R . $ .`);
    expect(game.move('R', 2, 0)).toEqual(['R moves to 1,0', 'red resources.gold +500', 'site@2,0,0 is gone']);
    expect(game.object('R')).toMatchObject({ at: at(1, 0), movement: 1560 - 200 });
  });

  test('a step is charged for the tile being left', () => {
    const game = sketch(`R , .`);
    game.move('R', 1, 0);
    expect(game.object('R').movement).toBe(1560 - 100);
    game.move('R', 2, 0);
    expect(game.object('R').movement).toBe(1560 - 100 - 175);
  });

  test.each([
    [[troop(1, 'bone-walker')], 100],
    [[troop(1, 'bone-walker'), troop(1, 'wolf')], 175],
    [[troop(1, 'wolf')], 175],
  ])(
    'ground is cheap only if every troop is native, and neutral creatures are native nowhere: %j',
    (army, cost) => {
      const game = sketch(`R .`, { cast: { R: like('R', { army, on: ',' }) } });
      expect(game.chart().stride(game.object('R'), at(0, 0), at(1, 0)).cost).toBe(cost);
    },
  );

  test('on land a diagonal step passes between two obstacles', () => {
    expect(sketch('R #\n# .').move('R', 1, 1)).toEqual(['R moves to 1,1']);
  });

  test('a building is neither entered nor left on its north side, so a route goes round', () => {
    const game = sketch(`
      . R .
      . M .
    `);
    expect(game.refusal(step('R', 1, 1))).toBe('closed-side');
    expect(game.move('R', 1, 1)).toEqual([
      expect.stringMatching(/R moves to [02],1/),
      'R moves to 1,1',
      'red owns mine@1,1,0',
    ]);
    expect(game.refusal(step('R', 0, 0))).toBe('closed-side');
  });

  test('a footprint blocks its cells until its object goes', () => {
    const game = sketch(`R $ . .`, { cast: { $: like('$', { footprint: [[1, 0]] }) } });
    expect(game.view().cells[0][0][2]).toEqual({ terrain: 'grass', obstacle: true });
    game.move('R', 1, 0);
    expect(game.move('R', 3, 0)).toHaveLength(3);
  });

  test('a move goes as far as the points last, and is then refused', () => {
    const game = sketch(`R${' .'.repeat(20)}`);
    expect(game.move('R', 20, 0).at(-1)).toBe('R moves to 15,0');
    expect(game.object('R').movement).toBe(60);
    expect(game.refusal({ type: 'move', hero: 'R', to: at(20, 0) })).toBe('no-movement');
  });

  test('a move stops at a hidden event, but not at one that is for someone else', () => {
    const event = (players) => ({
      kind: 'site',
      hidden: true,
      for: { players },
      gives: [{ type: 'message', text: 'Ambush!' }],
    });
    const game = sketch(`R x y . . B`, { cast: { x: event(['blue']), y: event(['red']) } });
    expect(game.move('R', 4, 0)).toEqual(['R moves to 1,0', 'R moves to 2,0', 'Ambush!']);
  });

  test.each(['square4', 'hex-odd-r', 'hex-even-r', 'hex-odd-q', 'hex-even-q'])(
    'the same map plays on %s',
    (topology) => {
      const game = sketch('R . . .\n. . . .\n. . . M\n. . . .', { topology, fog: true });
      expect(game.move('R', 3, 2).at(-1)).toBe('red owns mine@3,2,0');
    },
  );
});

describe('routes', () => {
  test('a preview gives each step its day, and the walk agrees', () => {
    const game = sketch(`R${' .'.repeat(20)}`);
    const route = orThrow(game.chart().route('R', at(20, 0)));
    expect(route).toMatchObject({ cost: 2000, day: 2, meets: null });
    expect(route.steps.findLast(({ day }) => day === 1)).toEqual({ at: at(15, 0), day: 1, left: 60 });
    game.act(route.action);
    expect(game.object('R').at).toEqual(at(15, 0));
  });

  test('a longer road beats a short swamp', () => {
    const game = sketch('= = = = =\nR , , , .', { cast: { R: like('R', { on: '=' }) } });
    expect(
      orThrow(game.chart().route('R', at(4, 1)))
        .steps.slice(0, 3)
        .map((step) => step.at.y),
    ).toEqual([0, 0, 0]);
  });

  test('no route passes through a monster, its zone or a visit', () => {
    for (const obstacle of ['m', 'M', '$'])
      expect(sketch(`R . ${obstacle} . .`).refusal({ type: 'move', hero: 'R', to: at(4, 0) })).toBe(
        'no-route',
      );
    expect(sketch('R . . . .\n# # m # #').refusal({ type: 'move', hero: 'R', to: at(4, 0) })).toBe(
      'no-route',
    );
  });

  test('a route names the guard that it ends at', () => {
    expect(orThrow(sketch('R . M m').chart().route('R', at(2, 0))).meets).toBe('monster@3,0,0');
  });
});

describe('guards', () => {
  test('a hero that steps into a zone fights there, and visits the cell only after winning', () => {
    const game = sketch(`R M m`);
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'R attacks monster@2,0,0']);
    expect(game.fight()).toEqual(['the attacker wins', 'monster@2,0,0 is gone', 'red owns mine@1,0,0']);
  });

  test('one step starts at most one guard battle: with the monster furthest west, then north', () => {
    const game = sketch(`
      . . m
      R . .
      . . m
    `);
    expect(game.move('R', 1, 1).at(-1)).toBe('R attacks monster@2,0,0');
    expect(game.fight()).toEqual(['the attacker wins', 'monster@2,0,0 is gone']);
  });

  test('a pile in a zone can be taken from outside it, and a hero may walk out of a zone', () => {
    expect(sketch(`R $ m`).move('R', 1, 0)).toEqual(['red resources.gold +500', 'site@1,0,0 is gone']);
    expect(sketch(`. R m`).move('R', 0, 0)).toEqual(['R moves to 0,0']);
  });

  test('a guard reaches neither across a shore nor into an entrance that it could not use', () => {
    expect(sketch(`R . m`, { cast: { m: like('m', { on: '~' }) } }).move('R', 1, 0)).toEqual([
      'R moves to 1,0',
    ]);
    expect(sketch('# # m\nR M #').move('R', 1, 1)).toEqual(['R moves to 1,1', 'red owns mine@1,1,0']);
  });

  test('the same turn resumes after a battle', () => {
    const game = sketch(`R . m . . B`);
    game.move('R', 1, 0);
    game.fight();
    expect([game.seat(), game.view().day, game.object('R').movement]).toEqual(['red', 1, 1460]);
  });
});

describe('teleporters', () => {
  test('one entry makes exactly one jump, and arriving by it wakes no guard', () => {
    const game = sketch('R G .\n\n. G m');
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'R moves to 1,0,1']);
    expect(game.object('R').movement).toBe(1460);
    expect(game.act({ type: 'visit', hero: 'R' })).toEqual(['R moves to 1,0']);
  });

  test('a route goes on through a gate, and from one that the hero stands on', () => {
    const game = sketch('R G .\n\n. G . .');
    expect(game.move('R', 3, 0, 1)).toEqual([
      'R moves to 1,0',
      'R moves to 1,0,1',
      'R moves to 2,0,1',
      'R moves to 3,0,1',
    ]);
    game.move('R', 1, 0, 1);
    expect(game.move('R', 0, 0, 1)).toEqual(['R moves to 1,0,1', 'R moves to 0,0,1']);
  });

  test('an enemy on the exit is attacked, and the traveller stays on the entrance', () => {
    const game = sketch('R G .\n\n. X K', { cast: { X: [like('G'), like('B')] } });
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'R attacks B']);
    expect(game.fight()).toEqual(['the attacker wins', 'B is gone']);
    expect(game.object('R').at).toEqual(at(1, 0));
  });

  test('two heroes never share a tile: a friend on the exit of a gate can be traded with', () => {
    const game = sketch('R G .\n\n. X .', { cast: { X: [like('G'), like('r')] } });
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0']);
    expect(game.act({ type: 'transfer', from: 'r', to: 'R', slot: 0, count: 4 })).toEqual([
      'r army.spearman -4',
      'R army.spearman +4',
    ]);
  });

  test('a monolith draws among the exits on which no friend stands', () => {
    const exits = new Set();
    for (let seed = 0; seed < 12; seed++)
      exits.add(
        sketch('R O # O # X # O', { seed, cast: { X: [like('O'), like('r')] } })
          .move('R', 1, 0)
          .at(-1),
      );
    expect([...exits].sort()).toEqual(['R moves to 3,0', 'R moves to 7,0']);
  });

  test('a one-way exit leads nowhere, and so does a gate without a partner', () => {
    const game = sketch('R I # E .', { cast: { I: like('O', { way: 'in' }), E: like('O', { way: 'out' }) } });
    expect(game.move('R', 4, 0).at(-1)).toBe('R moves to 4,0');
    expect(game.move('R', 3, 0)).toEqual(['R moves to 3,0']);
    expect(sketch('R G').move('R', 1, 0)).toEqual(['R moves to 1,0', 'The gate leads nowhere.']);
  });
});

describe('boats', () => {
  test('boarding and landing each end the day, and the boat stays behind', () => {
    const game = sketch('R b ~ ~ . H');
    expect(orThrow(game.chart().route('R', at(4, 0))).steps.map(({ day }) => day)).toEqual([1, 2, 2, 2]);
    expect(game.move('R', 4, 0)).toEqual(['R moves to 1,0']);
    game.endTurn();
    expect(game.object('R').movement).toBe(1500);
    game.move('R', 4, 0);
    expect(game.object('R')).toMatchObject({ at: at(4, 0), movement: 0 });
    expect(game.object('boat@1,0,0').at).toEqual(at(3, 0));
  });

  test('what water forbids', () => {
    const afloat = (drawing) => sketch(drawing, { cast: { R: like('R', { on: '~' }) } });
    expect(sketch('R ~').refusal(step('R', 1, 0))).toBe('no-vessel');
    expect(afloat('R $').refusal(step('R', 1, 0))).toBe('no-landing');
    expect(afloat('R b').refusal(step('R', 1, 0))).toBe('blocked');
    expect(afloat('R .\n~ ~').refusal(step('R', 1, 1))).toBe('blocked');
    expect(afloat('R ~\n~ ~').refusal(step('R', 1, 1))).toBe(null);
  });

  test('guards ignore boarding but not landing', () => {
    expect(sketch('R b m', { cast: { m: like('m', { on: '~' }) } }).move('R', 1, 0)).toEqual([
      'R moves to 1,0',
    ]);
    expect(
      sketch('R . m', { cast: { R: like('R', { on: '~' }) } })
        .move('R', 1, 0)
        .at(-1),
    ).toBe('R attacks monster@2,0,0');
  });

  test('a hero on the shore can fight one afloat, whose boat sinks with it', () => {
    const game = sketch('R B K', { cast: { B: like('B', { on: '~' }) } });
    game.move('R', 1, 0);
    expect(game.fight()).toEqual([
      'the attacker wins',
      'B is gone',
      expect.stringMatching(/^boat-.* is gone/),
    ]);
  });
});

describe('a guard that shares its cell', () => {
  test.each(['M', '$'])('is met before a %s that is written after it', (sign) => {
    const game = sketch('R . X', { cast: { X: [like('m', { id: 'm' }), like(sign)] } });
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'R attacks m']);
  });

  test('does not draw a passer-by into the hero who stands on it', () => {
    const game = sketch('R . X', { cast: { X: [like('m'), like('B')] } });
    expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0']);
  });
});

test.each(['red', 'tan'])('a monster of %s does not fight its own team', (owner) => {
  const game = sketch('R m T', { teams: { tan: 'red' }, cast: { m: like('m', { owner }) } });
  expect(game.move('R', 1, 0)).toEqual([]);
});

test.each([
  ['water', at(2, 0)],
  ['no cell', at(30, 9, 4)],
])('a gate from land to %s leads nowhere, for a route too', (_name, exit) => {
  const game = sketch('R G ~ ~ .', { cast: { G: { kind: 'gate', exit } } });
  expect(game.refusal({ type: 'move', hero: 'R', to: at(4, 0) })).toBe('no-route');
  expect(game.move('R', 1, 0)).toEqual(['R moves to 1,0', 'The gate leads nowhere.']);
});

test('no route takes a monolith from land to water', () => {
  const game = sketch('R O Q ~ .', { cast: { Q: like('O', { on: '~' }) } });
  expect(game.refusal({ type: 'move', hero: 'R', to: at(4, 0) })).toBe('no-route');
});
