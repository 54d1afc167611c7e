import { playBots } from 'tilemarch';
import { heroes3, heroes3Bot } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { sketch, troop } from '../map/sketch';

const heroOf = (id, owner, army, keys = {}) => ({ kind: 'hero', id, owner, army, secondary: {}, ...keys });
const townOf = (id, owner, buildings, keys = {}) => ({
  kind: 'town',
  id,
  owner,
  faction: 'castle',
  buildings,
  army: [],
  ...keys,
});
const gems = { kind: 'pile', id: 'gems', resource: 'gems', amount: 900 };

/** Lets a bot play red for some days, while blue only defends itself. Each has a town where nobody can come. */
const play = (drawing, cast, { strength = 'normal', days = 1, gold = 0, ...options } = {}) => {
  const width = drawing.trim().split('\n')[0].trim().split(' ').length;
  const row = (sign) => Array(width).fill(sign);
  const game = sketch(
    `${drawing.trim()}\n${row('#').join(' ')}\n${row('#').with(0, 'K').with(-1, 'L').join(' ')}`,
    {
      rules: heroes3,
      cast: { K: townOf('K', 'blue', []), L: townOf('L', 'red', []), ...cast },
      players: [{ name: 'red', human: true, resources: { gold, wood: 20, ore: 20 } }, { name: 'blue' }],
      ...options,
    },
  );
  const bot = heroes3Bot(strength);
  const passive = (view, memory) =>
    view.battle ? bot(view, memory) : { action: { type: 'end-turn' }, memory };
  const [actions, events] = [[], []];
  for (const step of playBots(game.engine, game.table, { red: bot, blue: passive })) {
    if (step.table.state.day > days) break;
    if (step.seat === 'red' && !game.view().battle) actions.push(step.action);
    events.push(...step.events);
    game.table = step.table;
  }
  return { ...game, actions, told: (wanted) => events.filter(({ type }) => type === wanted) };
};

test('a hero with wings takes one prize after another, and never tries to stop in the air', () => {
  const R = heroOf('R', 'red', [troop(9, 'angel')], { artifacts: ['angel-wings'] });
  const { actions } = play('R s G', { R, s: { kind: 'pile', resource: 'gold', amount: 1 }, G: gems });
  expect(actions[0]).toMatchObject({ type: 'move', to: { x: 1 } });
});

describe.each(['normal', 'hard'])('the %s bot', (strength) => {
  test.each([
    [5, 'pikeman', 0],
    [20, 'archangel', 1],
  ])('with %i × %s fights %i times for a bank', (count, creature, fights) => {
    const cast = { R: heroOf('R', 'red', [troop(count, creature)]), D: { kind: 'dwarven-treasury' } };
    expect(play('. D .\nR . .', cast, { strength }).told('battle-started')).toHaveLength(fights);
  });

  test('sends no second hero into an ambush that beat the first', () => {
    const cast = {
      R: heroOf('R', 'red', [troop(5, 'pikeman')]),
      S: heroOf('S', 'red', [troop(1, 'pikeman')]),
      e: { kind: 'event', guards: [troop(500, 'walking-dead')], gives: [] },
      G: gems,
    };
    const game = play('S . . R . e . G', cast, { strength, days: 2 });
    expect(game.told('battle-started')).toHaveLength(1);
  });

  test('runs from a stronger hero, but not from one behind a wall', () => {
    const cast = {
      R: heroOf('R', 'red', [troop(5, 'pikeman')]),
      B: heroOf('B', 'blue', [troop(50, 'archangel')]),
      g: { kind: 'pile', resource: 'gold', amount: 500 },
    };
    const hall = (between) => `B ${between} ${'. '.repeat(10)}g . R ${'. '.repeat(14)}`;
    expect(play(hall('.'), cast, { strength }).object('R').at.x).toBeGreaterThan(20);
    expect(play(hall('#'), cast, { strength }).told('erased')).toHaveLength(1);
  });
});

test('a lookout is climbed once', () => {
  const cast = { R: heroOf('R', 'red', [troop(5, 'pikeman')]), o: { kind: 'redwood-observatory' } };
  const game = play('. o . o .\nR . . . .', cast, { fog: true });
  expect(game.told('visited')).toHaveLength(2);
});

test('a hero that cannot make way takes the army on', () => {
  const cast = {
    R: heroOf('R', 'red', [troop(20, 'archangel')]),
    S: heroOf('S', 'red', [troop(1, 'pikeman')]),
    m: { kind: 'monster', creature: 'wolf-rider', count: 30, mood: 'savage', neverFlees: true },
    G: gems,
  };
  expect(play('R S m G', cast).object('gems')).toBeUndefined();
});

test('a hero goes back for the spells of its mage guild', () => {
  const cast = {
    R: heroOf('R', 'red', [troop(5, 'pikeman')], { artifacts: ['spell-book'], spells: [] }),
    H: townOf('H', 'red', ['mage-guild-1']),
  };
  const game = play('H . . .\n. . . R', cast);
  expect(game.object('R').components.spellbook.spells).toHaveLength(5);
});

test('one ballista is bought, for the strongest hero', () => {
  const cast = { H: [townOf('H', 'red', ['blacksmith', 'tavern']), heroOf('R', 'red', [troop(9, 'angel')])] };
  const { actions } = play('H . . .\n. . . .', cast, { gold: 50_000, days: 3 });
  expect(actions.filter(({ type }) => type === 'hire')).not.toEqual([]);
  expect(actions.filter(({ artifact }) => artifact === 'ballista')).toMatchObject([{ hero: 'R' }]);
});

test('with gold to spare the hard bot builds toward troops, and the normal one toward income', () => {
  const cast = { H: townOf('H', 'red', ['fort', 'tavern', 'blacksmith', 'dwelling-1']) };
  const first = (strength) =>
    play('H . .\n. . .', cast, { strength, gold: 20_000 }).actions.find(
      ({ building, town }) => building && town === 'H',
    ).building;
  expect([first('normal'), first('hard')]).toEqual(['town-hall', 'dwelling-4']);
});

test('the hard bot rehearses a fight that looks good on paper, and turns back from its losses', () => {
  const cast = {
    R: heroOf('R', 'red', [troop(150, 'pikeman')]),
    m: { kind: 'monster', creature: 'marksman', count: 49, mood: 'savage', neverFlees: true },
  };
  const fights = (strength) => play('R . . m M', cast, { strength }).told('battle-started').length > 0;
  expect(['normal', 'hard'].filter(fights)).toEqual(['normal']);
});
