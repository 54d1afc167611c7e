import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { victory } from '../../src/classic';
import { json, on, scratch, shipped, sketch, tilemarch } from './shell';

const { file, folder } = scratch();

const raid = sketch('R.w.T', { name: 'Raid', victory: [victory.captureTown('keep')] });
const map = file('raid.json', raid);
const stalemate = file('stalemate.json', sketch('rR#Bb'));
const crossing = shipped('scenarios/tiled/crossing.tmx');

describe('usage', () => {
  test('--help and --version succeed', () => {
    expect(tilemarch('play', '--help')).toMatchObject({
      status: 0,
      out: expect.stringContaining('--max-days'),
    });
    const { version } = JSON.parse(readFileSync(shipped('package.json'), 'utf8'));
    expect(tilemarch('--version')).toEqual({ status: 0, out: `${version}\n`, err: '' });
  });

  test.each([
    ['', 'name a command'],
    ['chek a.json', 'unknown command "chek". Did you mean "check"?'],
    ['constructor', 'unknown command'],
    ['check', 'check needs a file.'],
    ['check a b', 'check takes one file'],
    ['check a --seed 1', 'check has no option --seed.'],
    ['play --sed 1', 'unknown option "--sed". Did you mean "--seed"?'],
    ['play --seed', '--seed needs a value.'],
    ['play --record --json', '--record needs a value.'],
    ['play --json=1', '--json takes no value.'],
    ['play --max-days 0', '--max-days takes a whole number'],
    ['play --games 1.5', '--games takes a whole number'],
    ['play --bot easy', 'unknown bot "easy".'],
    ['play --games 2 --record a', '--record keeps one game'],
  ])('"%s" exits 2', (line, message) => {
    const args = line === '' ? [] : line.split(' ');
    expect(tilemarch(...args)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
  });
});

describe.each(['check', 'convert', 'play', 'replay'])('%s exits 1', (command) => {
  test.each([
    ['a missing file', join(folder, 'absent.json'), 'cannot be read: no such file or directory.'],
    ['a folder', folder, 'this is a folder, not a file.'],
    ['an empty file', file('empty.json', ''), ''],
    ['broken JSON', file('broken.json', '{"a":'), ''],
    ['a broken .h3m', file('broken.h3m', 'nonsense'), ''],
    ['a broken .tmx', file('broken.tmx', '<map'), ''],
  ])('on %s', (_what, path, message) => {
    const { status, out, err } = tilemarch(command, path, '--json');
    expect({ status, out }).toEqual({ status: 1, out: '' });
    expect(err).toContain(`${path}: ${message}`);
    expect(err).not.toMatch(/^\s+at /m);
  });
});

describe('check', () => {
  test('summarises', () => {
    expect(
      json('check', file('ragged.json', sketch('rR./ .|..Bb', { topology: 'hex-odd-r' }))),
    ).toMatchObject({
      topology: 'hex-odd-r',
      width: 4,
      height: 2,
      levels: 2,
      cells: 8,
      sourceObjects: 4,
      playable: true,
    });
  });

  test('reports every problem with its file and path', () => {
    const path = file('valley.json', {
      ...raid,
      objects: [{ kind: 'mien', at: { x: 0, y: 0 } }],
      victory: [],
      nme: '',
    });
    expect(tilemarch('check', path).err.trimEnd().split('\n')).toEqual([
      `${path}: objects[0].kind: unknown kind "mien". Did you mean "mine"?`,
      `${path}: nme: unknown key "nme". Did you mean "name"?`,
    ]);
  });

  test.each([
    ['players', { ...sketch('..'), players: [] }],
    ['cells', { ...sketch('.'), levels: [] }],
  ])('reads a map with no %s, which play refuses', (lack, scenario) => {
    const path = file('bare.json', scenario);
    expect(json('check', path)).toMatchObject({ playable: false, warnings: [] });
    expect(tilemarch('check', path).out).toContain(`no, it has no ${lack}`);
    expect(tilemarch('play', path).status).toBe(1);
  });

  test('takes an upper-case extension, a byte-order mark, UTF-16 and comments', () => {
    const text = `\uFEFF// a raid\r\n${JSON.stringify(raid)}`;
    expect(json('check', file('RAID.JSON', Buffer.from(text, 'utf16le')))).toEqual(json('check', map));
  });

  test('finds the tileset of a Tiled map beside it', () => {
    const copy = file('CROSSING.TMX', readFileSync(crossing));
    expect(tilemarch('check', copy).err).toContain('tileset "tiles.tsj": the file was not found');
    file('tiles.tsj', readFileSync(shipped('scenarios/tiled/tiles.tsj')));
    expect(json('check', copy)).toEqual(json('check', crossing));
  });

  test('knows a Tiled map that is called .json', () => {
    const tiled = {
      ...{ type: 'map', orientation: 'orthogonal', width: 2, height: 1, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, name: 'land', tilecount: 1, tilewidth: 8, tileheight: 8 }],
      layers: [{ type: 'tilelayer', name: 'ground', width: 2, height: 1, data: [1, 1] }],
    };
    expect(json('check', file('tiled.json', tiled))).toMatchObject({ cells: 2, playable: false });
  });

  test('hands --encoding to the reader of .h3m', () => {
    expect(tilemarch('check', file('A.H3M', 'x'), '--encoding', 'klingon').err).toContain('unknown encoding');
  });
});

describe('convert', () => {
  test('prints a scenario that plays the same game', () => {
    const converted = file('converted.json', tilemarch('convert', crossing).out);
    expect(json('play', converted, '--max-days', '2')).toEqual(json('play', crossing, '--max-days', '2'));
  });

  test('gives each row and each object a line', () => {
    const lines = tilemarch('convert', map).out.split('\n');
    expect(lines).toContain('      "....."');
    expect(lines.filter((line) => /^ {4}\{ "kind": .* \},?$/.test(line))).toHaveLength(3);
  });
});

