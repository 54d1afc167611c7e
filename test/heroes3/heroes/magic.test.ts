import { knowsSpell, scrollOf } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { giving, heroOf, play } from './play';

const BOOK = ['spell-book'];

test.each([
  ['basic', 2, 25],
  ['advanced', 2, 30],
  ['expert', 1, 20],
])('%s Intelligence and %i knowledge give %i mana', (intelligence, knowledge, mana) => {
  expect(play('R', { skills: { knowledge }, secondary: { intelligence } }).book().mana).toBe(mana);
});

test.each([
  [{}, 1],
  [{ secondary: { mysticism: 'basic' } }, 2],
  [{ secondary: { mysticism: 'expert' } }, 4],
  [{ identity: 'halon', experience: 18_500, secondary: { mysticism: 'expert' } }, 7],
  [{ identity: 'halon', experience: 200_000, secondary: { mysticism: 'expert' } }, 9],
  [{ artifacts: Array(4).fill('charm-of-mana') }, 2],
  [{ artifacts: ['talisman-of-mana'] }, 3],
  [{ artifacts: ['wizards-well'] }, 50],
  [{ mana: 49, secondary: { mysticism: 'expert' } }, 50],
  [{ mana: 70 }, 70],
])('after a night, %j has %i mana', (keys, mana) => {
  const game = play('R', { mana: 0, skills: { knowledge: 5 }, ...keys });
  game.until(2);
  expect(game.book().mana).toBe(mana);
});

test.each([
  [{ fill: 100 }, 10],
  [{ fill: 200 }, 20],
  [{ amount: 30 }, 34],
  [{ amount: -999 }, 0],
])('the effect %o turns 4 mana into %i', (terms, mana) => {
  const game = play('R x', { mana: 4 }, { cast: { x: giving({ type: 'mana', ...terms }) } });
  game.move('R', 1, 0);
  expect(game.book().mana).toBe(mana);
});

test.each([
  [{}, []],
  [{ artifacts: BOOK }, ['ice-bolt']],
  [{ artifacts: ['titans-thunder'] }, ['ice-bolt']],
  [{ artifacts: BOOK, secondary: { wisdom: 'basic' } }, ['ice-bolt', 'fireball']],
])('%j learns %j', (keys, spells) => {
  const x = giving(
    ...['ice-bolt', 'fireball', 'implosion', 'ice-bolt'].map((spell) => ({ type: 'spell', spell })),
  );
  const game = play('R x', keys, { cast: { x } });
  game.move('R', 1, 0);
  expect(game.book().spells).toEqual(spells);
});

test.each([
  [[...BOOK, scrollOf('fly')], 'fly', true],
  [[scrollOf('fly')], 'fly', false],
  [[...BOOK, 'spellbinders-hat'], 'dimension-door', true],
  [[...BOOK, 'tome-of-air'], 'haste', true],
  [[...BOOK, 'tome-of-air'], 'titans-lightning-bolt', false],
])('with %j, knowing %s is %s', (artifacts, spell, knows) => {
  const game = play('R', { artifacts });
  expect(knowsSpell(game.chart(), game.object('R'), spell)).toBe(knows);
});

test.each([
  [{}, 'expert', []],
  [{ scholar: 'basic' }, 'expert', ['ice-bolt']],
  [{ scholar: 'expert' }, 'expert', ['ice-bolt', 'fireball', 'meteor-shower']],
  [{ scholar: 'expert' }, 'basic', ['ice-bolt', 'fireball']],
])('%o teaches a hero of %s Wisdom %j', (secondary, wisdom, taught) => {
  const spells = ['ice-bolt', 'fireball', 'meteor-shower', 'implosion'];
  const P = heroOf('P', 'red', {
    identity: 'edric',
    artifacts: BOOK,
    secondary: { wisdom },
    spells: ['haste'],
  });
  const game = play('R P', { artifacts: BOOK, spells, secondary }, { cast: { P } });
  game.move('R', 1, 0);
  expect(game.book('P').spells).toEqual(['haste', ...taught]);
  expect(game.book().spells.includes('haste')).toBe('scholar' in secondary);
});
