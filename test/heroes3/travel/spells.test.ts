import { spellJumps } from 'tilemarch/heroes3';
import { reachWith } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { at, troop } from '../../map/sketch';
import { heroOf, mage, play, rules, townOf } from './play';

const FIELD = `R ${'. '.repeat(14)}`;

test('a cast needs the spell, the mana and a place that allows it', () => {
  expect(play('R .', mage([])).refused('fly')).toBe('unknown-spell');
  expect(play('R .', mage(['haste'])).refused('haste')).toBe('battle-spell');
  expect(play('R .', { ...mage(['fly']), mana: 19 }).refused('fly')).toBe('no-mana');
  const game = play('R A', mage(['fly']), { cast: { A: { kind: 'anti-magic-garrison', owner: 'red' } } });
  game.move('R', 1, 0);
  expect(game.refused('fly')).toBe('spell-banned');
  expect(play('R .', { ...mage(['fly']), on: '*' }).cast('fly')).toEqual(['R mana -15']);
});

describe('Dimension Door', () => {
  test.each([
    [undefined, 1, 1700],
    ['basic', 2, 1400],
    ['advanced', 3, 1100],
    ['expert', 4, 1200],
  ])('at rank %s is cast %i times a day', (rank, times, left) => {
    const game = play(FIELD, mage(['dimension-door'], rank));
    for (let x = 1; x <= times; x++) game.cast('dimension-door', { at: at(x, 0) });
    expect([game.refused('dimension-door', { at: at(9, 0) }), game.points()]).toEqual(['cast-limit', left]);
    game.until(2);
    expect(game.refused('dimension-door', { at: at(9, 0) })).toBe(null);
  });

  test('reaches free land within nine columns, and `legal` lists just that', () => {
    const game = play('R # ~ $ . . . . . . .', mage(['dimension-door']));
    const refusals = [1, 2, 3, 9, 10].map((x) => game.refused('dimension-door', { at: at(x, 0) }));
    expect(refusals).toEqual(['blocked', 'blocked', 'blocked', null, 'out-of-range']);
    expect(game.legal().flatMap((action) => action.at?.x ?? [])).toEqual([4, 5, 6, 7, 8, 9]);
  });

  test('into the fog is never refused, but may be wasted', () => {
    const game = play('R . . . . . . . #', mage(['dimension-door']), { fog: true });
    expect(game.cast('dimension-door', { at: at(8, 0) })).toEqual([
      'R mana -25',
      'The spell fails: nobody can stand there.',
    ]);
  });

  test('widens a range', () => {
    const chart = play('R . # . . . . . . . . .', mage(['dimension-door'])).chart();
    const range = reachWith(chart, 'R', spellJumps(chart, 'R'));
    expect(range.find((cell) => cell.at.x === 1)).toEqual({ at: at(1, 0), day: 1, left: 1900 });
    expect(range.find((cell) => cell.at.x === 11)).toMatchObject({
      left: 1500,
      jump: { action: { at: at(9, 0) } },
    });
  });
});

test('Town Portal leads to the nearest town, and from advanced to any free one of the team', () => {
  const cast = { H: townOf('H', 'red'), A: townOf('A', 'tan'), K: townOf('K', 'blue') };
  const game = (rank) => play('K R # H # A', mage(['town-portal'], rank), { cast, teams: { tan: 'red' } });
  const novice = game();
  expect(novice.refused('town-portal', { town: 'A' })).toBe('not-nearest');
  novice.cast('town-portal');
  expect(novice.object('R')).toMatchObject({ at: at(3, 0), movement: 1700 });
  expect(novice.step.events).toContainEqual(expect.objectContaining({ type: 'visited', host: 'H' }));
  expect(novice.refused('town-portal')).toBe('town-occupied');

  const expert = game('expert');
  expect(expert.refused('town-portal', { town: 'K' })).toBe('not-your-town');
  expert.cast('town-portal', { town: 'A' });
  expect(expert.object('R')).toMatchObject({ at: at(5, 0), movement: 1800 });
});

