// The objects and events of an .h3m file, each put with its entrance at x, y.
import { orThrow } from '../../../src/base/problem';
import { type H3mOptions, readH3m, type Reading } from '../../../src/formats/h3m';
import type { WrittenObject } from '../../../src/map/scenario/written';
import {
  type Bytes,
  id,
  later,
  mask,
  maybe,
  NONE,
  type Sketch,
  sod,
  text,
  type Thing,
  u16,
  u32,
  write,
  zeros,
} from './writer';

export const read = (sketch: Sketch, options?: H3mOptions): Reading =>
  orThrow(readH3m(write(sketch), options));
export const objectsOf = (...things: Thing[]): ReadonlyArray<WrittenObject> =>
  read({ things }).scenario.objects!;

export const [RED, BLUE, TAN] = [0, 1, 2];
const PIKEMAN = 0;
export const [ARCHER, ANGEL, SKELETON] = [2, 12, 56];
export const [GRAIL, AXE, WINGS] = [2, 7, 72];

type Army = ReadonlyArray<readonly [creature: number, count: number]>;

export const stacks = (list: Army): Bytes => list.map(([creature, count]) => [id(creature), u16(count)]);
const army = (list: Army): Bytes => stacks(zeros(7).map((_, slot) => list[slot] ?? [-1, 0]));
export const resources = (amounts: ReadonlyArray<number> = []): Bytes =>
  zeros(7).map((_, at) => u32(amounts[at] ?? 0));
export const guard = (message: string, list?: Army): Bytes => [1, text(message), maybe(list, army), zeros(4)];

export const thing = (objectClass: number, x: number, y: number, more: Partial<Thing> = {}): Thing => ({
  class: objectClass,
  anchor: [x, y],
  ...more,
});

interface Hero {
  owner?: number;
  identity?: number;
  tag?: number;
  name?: string;
  experience?: number;
  army?: Army;
  /** By slot. They are written only along with a backpack. */
  worn?: Record<number, number>;
  backpack?: ReadonlyArray<number>;
  skills?: ReadonlyArray<number>;
  /** Each a skill and its rank. */
  secondary?: ReadonlyArray<readonly [number, number]>;
  spells?: ReadonlyArray<number>;
  patrol?: number;
}

export const hero = (x: number, y: number, { owner = RED, identity = 0, ...more }: Hero = {}): Thing => ({
  class: identity === NONE ? 70 : 34,
  anchor: [x + 1, y],
  shape: ['E.'],
  group: 3,
  details: [
    [later(u32(more.tag ?? 0)), owner, identity, maybe(more.name, text)],
    (edition) => (edition === 'SoD' ? maybe(more.experience, u32) : u32(more.experience ?? 0)),
    [0, maybe(more.secondary, (list) => [u32(list.length), list]), maybe(more.army, army), 0],
    maybe(more.backpack, (list) => [
      zeros(18).map((_, slot) => id(more.worn?.[slot] ?? -1)),
      sod(id(-1)),
      u16(list.length),
      list.map(id),
    ]),
    [
      more.patrol ?? NONE,
      later(0, NONE),
      (edition) => (edition === 'AB' ? NONE : []),
      sod(
        maybe(more.spells, (list) => mask(9, list)),
        maybe(more.skills, (list) => list),
      ),
    ],
    zeros(16),
  ],
});

interface Town {
  owner?: number;
  /** A random town has none. */
  faction?: number;
  tag?: number;
  name?: string;
  army?: Army;
  built?: ReadonlyArray<number>;
  forbidden?: ReadonlyArray<number>;
  events?: ReadonlyArray<Bytes>;
  alignment?: number;
  spells?: ReadonlyArray<number>;
  bannedSpells?: ReadonlyArray<number>;
}

export const town = (
  x: number,
  y: number,
  { owner = NONE, events = [], ...more }: Town = { faction: 0 },
): Thing => ({
  class: more.faction === undefined ? 77 : 98,
  subclass: more.faction,
  anchor: [x + 2, y],
  shape: ['.###.', '#####', '##E##'],
  group: 1,
  details: [
    [later(u32(more.tag ?? 0)), owner, maybe(more.name, text), maybe(more.army, army), 0],
    more.built === undefined ? [0, 1] : [1, mask(6, more.built), mask(6, more.forbidden)],
    [
      later(mask(9, more.spells)),
      mask(9, more.bannedSpells),
      u32(events.length),
      events,
      sod(more.alignment ?? NONE),
      zeros(3),
    ],
  ],
});

export const monster = (x: number, y: number, creature: number, count: number, tag = 0): Thing =>
  thing(54, x, y, { subclass: creature, details: [later(u32(tag)), u16(count), 4, 0, 1, 0, zeros(2)] });

