import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import type { Seed } from '../base/dice';
import { type Checked, isLeft, reject } from '../base/problem';
import * as c from '../codec';
import { quote } from '../codec/codec';
import { advice } from '../codec/spelling';
import { TOPOLOGIES, type TopologyName } from '../grid';
import { LONGEST_SIDE, type Size, type Template } from './template/fields';

/**
 * What to make of a template.
 *
 * @category Generation
 */
export interface GenerateOptions {
  /** The same template, options, rules and version give the same map. By default 1. */
  readonly seed?: Seed;
  /** Which template of a file. By default the first that suits the other options. */
  readonly name?: string;
  /** The side of the map, in cells. By default the least that the template allows. */
  readonly size?: number;
  /** 1, or 2 with an underground. By default the least that the template allows. */
  readonly levels?: number;
  /** By default 2 if the template allows it, or else its least. */
  readonly players?: number;
  /** By default `square8`. */
  readonly topology?: TopologyName;
  /** `normal` is lakes, and `islands` is sea between the zones. By default `normal` if the template allows it. */
  readonly water?: 'none' | 'normal' | 'islands';
  /** The strength of all guards. By default `normal`. */
  readonly monsters?: 'weak' | 'normal' | 'strong';
  /** Gives every player a copy of the first player's part of the template. */
  readonly mirrored?: boolean;
}

/** A template, with every option decided. */
export interface Settings extends Size, Required<Omit<GenerateOptions, 'seed' | 'name' | 'size'>> {
  readonly template: Template;
}

const optionsCodec = c.struct({
  name: c.optional(c.text),
  size: c.optional(c.integer(8, LONGEST_SIDE)),
  levels: c.optional(c.integer(1, 2)),
  players: c.optional(c.integer(1)),
  topology: c.withDefault(c.oneOf(...TOPOLOGIES), 'square8'),
  water: c.optional(c.oneOf('none', 'normal', 'islands')),
  monsters: c.withDefault(c.oneOf('weak', 'normal', 'strong'), 'normal'),
  mirrored: c.withDefault(c.flag, false),
  seed: c.optional(t.union([t.number, t.string])),
});

/** How many cells a map has. A template's limits on size are compared by this, as VCMI does. */
export const cellsOf = ({ width, height, levels }: Size): number => width * height * levels;

/** A size in words. */
export const showSize = ({ width, height, levels }: Size): string => `${width} × ${height} × ${levels}`;

const sizeOf = (
  { minSize }: Template,
  { size, levels = Math.min(2, minSize.levels) }: GenerateOptions,
): Size => {
  if (size !== undefined) return { width: size, height: size, levels };

  const scale = Math.max(1, Math.sqrt(minSize.levels / levels));
  return { width: Math.ceil(minSize.width * scale), height: Math.ceil(minSize.height * scale), levels };
};

const settle = (template: Template, options: t.TypeOf<typeof optionsCodec>): Checked<Settings> => {
  const { minSize, allowedWaterContent: waters } = template;
  const size = sizeOf(template, options);
  if (cellsOf(size) < cellsOf(minSize))
    return reject(
      'size',
      `${showSize(size)} is too small: the template needs ${showSize(minSize)}, or as many cells.`,
    );
  if (Math.max(size.width, size.height) > LONGEST_SIDE || Math.min(size.width, size.height) < 8)
    return reject(
      'size',
      `the template asks for ${showSize(size)}, and a side must be from 8 to ${LONGEST_SIDE}.`,
    );

  const allowed = template.players.filter((count) => count > 0);
  const { players = allowed.includes(2) ? 2 : (allowed[0] ?? 1) } = options;
  if (!allowed.includes(players))
    return reject('players', `the template is not for ${players}: it allows ${template.players.join(', ')}.`);

  const { water = waters.includes('normal') ? 'normal' : (waters[0] ?? 'normal') } = options;
  if (waters.length > 0 && !waters.includes(water))
    return reject(
      'water',
      `the template does not allow ${quote(water)}, only ${waters.map(quote).join(', ')}.`,
    );

  const { topology, monsters, mirrored } = options;
  return E.right({
    ...size,
    template,
    players,
    water,
    topology,
    monsters,
    mirrored: mirrored && players > 1,
  });
};

/** Picks a template of a file, and decides what the options leave open. */
export const settingsOf = (
  file: ReadonlyMap<string, Template>,
  given: GenerateOptions,
): Checked<Settings> => {
  const options = c.decode(optionsCodec, given);
  if (isLeft(options)) return options;

  const { name } = options.right;
  const outcomes = [...file]
    .filter(([key, template]) => name === undefined || name === key || name === template.name)
    .map(([, template]) => settle(template, options.right));
  const met = outcomes.filter(E.isRight);
  return (
    met.find(({ right }) => cellsOf(right) <= cellsOf(right.template.maxSize)) ??
    met.at(-1) ??
    outcomes[0] ??
    reject('name', `the file has no template ${quote(name ?? '')}.${advice(name ?? '', file.keys())}`)
  );
};
