import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { either as E } from 'fp-ts';
import { classicContentOf } from '../analysis/goods';
import { widen } from '../analysis/ruleset';
import type { SeriesOptions } from '../analysis/series';
import { isRecord } from '../base/json';
import { type Checked, isLeft, reject } from '../base/problem';
import { quote } from '../codec/codec';
import { advice } from '../codec/spelling';
import { classic, classicBot } from '../entries/classic';
import { heroes3, heroes3Bot } from '../entries/heroes3';
import type { Adventure } from '../map';
import { randomBot } from '../table/bots';
import type { Io } from './io';
import type { Level } from './request';

type Bot = SeriesOptions['bot'];

/** The rules that a command works with. */
export interface Rules {
  readonly ruleset: Adventure;
  /** The built-in rules that it is or builds on, for which a Heroes III map is read. */
  readonly base: 'classic' | 'heroes3';
  readonly bot: (level: Level) => Bot;
}

const NAMES = ['classic', 'heroes3'];

const rulesFor = (ruleset: Adventure, ownBot?: (level: Level) => Bot): Rules => {
  const base = ruleset.rules.plays?.includes('heroes3') ? 'heroes3' : 'classic';
  const usualBot = (level: Exclude<Level, 'random'>): Bot => {
    const blank = ruleset.check({ legend: {}, levels: [] });
    if (isLeft(blank) || !classicContentOf(blank.right)) return randomBot(ruleset.board);
    return ruleset.rules === classic.rules ? classicBot(level) : heroes3Bot(level, ruleset);
  };
  return {
    ruleset,
    base,
    bot: (level) => (level === 'random' ? randomBot(ruleset.board) : (ownBot ?? usualBot)(level)),
  };
};

/** The built-in rules of a name, or else the classic ones, which will say that they are not what a file asks for. */
export const builtIn = (name: unknown): Rules => rulesFor(widen(name === 'heroes3' ? heroes3 : classic));

const isAdventure = (value: unknown): value is Adventure =>
  isRecord(value) &&
  typeof value.chart === 'function' &&
  typeof value.check === 'function' &&
  isRecord(value.rules);

const isBotMaker = (value: unknown): value is (level: Level) => Bot => typeof value === 'function';

/** The rules that `--rules` names: built-in ones, or the default export of a module. */
export const loadRules = (name: string, io: Io): Checked<Rules> => {
  if (NAMES.includes(name)) return E.right(builtIn(name));
  if (!existsSync(name))
    return reject(
      '--rules',
      `${quote(name)} is neither built-in rules nor a module's path.${advice(name, NAMES)}`,
    );

  try {
    const loaded = io.load(resolve(name));
    const { default: ruleset = loaded, bot } = isRecord(loaded) ? loaded : {};
    return isAdventure(ruleset)
      ? E.right(rulesFor(ruleset, isBotMaker(bot) ? bot : undefined))
      : reject('--rules', `the default export of ${quote(name)} is not a ruleset of the adventure map.`);
  } catch (error) {
    const [cause = ''] = String(error instanceof Error ? error.message : error).split('\n');
    return reject('--rules', `${quote(name)} could not be loaded: ${cause}`);
  }
};

/** Tells of the warnings that the fuller rules would spare. */
export const heroes3Hint = (kept: number): ReadonlyArray<string> =>
  kept === 0
    ? []
    : [
        `With --rules heroes3, what ${kept === 1 ? 'one of these warnings names' : `${kept} of these warnings name`} would be kept.`,
      ];
