import { parseArgs } from 'node:util';
import { either as E } from 'fp-ts';
import { quote } from '../codec/codec';
import { advice } from '../codec/spelling';
import type { GenerateOptions } from '../generate';
import { TOPOLOGIES } from '../grid';

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  json: { type: 'boolean' },
  encoding: { type: 'string' },
  seed: { type: 'string' },
  'no-fog': { type: 'boolean' },
  'max-days': { type: 'string' },
  bot: { type: 'string' },
  record: { type: 'string' },
  games: { type: 'string' },
  seat: { type: 'string' },
  nodes: { type: 'string' },
  alternate: { type: 'boolean' },
  rules: { type: 'string' },
  generate: { type: 'boolean' },
  name: { type: 'string' },
  size: { type: 'string' },
  levels: { type: 'string' },
  players: { type: 'string' },
  topology: { type: 'string' },
  water: { type: 'string' },
  monsters: { type: 'string' },
  mirrored: { type: 'boolean' },
} as const;

type Option = keyof typeof OPTIONS;

const GENERATION = [
  'name',
  'size',
  'levels',
  'players',
  'topology',
  'water',
  'monsters',
  'mirrored',
] as const;

/** The options that each command takes. */
const TAKES = {
  check: ['json', 'rules', 'encoding'],
  convert: ['json', 'rules', 'encoding'],
  generate: ['json', 'rules', 'seed', ...GENERATION],
  play: [
    'json',
    'rules',
    'encoding',
    'seed',
    'no-fog',
    'max-days',
    'bot',
    'record',
    'games',
    'alternate',
    'generate',
    ...GENERATION,
  ],
  replay: ['json', 'rules'],
  solve: ['json', 'rules', 'encoding', 'seed', 'seat', 'nodes', 'max-days', 'record'],
} as const satisfies Record<string, ReadonlyArray<Option>>;

const COMMANDS = ['check', 'convert', 'generate', 'play', 'replay', 'solve'] as const;
const BOTS = ['normal', 'hard', 'random'] as const;

/** Which bot plays. */
export type Level = (typeof BOTS)[number];

/** What the user has asked for, with the defaults filled in. */
export interface Request {
  readonly command: (typeof COMMANDS)[number];
  /** A map, a record or a template. */
  readonly file: string;
  readonly rules: string | undefined;
  /** Whether the file is a template. */
  readonly generates: boolean;
  readonly generation: GenerateOptions;
  readonly alternate: boolean;
  readonly json: boolean;
  readonly encoding: string | undefined;
  readonly seed: string;
  readonly fog: boolean;
  readonly maxDays: number;
  readonly bot: Level;
  readonly record: string | undefined;
  readonly games: number | undefined;
  readonly seat: string | undefined;
  readonly nodes: number | undefined;
}

/** Ends the reading of a command line, at its first mistake. */
class Misuse extends Error {}

const misuse = (message: string): never => {
  throw new Misuse(message);
};

const wordOf = <Word extends string>(sort: string, given: string, words: ReadonlyArray<Word>): Word =>
  words.find((word) => word === given) ?? misuse(`unknown ${sort} ${quote(given)}.${advice(given, words)}`);

const countOf = (option: Option, given: string): number =>
  /^\d{1,9}$/.test(given) && Number(given) > 0
    ? Number(given)
    : misuse(`--${option} takes a whole number from 1 up, not ${quote(given)}.`);

const isOption = (name: string): name is Option => Object.hasOwn(OPTIONS, name);

/** The strict mode of `parseArgs` would refuse `--seed -1`, and has no suggestions, so the checks are made here. */
const split = (args: ReadonlyArray<string>): { words: string[]; given: Map<Option, string> } => {
  const { positionals, tokens } = parseArgs({
    args: [...args],
    options: OPTIONS,
    strict: false,
    tokens: true,
  });
  const flags = Object.keys(OPTIONS).map((name) => `--${name}`);
  const given = new Map<Option, string>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;

    const { name, rawName, value } = token;
    if (!isOption(name)) return misuse(`unknown option ${quote(rawName)}.${advice(rawName, flags)}`);
    if (OPTIONS[name].type === 'boolean' && value !== undefined) misuse(`${rawName} takes no value.`);
    if (OPTIONS[name].type === 'string' && (!value || value.startsWith('--')))
      misuse(`${rawName} needs a value.`);
    given.set(name, value ?? '');
  }
  return { words: positionals, given };
};

const generationOf = (given: ReadonlyMap<Option, string>): GenerateOptions => {
  const count = (option: Option): number | undefined => {
    const text = given.get(option);
    return text === undefined ? undefined : countOf(option, text);
  };
  const word = <Word extends string>(option: Option, words: ReadonlyArray<Word>): Word | undefined => {
    const text = given.get(option);
    return text === undefined ? undefined : wordOf(`value of --${option}`, text, words);
  };
  return {
    name: given.get('name'),
    size: count('size'),
    levels: count('levels'),
    players: count('players'),
    topology: word('topology', TOPOLOGIES),
    water: word('water', ['none', 'normal', 'islands']),
    monsters: word('monsters', ['weak', 'normal', 'strong']),
    mirrored: given.has('mirrored'),
  };
};

const read = (args: ReadonlyArray<string>, bundled: () => string): Request | 'help' | 'version' => {
  const { words, given } = split(args);
  const [word = '', file, extra] = words;
  if (given.has('help') || word === 'help') return 'help';
  if (given.has('version')) return 'version';
  if (words.length === 0) return misuse(`name a command: ${COMMANDS.join(', ')}.`);

  const command = wordOf('command', word, COMMANDS);
  const stray = [...given.keys()].find((option) => !TAKES[command].some((taken) => taken === option));
  if (stray !== undefined) return misuse(`${command} has no option --${stray}.`);
  if (extra !== undefined) return misuse(`${command} takes one file, but ${quote(extra)} is a second.`);
  if (given.has('games') && given.has('record'))
    return misuse('--record keeps one game, so leave out --games.');

  if (given.has('alternate') && !given.has('games')) return misuse('--alternate needs --games.');

  const generates = command === 'generate' || given.has('generate');
  const idle = GENERATION.find((option) => given.has(option) && !generates);
  if (idle !== undefined) return misuse(`--${idle} is for a generated map, so it needs --generate.`);

  const [games, nodes] = [given.get('games'), given.get('nodes')];
  return {
    command,
    file:
      file ?? (generates ? 'rivals' : command === 'play' ? bundled() : misuse(`${command} needs a file.`)),
    rules: given.get('rules'),
    generates,
    generation: generationOf(given),
    alternate: given.has('alternate'),
    json: given.has('json'),
    encoding: given.get('encoding'),
    seed: given.get('seed') ?? '1',
    fog: !given.has('no-fog'),
    maxDays: countOf('max-days', given.get('max-days') ?? '365'),
    bot: wordOf('bot', given.get('bot') ?? 'normal', BOTS),
    record: given.get('record'),
    games: games === undefined ? undefined : countOf('games', games),
    seat: given.get('seat'),
    nodes: nodes === undefined ? undefined : countOf('nodes', nodes),
  };
};

/** Reads a command line, or says what is wrong with it. `bundled` finds the map to play if none is named. */
export const requestOf = (
  args: ReadonlyArray<string>,
  bundled: () => string,
): E.Either<string, Request | 'help' | 'version'> => {
  try {
    return E.right(read(args, bundled));
  } catch (error) {
    if (error instanceof Misuse) return E.left(error.message);
    throw error;
  }
};
