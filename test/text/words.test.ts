import { describe, expect, test } from 'vitest';
import { createEngine, message, orThrow, refusal } from '../../src';
import { battleRuleset } from '../../src/battle';
import { classic, classicBattle, loss, victory } from '../../src/classic';
import { count, labelled } from '../../src/conditions';
import { heroes3 } from '../../src/heroes3';
import { whyNot } from '../../src/map';
import { createWords } from '../../src/text';
import { at, like, sketch, troop } from '../map/sketch';
import { foreign } from './foreign';

const wordsOf = (game, seat = 'red', language = undefined) =>
  createWords({ chart: game.chart(seat), language });
const endingFor = (game, seat) => Object.values(wordsOf(game, seat).ending(game.outcome())).join(' / ');

describe('a phrase', () => {
  const polish = {
    locale: 'pl',
    phrases: {
      left: {
        by: 'count',
        0: 'Nic.',
        one: 'Został {creature}.',
        few: 'Zostały {count} {creature}.',
        other: 'Zostało {count} {creature}.',
      },
      pick: '{creatures:or}?',
      beat: 'Pokonaj {creature:accusative}, {gain:signed}.',
    },
    names: {
      creature: {
        wolf: {
          by: 'form',
          accusative: 'wilka',
          other: { by: 'count', one: 'wilk', few: 'wilki', other: 'wilków' },
        },
      },
    },
  };
  const { say } = createWords({ language: polish });

  test('follows the plurals and the numbers of its language', () => {
    expect([0, 1, 3, 50_000].map((count) => say(message('left', '', { count, creature: 'wolf' })))).toEqual([
      'Nic.',
      'Został wilk.',
      'Zostały 3 wilki.',
      'Zostało 50\u00a0000 wilków.',
    ]);
  });

  test('asks for a case, a sign or alternatives', () => {
    expect(say(message('beat', '', { creature: 'wolf', gain: 2 }))).toBe('Pokonaj wilka, +2.');
    expect(say(message('pick', '', { creatures: ['wolf', 'war-hawk'] }))).toBe('Wilk lub War Hawk?');
  });

  test('that a language lacks is English, and one that nobody has keeps its own words', () => {
    expect(say(refusal('out-of-stock', '', { stock: 1 }))).toBe('Only one is left.');
    expect(say(message('well.dry', 'The well is dry.'))).toBe('The well is dry.');
    expect(say({ code: 'constructor', message: 'Mine.' })).toBe('Mine.');
    expect(say({ code: 'cannot-afford', message: 'Too dear.' })).toBe('Too dear.');
  });

  test("leaves a map maker's text as it is", () => {
    const text = 'a {count} of $& <b>-things</b>';
    expect(say(message('text', text, { text }))).toBe(text);
  });
});

describe('a refusal', () => {
  test('tells the shortfall', () => {
    const game = sketch('H R . B', {
      players: [{ name: 'red', resources: { gold: 100, ore: 1 } }, { name: 'blue' }],
    });
    const refused = whyNot(classic, game.view(), { type: 'build', town: 'H', building: 'citadel' });
    expect(wordsOf(game).say(refused)).toBe('You are short of 2,400 gold and 4 ore.');
  });

  test("names a building as the town's faction does", () => {
    const cast = { H: like('H', { faction: 'castle' }), B: like('B', { faction: 'castle', army: [] }) };
    const game = sketch('H . B', { rules: heroes3, cast });
    const refused = whyNot(heroes3, game.view(), { type: 'build', town: 'H', building: 'upgrade-2' });
    expect(wordsOf(game).say(refused)).toBe("It needs Archers' Tower first.");
  });

  test('names a stack by its creature', () => {
    const game = sketch('R B');
    game.move('R', 1, 0);
    const seat = game.seat();
    const refused = whyNot(classic, game.view(seat), { type: 'shoot', target: seat === 'red' ? 'D0' : 'A0' });
    expect(wordsOf(game, seat).say(refused)).toBe('Spearman cannot shoot.');
  });
});

test('options and terms are said in any language', () => {
  const game = sketch('g R c . B', {
    cast: { c: { kind: 'chest' }, g: { kind: 'border-guard', colour: 'red' } },
  });
  game.move('R', 0, 0);
  const terms = game.step.events.find(({ type }) => type === 'message');
  game.move('R', 2, 0);
  const said = [terms, ...game.view().question.options];

  expect(said.map(wordsOf(game).say).join(' | ')).toMatch(
    /^Required: you have the red key \| [\d,]+ gold \| [\d,]+ experience$/,
  );
  expect(said.map(wordsOf(game, 'red', foreign()).say).join()).not.toMatch(/[a-z]/i);
});

