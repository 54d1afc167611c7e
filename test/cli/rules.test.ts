import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { OutputClosed } from '../../src/cli/io';
import { createClassic } from '../../src/classic';
import { withTowns } from '../formats/h3m/play';
import { thing } from '../formats/h3m/things';
import { write } from '../formats/h3m/writer';
import { json, on, scratch, sketch, tilemarch } from './shell';

const { file, folder } = scratch();
const duel = sketch('rR.Bb');

describe('--rules', () => {
  const module = file('mine.mjs', 'export default 1;');
  const withMine = (...args: string[]) =>
    on({ load: () => ({ default: createClassic({ name: 'mine' }) }) }, ...args, '--rules', module, '--json');

  test("takes a module's ruleset, under which a game is played and replayed", () => {
    const record = join(folder, 'mine.record');
    const played = JSON.parse(
      withMine('play', file('mine.json', { ...duel, rules: 'mine' }), '--record', record).out,
    );
    expect(JSON.parse(withMine('replay', record).out)).toEqual({ ...played, verified: true });
    expect(tilemarch('replay', record).err).toContain('made with the rules "mine", not "classic"');
  });

  test.each([
    ['heros3', 'Did you mean "heroes3"?'],
    [module, 'is not a ruleset'],
    [file('broken.cjs', 'throw new Error("no luck");'), 'could not be loaded: no luck'],
  ])('says what is wrong with %s', (name, why) => {
    expect(tilemarch('check', file('duel.json', duel), '--rules', name)).toEqual({
      status: 1,
      out: '',
      err: expect.stringContaining(why),
    });
  });

  test('is not needed for a scenario that names built-in rules, which the classic ones refuse', () => {
    const path = file('h3.json', { ...sketch('r..b'), rules: 'heroes3' });
    expect(json('check', path).playable).toBe(true);
    expect(tilemarch('check', path, '--rules', 'classic').err).toContain('is for the rules "heroes3"');
  });

  test('is the only way to load a module', () => {
    const load = () => expect.unreachable();
    expect(on({ load }, 'check', file('sly.json', { ...duel, rules: module }))).toMatchObject({
      status: 1,
      err: expect.stringContaining('is not built in'),
    });
  });
});

describe('generate', () => {
  test('prints a scenario that check passes, of the size that is asked for', () => {
    const scenario = json('generate', '--size', '40', '--levels', '2', '--topology', 'hex-odd-r');
    expect(json('check', file('made.json', scenario))).toMatchObject({
      width: 40,
      levels: 2,
      topology: 'hex-odd-r',
      players: ['red', 'blue'],
      warnings: [],
    });
  });

  test('says which warnings the fuller rules would spare', () => {
    const zones = { 1: { type: 'playerStart', owner: 1, allowedTowns: ['castle'] } };
    const path = file('one.json', { minSize: '16x16x1', maxSize: 's', players: '1', zones });
    expect(tilemarch('generate', path).err).toMatch(/no faction "castle".*\nWith --rules heroes3/);
    expect(tilemarch('generate', path, '--rules', 'heroes3')).toMatchObject({
      err: '',
      out: expect.stringContaining('"rules": "heroes3"'),
    });
  });

  test.each([
    [['generate', 'rivls'], 1, 'Did you mean "rivals"?'],
    [['generate', '--players', '5'], 1, 'rivals: players: the template is not for 5'],
    [['generate', '--water', 'wet'], 2, 'unknown value of --water "wet"'],
    [['play', '--size', '36'], 2, 'needs --generate'],
  ])('%j fails', (args, status, why) => {
    expect(tilemarch(...args)).toEqual({ status, out: '', err: expect.stringContaining(why) });
  });

  test('play --generate plays the map that generate prints', () => {
    const short = ['--seed', '3', '--max-days', '2'];
    expect(json('play', '--generate', ...short)).toEqual(
      json('play', file('three.json', json('generate', '--seed', '3')), ...short),
    );
  });
});

test('a game whose output is closed is recorded as far as it went', () => {
  const record = join(folder, 'cut.record');
  let writes = 0;
  const out = () => {
    if (++writes > 5) throw new OutputClosed();
  };
  expect(on({ out }, 'play', file('apart.json', sketch('rR#Bb')), '--record', record)).toMatchObject({
    status: 0,
    err: '',
  });
  expect(json('replay', record)).toMatchObject({ finished: false, verified: true });
});

test('what the classic rules drop from an .h3m is said to be kept by heroes3, and is', () => {
  const MAGIC_WELL = 49;
  const path = file('well.h3m', write(withTowns([thing(MAGIC_WELL, 3, 3)])));
  expect(tilemarch('check', path).out).toMatch(/Magic Well[^]*With --rules heroes3/);
  expect(tilemarch('check', path, '--rules', 'heroes3').out).not.toMatch(/Magic Well|--rules/);
});

test('a campaign is for check alone, which names what is wrong with it', () => {
  const path = file('saga.h3c', 'nonsense');
  expect(tilemarch('check', path)).toMatchObject({ status: 1, out: '', err: expect.stringContaining(path) });
  expect(tilemarch('play', path).err).toContain('only the command check reads');
});