describe('play', () => {
  test('draws the map and tells the game', () => {
    const { out } = tilemarch('play', map, '--no-fog');
    expect(out).toContain('@1. ! . T\n\n@ hero   T town   ! monster   . grass\n');
    expect(out).toMatch(/Day {3}1 {2}red {2}Rolf beats 2 x wolf.*\nDay {3}1 {2}red {2}takes Keep\n/);
    expect(out).toContain('red wins on day 1: your team holds keep.');
  });

  test.each([
    ['hex-odd-r', '@1. T\n . . #'],
    ['hex-even-r', ' @1. T\n. . #'],
    ['hex-odd-q', '@1  T\n  .\n.   #\n  .'],
    ['hex-even-q', '  .\n@1  T\n  .\n.   #'],
  ])('staggers %s', (topology, picture) => {
    const path = file('hexes.json', sketch('R.T/..#', { topology }));
    expect(tilemarch('play', path, '--max-days', '1').out).toContain(`\n${picture}\n`);
  });

  test('is coloured on a terminal alone', () => {
    expect(on({ colour: true }, 'play', map).out).toContain('\u001b[91m@1');
    expect(on({ colour: true }, 'play', map, '--json').out).not.toContain('\u001b');
    expect(tilemarch('play', map).out).not.toContain('\u001b');
  });

  test.each(['normal', 'hard', 'random'])('the seed decides a game of %s bots', (bot) => {
    const hashOf = (seed: string) => json('play', map, '--bot', bot, '--seed', seed).hash;
    expect(hashOf('-7')).toBe(hashOf('-7'));
    expect(hashOf('-7')).not.toBe(hashOf('fox'));
  });

  test('stops after --max-days, and names whoever is out by then', () => {
    const players = ['red', 'blue', 'tan'].map((name) => ({ name }));
    expect(json('play', file('three.json', sketch('rR#Bb', { players })), '--max-days', '3')).toMatchObject({
      finished: false,
      winners: [],
      losers: ['tan'],
      reason: 'no result after 3 days',
      days: 3,
      battles: 0,
    });
  });

  test('--games plays successive seeds, and gives the odds', () => {
    const { players, days, results } = json('play', map, '--no-fog', '--games', '10', '--seed', '5');
    expect(players).toEqual([{ name: 'red', wins: 10, rate: 1, low: 0.7225, high: 1 }]);
    expect(days).toEqual({ min: 1, median: 1, mean: 1, max: 1 });
    expect(results[2]).toEqual({ seed: '7', ...json('play', map, '--no-fog', '--seed', '7') });
  });

  test('--games counts unfinished games, and shows progress on a terminal alone', () => {
    const args = ['play', stalemate, '--games', '2', '--max-days', '1'];
    expect(tilemarch(...args)).toMatchObject({ err: '', out: expect.stringContaining('2 unfinished') });
    expect(on({ live: true }, ...args).err).toContain('Playing game 2 of 2');
  });
});

describe('records', () => {
  const record = join(folder, 'record.json');
  const won = file('won.json', { ...raid, victory: [victory.surviveUntil(1)] });

  test.each([
    ['that ends', map],
    ['that is stopped', stalemate],
    ['with no action', won],
  ])('a game %s replays to the same result', (_game, path) => {
    const played = json('play', path, '--max-days', '3', '--record', record);
    expect(json('replay', record)).toEqual({ ...played, verified: true });
  });

  test('replay tells the same story', () => {
    const { out } = tilemarch('play', map, '--record', record);
    expect(tilemarch('replay', record).out).toBe(
      `${out.slice(out.indexOf('Day  '))}The record is verified.\n`,
    );
  });

  test('a record that was tampered with is refused', () => {
    json('play', map, '--record', record);
    const forged = file('forged.json', { ...JSON.parse(readFileSync(record, 'utf8')), hash: '0' });
    expect(tilemarch('replay', forged)).toEqual({
      status: 1,
      out: '',
      err: expect.stringContaining('hash: '),
    });
  });

  test('a record is not written over the map, and a wrong path is found before the game', () => {
    expect(tilemarch('play', map, '--record', map).err).toContain('it is the map itself');
    expect(JSON.parse(readFileSync(map, 'utf8'))).toEqual(raid);
    expect(tilemarch('play', map, '--record', join(folder, 'no/record.json'))).toMatchObject({
      status: 1,
      out: '',
    });
  });
});

describe('control characters', () => {
  const marks = '\u001b[2J\u0007\r\u007f\u009b\u202e\u2066\u2028';
  const unsafe = /(?!\n)[\p{Cc}\p{Bidi_Control}\p{Zl}]/u;
  const hostile = sketch(
    'R.w.T.X',
    {
      name: marks,
      description: marks,
      players: [{ name: marks }],
      victory: [{ when: { type: 'day', atLeast: 2, label: marks } }],
    },
    { R: { kind: 'hero', name: marks, owner: marks }, X: { kind: 'border-gate', colour: marks } },
  );
  const path = file('hostile.json', hostile);

  test.each([
    ['check', path],
    ['check', path, '--json'],
    ['convert', path],
    ['play', path, '--seed', marks],
    ['play', path, '--json'],
    ['play', path, '--games', '1'],
    ['check', file('keys.json', { [marks]: 1 })],
    ['check', marks],
    [marks],
  ])('are escaped in output %#', (...args) => {
    const { out, err } = tilemarch(...args);
    expect(out + err).toContain('\\u202e');
    expect(out + err).not.toMatch(unsafe);
  });

  test('are still there for a program', () => {
    expect(json('convert', path)).toEqual(hostile);
  });
});