export const pile = (x: number, y: number, resource: number | undefined, amount: number): Thing =>
  thing(resource === undefined ? 76 : 79, x, y, { subclass: resource, details: [0, u32(amount), zeros(4)] });

export const quest = (task: Bytes, deadline = -1, proposal = '', thanks = ''): Bytes => [
  task,
  u32(deadline),
  [text(proposal), text(), text(thanks)],
];

interface Contents {
  experience?: number;
  spellPoints?: number;
  morale?: number;
  luck?: number;
  resources?: ReadonlyArray<number>;
  skills?: ReadonlyArray<number>;
  artifacts?: ReadonlyArray<number>;
  spells?: ReadonlyArray<number>;
  creatures?: Army;
}

export const contents = ({ artifacts = [], spells = [], creatures = [], ...more }: Contents): Bytes => [
  [
    u32(more.experience ?? 0),
    u32(more.spellPoints ?? 0),
    more.morale ?? 0,
    more.luck ?? 0,
    resources(more.resources),
  ],
  [more.skills ?? zeros(4), 0, artifacts.length, artifacts.map(id), spells.length, spells],
  [creatures.length, stacks(creatures), zeros(8)],
];

interface Timed {
  message?: string;
  resources?: ReadonlyArray<number>;
  players?: ReadonlyArray<number>;
  computers?: boolean;
  every?: number;
}

export const timed = (
  day: number,
  { players = [RED, BLUE, TAN], computers = true, ...more }: Timed = {},
): Bytes => [
  [text('name'), text(more.message), resources(more.resources), mask(1, players), sod(1), Number(computers)],
  [u16(day - 1), u16(more.every ?? 0), zeros(16)],
];

export const townEvent = (
  event: Bytes,
  built: ReadonlyArray<number>,
  recruits: ReadonlyArray<number> = [],
): Bytes => [event, mask(6, built), zeros(7).map((_, at) => u16(recruits[at] ?? 0)), zeros(4)];

/** A map with an object of every layout that all three editions have, and a sign last to prove that none slipped. */
export const CROWD: Sketch = {
  levels: 2,
  seats: [{ town: [2, 2, 0] }, { human: false, factions: [1, 4] }],
  victory: [0, 1, 1, id(WINGS)],
  loss: [0, 2, 2, 0],
  rumours: ['Psst.'],
  things: [
    town(2, 2, { owner: RED, faction: 0, name: 'Keep', events: [townEvent(timed(3), [3], [5])] }),
    town(8, 2, { owner: BLUE, built: [3, 22], army: [[ARCHER, 4]] }),
    hero(0, 4, { owner: BLUE, identity: 64, experience: 1200, army: [[SKELETON, 9]], backpack: [AXE, 0] }),
    monster(1, 4, PIKEMAN, 12),
    pile(2, 4, 6, 7),
    thing(5, 3, 4, { subclass: WINGS, details: guard('Mine!', [[ANGEL, 1]]) }),
    thing(66, 4, 4, { details: 0 }),
    thing(93, 5, 4, { details: [0, u32(3)] }),
    thing(6, 6, 4, {
      details: [0, contents({ experience: 100, artifacts: [AXE], creatures: [[ARCHER, 2]] })],
    }),
    thing(26, 7, 4, { details: [guard('Ambush'), contents({ spells: [1] }), NONE, 1, 1, zeros(4)] }),
    thing(33, 8, 4, { details: [u32(BLUE), army([[PIKEMAN, 3]]), later(1), zeros(8)] }),
    thing(53, 0, 6, { subclass: 6, details: u32(RED) }),
    thing(53, 1, 6, { subclass: 7, details: u32(0b110) }),
    thing(17, 2, 6, { subclass: 56, details: u32(NONE) }),
    thing(83, 3, 6, {
      details: [
        (edition) => (edition === 'RoE' ? AXE : quest([5, 1, u16(AXE)])),
        10,
        stacks([[ANGEL, 2]]),
        zeros(2),
      ],
    }),
    thing(81, 4, 6, { details: [0, 1, zeros(6)] }),
    thing(113, 5, 6, { details: later(u32(1)) }),
    thing(88, 6, 6, { details: u32(1) }),
    thing(36, 7, 6, { details: u32(0) }),
    thing(87, 8, 6, { details: u32(NONE) }),
    thing(12, 0, 8),
    thing(91, 11, 11, { details: [text('The end'), zeros(4)] }),
  ],
  events: [timed(8, { message: 'Taxes', resources: [0, 0, 0, 0, 0, 0, -500], every: 7 })],
};
