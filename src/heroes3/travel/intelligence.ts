import { type ByName, codec as c, type Handler, named } from '../..';
import type { Army } from '../../battle';
import type { Position } from '../../grid';
import { armyCodec, defineGameComponent, type GameComponent, on, type World } from '../../map';

/**
 * Where View Air or View Earth found something. It has no id, and the fog stays.
 *
 * @category Magic
 */
export interface Sighting {
  /** Its kind, or the `look` of a site. */
  readonly what: string;
  /** Its cell. */
  readonly at: Position;
  /** Its owner, if it has one. */
  readonly owner?: string;
  /** What a pile holds or a mine yields. */
  readonly resource?: string;
}

/**
 * What Visions or a spy tells of a nearby object.
 *
 * @category Magic
 */
export interface Reading {
  /** The object's id. */
  readonly object: string;
  /** The id of the hero who is near it. */
  readonly scout: string;
  /** Its exact army. */
  readonly army: Army;
  /** What a wandering monster would do on meeting that hero. */
  readonly would?: 'join' | 'sell' | 'flee' | 'fight';
}

/**
 * What one player has learnt by magic. All of it is forgotten when the day ends.
 *
 * @category Magic
 */
export interface Intelligence {
  /** As things were when the spells were cast. */
  readonly sightings: ReadonlyArray<Sighting>;
  /** Of what is near its scouts now. */
  readonly readings: ReadonlyArray<Reading>;
  /** The whole map after an expert View Earth. `levels[z][y][x]` is a sign of the legend, or a space for no cell. */
  readonly terrain?: {
    /** The terrain of each sign. */
    readonly legend: ByName<string>;
    /** The rows of each level. */
    readonly levels: ReadonlyArray<ReadonlyArray<string>>;
  };
}

const known = c.struct({
  sightings: c.list(
    c.struct({ what: c.text, at: c.position, owner: c.optional(c.text), resource: c.optional(c.text) }),
  ),
  readings: c.list(
    c.struct({
      object: c.text,
      scout: c.text,
      army: armyCodec,
      would: c.optional(c.oneOf('join', 'sell', 'flee', 'fight')),
    }),
  ),
  terrain: c.optional(c.struct({ legend: c.byName(c.text), levels: c.list(c.list(c.text)) })),
});

/**
 * The game's component `intelligence`. A view shows a player its own, with `intelligence.seen(view)`. It is kept with
 * the game and not with the player, so that an action which adds to it cannot be taken back.
 *
 * @category Magic
 */
export const intelligence: GameComponent<
  'intelligence',
  { readonly of: ByName<Intelligence> },
  Intelligence
> = defineGameComponent({
  name: 'intelligence',
  props: { of: c.withDefault(c.byName(known), {}) },
  show: ({ of }, { seat }) => (seat === null ? null : (named(of, seat) ?? null)),
});

/** What a player has learnt today. */
export const learntBy = (world: World, player: string): Intelligence =>
  named(intelligence.get(world).of, player) ?? { sightings: [], readings: [] };

/** Replaces some of what a player has learnt. */
export const note = (world: World, player: string, news: Partial<Intelligence>): World =>
  intelligence.update(world, {
    of: { ...intelligence.get(world).of, [player]: { ...learntBy(world, player), ...news } },
  });

/** Forgets it all as a day starts. */
export const forget: Handler = on('day-started', (world) =>
  Object.keys(intelligence.get(world).of).length === 0 ? world : intelligence.update(world, { of: {} }),
);