test('Summon Boat brings the nearest boat or makes one, and Scuttle Boat sinks it', () => {
  const boats = (game) =>
    game
      .chart()
      .select({ kind: 'boat' })
      .map(({ at }) => at.x)
      .sort();
  const spells = mage(['summon-boat', 'scuttle-boat'], 'expert');
  const game = play('R ~ ~ b ~ b', spells);
  game.cast('summon-boat');
  expect([boats(game), game.refused('summon-boat')]).toEqual([[1, 5], 'no-water']);
  game.cast('scuttle-boat', { at: at(5, 0) });
  expect([boats(game), game.refused('scuttle-boat', { at: at(5, 0) })]).toEqual([[1], 'no-boat']);

  const empty = play('R ~', spells);
  empty.cast('summon-boat');
  expect(boats(empty)).toEqual([1]);
  const ends = [1, 2, 3, 4, 5, 6].map((seed) =>
    play('R ~', mage(['summon-boat']), { seed })
      .cast('summon-boat')
      .at(-1),
  );
  expect(new Set(ends)).toEqual(new Set(['The spell fails.', 'No boat is free to come.']));
});

describe('what a hero learns', () => {
  const cast = {
    m: { kind: 'monster', id: 'm', creature: 'pikeman', count: 13, mood: 'compliant' },
    B: heroOf('B', 'blue', 'sandro', { army: [troop(57, 'skeleton')] }),
    K: { ...townOf('K', 'blue'), army: [troop(61, 'archer')] },
    a: { kind: 'artifact', artifact: 'spyglass' },
  };
  const counts = (game) => game.learnt()?.readings.map(({ army }) => army[0].count);
  const NEAR = 'm . . B\n. . R .\n. . . K';

  test.each([
    ['basic', [13]],
    ['advanced', [13, 57]],
    ['expert', [13, 57, 61]],
  ])('%s Visions counts %j, for its caster alone and for the day', (rank, expected) => {
    const game = play(NEAR, mage(['visions'], rank), { cast });
    const before = game.table.state;
    game.cast('visions');
    expect([counts(game), game.learnt().readings[0].would, game.learnt('blue')]).toEqual([
      expected,
      'join',
      undefined,
    ]);
    expect(rules.board.undoable(before, game.table.state, 'red')).toBe(false);
    game.until(2);
    expect(game.learnt()).toBe(undefined);
  });

  test('a rogue spies on what its hero comes near', () => {
    const game = play('R . . . m', { army: [troop(1, 'rogue')], skills: { power: 1 } }, { cast });
    game.move('R', 1, 0);
    expect(counts(game)).toBe(undefined);
    game.move('R', 2, 0);
    expect(counts(game)).toEqual([13]);
  });

  test('View Air and View Earth see through the fog, and leave it', () => {
    const found = (spell, rank) => {
      const game = play(`${FIELD}$ M a B K ~`, mage([spell], rank), { cast, fog: true });
      game.cast(spell);
      expect(game.view().cells[0][0][15]).toBe(null);
      return game.learnt();
    };
    expect(found('view-earth').sightings).toEqual([{ what: 'pile', at: at(15, 0), resource: 'gold' }]);
    expect(found('view-air', 'advanced').sightings.map(({ what }) => what)).toEqual([
      'hero',
      'artifact',
      'hero',
    ]);
    const { legend, levels } = found('view-earth', 'expert').terrain;
    expect(legend[levels[0][0][20]]).toBe('water');
  });

  test.each([
    ['basic', { creature: 'griffin', count: 10, upTo: 19 }],
    ['advanced', { creature: 'griffin', count: 0 }],
    ['expert', { creature: 'archangel', count: 0 }],
  ])('%s Disguise misleads enemies until the next turn', (rank, looks) => {
    const game = play('R . B', {
      ...mage(['disguise'], rank),
      army: [troop(12, 'pikeman'), troop(1, 'griffin')],
    });
    const plain = game.object('R', 'blue').props;
    game.cast('disguise');
    expect(game.object('R', 'blue').props).toEqual({ ...plain, army: [looks, expect.anything()] });
    expect(game.object('R').props.army[0]).toEqual(troop(12, 'pikeman'));
    game.until(2);
    expect(game.object('R', 'blue').props).toEqual(plain);
  });
});