describe('a goal', () => {
  const cast = { K: like('K', { name: 'Grimhold' }), B: like('B', { name: 'Morra' }) };
  const game = sketch('R . K B T', { cast, teams: { tan: 'blue' } });
  const goals = [
    [victory.acquireArtifact('grail'), 'you have the Grail', 'Blue has the Grail'],
    [
      victory.accumulateCreatures('war-hawk', 9),
      'you have at least 9 × War Hawk',
      'Blue has at least 9 × War Hawk',
    ],
    [
      victory.accumulateResource('gold', 5000),
      'you have at least 5,000 gold',
      'Blue has at least 5,000 gold',
    ],
    [
      victory.upgradeTown('K', ['castle']),
      'you hold Grimhold and you have built the Castle in Grimhold',
      'Blue holds Grimhold and Blue has built the Castle in Grimhold',
    ],
    [victory.buildGrail(), 'you have built the Grail', 'Blue has built the Grail'],
    [victory.buildGrail('K'), 'you have built the Grail in Grimhold', 'Blue has built the Grail in Grimhold'],
    [victory.defeatHero('B'), 'you have defeated Morra', 'Blue has defeated Morra'],
    [victory.captureTown('K'), 'you hold Grimhold', 'Blue’s team holds Grimhold'],
    [victory.flagMines(), 'you hold every mine', 'Blue’s team holds every mine'],
    [
      victory.transportArtifact('grail', at(1, 0)),
      'you have brought the Grail to 1, 0',
      'Blue has brought the Grail to 1, 0',
    ],
    [victory.surviveUntil(9), 'you have survived until day 9', 'Blue has survived until day 9'],
    [
      victory.hold({ id: 'K' }, 3),
      'you hold Grimhold for 3 days in a row',
      'Blue’s team holds Grimhold for 3 days in a row',
    ],
    [
      victory.escort('B', at(1, 0, 1)),
      'you have brought Morra to 1, 0 on level 1',
      'Blue’s team has brought Morra to 1, 0 on level 1',
    ],
    [loss.loseTown('K'), 'you have lost Grimhold', 'Blue has lost Grimhold'],
    [loss.timeLimit(28), 'day 28 is over', 'day 28 is over'],
    [{ when: game.view().victory[0] }, 'you have no enemy left', 'Blue’s team has no enemy left'],
    [{ when: game.view().loss[0] }, 'you have had no town for 7 days', 'Blue has had no town for 7 days'],
    [{ when: game.view().loss[1] }, 'you have no heroes or towns', 'Blue has no heroes or towns'],
  ];

  test.each(goals)(
    'is worded for its owner, for a rival and in another language: %#',
    ({ when }, own, rivals) => {
      expect([wordsOf(game).goal(when), wordsOf(game).goal(when, 'blue')]).toEqual([own, rivals]);
      const words = wordsOf(game, 'red', foreign(['Grimhold', 'Morra']));
      expect(words.goal(when, 'blue')).not.toMatch(/[a-z]/i);
    },
  );

  test("of an ally is the reader's team's", () => {
    expect(wordsOf(game, 'tan').goal(victory.flagMines().when, 'blue')).toBe('your team holds every mine');
  });

  test("keeps a map maker's label, for the player whom it addresses", () => {
    const goal = labelled('you have the heart of the realm', count({ id: 'K', owner: 'self' }));
    expect(wordsOf(game).goal(goal)).toBe('you have the heart of the realm');
    expect(wordsOf(game).goal(goal, 'blue')).toBe('Blue holds Grimhold');
  });

  test('is taken from the quest log', () => {
    const [line] = game.chart().questLog().victory;
    expect([wordsOf(game).say(line), wordsOf(game).goal(line, 'tan')]).toEqual([
      'you have no enemy left',
      'Tan’s team has no enemy left',
    ]);
  });
});

describe('an ending', () => {
  test('is worded for the winner, the loser and a spectator, and the stored one stays', () => {
    const game = sketch('R B');
    game.move('R', 1, 0);
    game.fight();
    const out = game.step.events.find(({ type }) => type === 'eliminated');

    expect(game.outcome().reason).toBe('every enemy is defeated');
    expect(['red', 'blue', null].map((seat) => endingFor(game, seat))).toEqual([
      'Victory / You win: you have no enemy left.',
      'Defeat / Red wins: Red has no enemy left.',
      'Game over / Red wins: Red has no enemy left.',
    ]);
    expect(['red', 'blue'].map((seat) => wordsOf(game, seat).elimination(out))).toEqual([
      'Blue is out: Blue has no heroes or towns.',
      'You are out: you have no heroes or towns.',
    ]);
  });

  test('does not say which of two allies met the goal', () => {
    const game = sketch('R $ T . B', {
      teams: { tan: 'red' },
      victory: [{ when: { type: 'erased', of: { kind: 'site' }, by: 'self' } }],
    });
    game.move('R', 1, 0);
    expect(['tan', 'blue'].map((seat) => endingFor(game, seat))).toEqual([
      'Victory / Red and you win: your team has defeated at least 1 site.',
      'Defeat / Red and Tan win: Red’s team has defeated at least 1 site.',
    ]);
  });

  test('tells a lone player why it lost', () => {
    const game = sketch('R .', { standardVictory: false, loss: [loss.timeLimit(1)] });
    game.endTurn();
    expect(endingFor(game, 'red')).toBe('Defeat / Nobody wins: day 1 is over.');
  });

  test('tells of a resignation', () => {
    const game = sketch('R . B');
    const { events } = orThrow(game.engine.tableAct(game.table, { type: 'concede', seat: 'blue' }));
    const out = events.find(({ type }) => type === 'eliminated');
    expect(['red', 'blue'].map((seat) => wordsOf(game, seat).elimination(out))).toEqual([
      'Blue has resigned.',
      'You have resigned.',
    ]);
  });

  test('of a battle that stands alone is worded too', () => {
    const game = sketch('R B', { cast: { B: like('B', { army: [troop(1)] }) } });
    game.move('R', 1, 0);
    const engine = createEngine(battleRuleset(classicBattle()));
    const table = orThrow(engine.start(game.view().battle.config, { seed: 1 }));
    const over = orThrow(engine.tableAct(table, { type: 'concede', seat: 'blue' })).table;
    const endings = ['red', 'blue'].map((seat) => {
      const { board, outcome } = engine.view(over, seat);
      return createWords({ battle: board }).ending(outcome);
    });
    expect(endings).toEqual([
      { title: 'Victory', text: 'You win. The defender was defeated.' },
      { title: 'Defeat', text: 'Red wins. The defender was defeated.' },
    ]);
  });
});
