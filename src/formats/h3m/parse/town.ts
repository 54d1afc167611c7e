import type { Cursor } from './cursor';
import { army, resources, spells, type Stack } from './goods';

/** A timed event. Only a town's has buildings, and recruits for each tier. */
export interface Timed {
  readonly message: string;
  readonly resources: ReadonlyArray<number>;
  readonly players: ReadonlyArray<number>;
  readonly humans: boolean;
  readonly computers: boolean;
  /** Counted from 0. */
  readonly firstDay: number;
  /** 0 if it does not repeat. */
  readonly every: number;
  readonly buildings?: ReadonlyArray<number>;
  readonly recruits?: ReadonlyArray<number>;
}

/** A town. With no list of `built` it has the usual buildings, and perhaps a `fort`. */
export interface Town {
  readonly type: 'town';
  readonly tag?: number;
  readonly owner?: number;
  readonly name?: string;
  /** Left out if the map does not set its garrison. */
  readonly army?: ReadonlyArray<Stack>;
  readonly tight: boolean;
  readonly built?: ReadonlyArray<number>;
  readonly forbidden?: ReadonlyArray<number>;
  readonly fort?: boolean;
  /** What its guild must have, and what it may not. */
  readonly requiredSpells: ReadonlyArray<number>;
  readonly bannedSpells: ReadonlyArray<number>;
  readonly events: ReadonlyArray<Timed>;
  /** The player whose faction a random town takes, in place of its owner's. */
  readonly alignment?: number;
}

const BUILDING_MASK = 6;

export const timed = (c: Cursor): Timed => {
  c.text(); // A name that only the editor shows.
  const event = {
    message: c.text(),
    resources: resources(c),
    players: c.bits(1),
    humans: c.edition !== 'SoD' || c.flag(),
    computers: c.flag(),
    firstDay: c.u16(),
    every: c.u16(),
  };
  c.skip(16);
  return event;
};

const townEvent = (c: Cursor): Timed => {
  const event = {
    ...timed(c),
    buildings: c.bits(BUILDING_MASK),
    recruits: Array.from({ length: 7 }, () => c.u16()),
  };
  c.skip(4);
  return event;
};

export const town = (c: Cursor): Town => {
  const found = {
    tag: c.edition === 'RoE' ? undefined : c.u32(),
    owner: c.choice(),
    name: c.optional(() => c.text()),
    army: c.optional(army),
    tight: c.flag(),
    ...(c.flag() ? { built: c.bits(BUILDING_MASK), forbidden: c.bits(BUILDING_MASK) } : { fort: c.flag() }),
    requiredSpells: c.edition === 'RoE' ? [] : spells(c),
    bannedSpells: spells(c),
    events: c.part('events', () => c.list(c.u32(), townEvent)),
    alignment: c.edition === 'SoD' ? c.choice() : undefined,
  };
  c.skip(3);
  return { type: 'town', ...found };
};
