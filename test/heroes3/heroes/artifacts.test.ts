import { ARTIFACTS } from 'tilemarch/heroes3';
import { expect, test } from 'vitest';
import { heroOf, play } from './play';

const FIVES = { attack: 5, defence: 5, power: 5, knowledge: 5 };
const on = (type, artifact) => ({ type, hero: 'R', artifact });
const worn = (game) => game.object('R').props.worn.toSorted();

test.each([
  ['angelic-alliance', [26, 26, 26, 26]],
  ['armor-of-the-damned', [8, 8, 7, 7]],
  ['power-of-the-dragon-father', [21, 21, 21, 21]],
  ['titans-thunder', [14, 14, 13, 13]],
])('%s raises skills of 5 to %j', (artifact, skills) => {
  expect(Object.values(play('R', { skills: FIVES, artifacts: [artifact] }).object('R').props.skills)).toEqual(
    skills,
  );
});

test('a second copy adds to primary skills and income alone', () => {
  const twice = (name) => play('R', { skills: FIVES, artifacts: [name, name] });
  expect(twice('equestrians-gloves').stat('movement') - play('R').stat('movement')).toBe(300);
  expect(twice('quiet-eye-of-the-dragon').stat('attack')).toBe(7);
  expect(twice('endless-sack-of-gold').stat('income', { resource: 'gold' })).toBe(2000);
});

test('a bow does nothing without Archery', () => {
  const bonus = (secondary) =>
    play('R', { identity: 'edric', secondary, artifacts: ['angel-feather-arrows'] }).stat(
      'shot-damage-percent',
    );
  expect([bonus({}), bonus({ archery: 'basic' })]).toEqual([0, 25]);
});

test.each(Object.keys(ARTIFACTS).filter((name) => ARTIFACTS[name].parts))(
  '%s is assembled and taken apart',
  (name) => {
    const { parts } = ARTIFACTS[name];
    const game = play('R', { artifacts: parts.slice(1), backpack: parts.slice(0, 1) });
    expect(game.refusal(on('assemble', name))).toBe('parts-missing');
    game.act(on('wear', parts[0]));
    expect(game.engine.legal(game.table, 'red')).toContainEqual(on('assemble', name));
    game.act(on('assemble', name));
    expect([game.object('R').props.artifacts, worn(game)]).toEqual([[name], [name]]);
    game.act(on('disassemble', name));
    expect(worn(game)).toEqual(parts.toSorted());
  },
);

test("a combination fills its parts' slots", () => {
  const game = play('R', { artifacts: ['admirals-hat', 'pendant-of-life', 'spyglass'] });
  expect(worn(game)).toEqual(['admirals-hat', 'spyglass']);
  game.act(on('wear', 'pendant-of-life'));
  expect(worn(game)).toEqual(['pendant-of-life', 'spyglass']);
});

test('what is taken off stays off, and nothing takes its place', () => {
  const game = play('R', { artifacts: ['titans-gladius', 'centaurs-axe'] });
  game.act(on('take-off', 'titans-gladius'));
  expect(worn(game)).toEqual([]);
  expect(game.refusal(on('take-off', 'titans-gladius'))).toBe('not-worn');
  game.act(on('wear', 'centaurs-axe'));
  expect(worn(game)).toEqual(['centaurs-axe']);
});

test('a spell book stays with its hero, and a full backpack takes no more', () => {
  const P = heroOf('P', 'red', { backpack: Array(64).fill('spyglass'), artifacts: ['speculum'] });
  const game = play('R P', { artifacts: ['spell-book', 'spyglass'] }, { cast: { P } });
  const handing = (artifact) => game.refusal({ type: 'hand-over', from: 'R', to: 'P', artifact });
  expect([handing('spell-book'), game.refusal(on('take-off', 'spell-book'))]).toEqual([
    'bound-artifact',
    'bound-artifact',
  ]);
  expect([handing('spyglass'), game.refusal({ ...on('take-off', 'speculum'), hero: 'P' })]).toEqual([
    'backpack-full',
    'backpack-full',
  ]);
});
