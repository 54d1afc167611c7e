import { LIMITS } from '../../../base/limits';
import type { Position } from '../../../grid';
import type { Cursor } from './cursor';
import { type Loss, loss, position, type Victory, victory } from './goals';
import { type Traits, traits } from './hero';

/** A colour that takes part. */
export interface Seat {
  readonly canBeHuman: boolean;
  readonly factions: ReadonlyArray<number>;
  /** The entrance of the town at which it gets a hero. */
  readonly heroAt?: Position;
}

/** All that comes before the tiles. */
export interface Header {
  readonly size: number;
  readonly levels: number;
  readonly name: string;
  readonly description: string;
  /** 0 if there is none. */
  readonly levelCap: number;
  /** By colour. */
  readonly seats: ReadonlyArray<Seat | undefined>;
  readonly victory?: Victory;
  readonly loss?: Loss;
  /** By colour. Empty if there are no teams. */
  readonly teams: ReadonlyArray<number>;
  readonly bannedArtifacts: ReadonlyArray<number>;
  readonly bannedSpellsAndSkills: number;
  readonly rumours: number;
  /** By identity. */
  readonly heroes: ReadonlyArray<Traits>;
}

const COLOURS = 8;
const HEROES = 156;
/** The rest of the entry of a colour that does not play is junk. */
const EMPTY_SEAT = { RoE: 6, AB: 12, SoD: 13 };
const ARTIFACT_MASK = { RoE: 0, AB: 17, SoD: 18 };

const mainTown = (c: Cursor): Position | undefined => {
  if (c.edition === 'RoE') return position(c);

  const hasHero = c.flag();
  c.skip(1); // Its faction, which the town's object has too.
  const at = position(c);
  return hasHero ? at : undefined;
};

/** A summary of a colour's heroes for the game's menu. The heroes' own objects say more. */
const skipHeroList = (c: Cursor): void => {
  const entry = (): void => {
    c.skip(1);
    c.text();
  };
  c.skip(1);
  if (c.choice() !== undefined) entry();
  if (c.edition === 'RoE') return;

  c.skip(1);
  c.list(c.u32(), entry);
};

const seat = (c: Cursor): Seat | undefined => {
  const [canBeHuman, canBeComputer] = [c.flag(), c.flag()];
  if (!canBeHuman && !canBeComputer) {
    c.skip(EMPTY_SEAT[c.edition]);
    return undefined;
  }

  c.skip(c.edition === 'SoD' ? 2 : 1); // The computer's temperament, and whether the factions were edited.
  const factions = c.bits(c.edition === 'RoE' ? 1 : 2);
  const isAnyFaction = c.flag();
  const heroAt = c.optional(mainTown);
  skipHeroList(c);
  return { canBeHuman, factions: isAnyFaction ? [] : factions, heroAt };
};

const extent = (c: Cursor): Pick<Header, 'size' | 'levels'> => {
  const size = c.u32();
  const levels = c.flag() ? 2 : 1;
  if (size * size * levels > LIMITS.cells)
    c.fail(`a map of ${size} by ${size} by ${levels} has more than the limit of ${LIMITS.cells} cells`);

  return { size, levels };
};

/** The names that the map gives to heroes, by identity. Who may be hired, and by whom, is passed over. */
const heroNames = (c: Cursor): ReadonlyMap<number, string> => {
  c.skip(c.edition === 'RoE' ? 16 : 20);
  if (c.edition !== 'RoE') c.list(c.u32(), () => c.skip(1));
  if (c.edition !== 'SoD') return new Map();

  return new Map(
    c.list(c.u8(), () => {
      const identity = c.u8();
      c.skip(1); // Portrait.
      const name = c.text();
      c.skip(1);
      return [identity, name];
    }),
  );
};

export const header = (c: Cursor): Header => {
  c.skip(5); // The edition, and whether the editor found the map playable.
  const about = c.part('header', () => ({ ...extent(c), name: c.text(), description: c.text() }));
  const levelCap = c.part('header', () => {
    c.skip(1); // How hard its maker thinks it is.
    return c.edition === 'RoE' ? 0 : c.u8();
  });
  const play = {
    seats: c.part('players', () => c.list(COLOURS, seat)),
    victory: c.part('victory', victory),
    loss: c.part('loss', loss),
    teams: c.part('teams', () => c.optional(() => [...c.bytes(COLOURS)]) ?? []),
  };
  const names = c.part('heroes', heroNames);
  const bans = c.part('bans', () => {
    c.skip(31);
    return {
      bannedArtifacts: c.bits(ARTIFACT_MASK[c.edition]),
      bannedSpellsAndSkills: c.bits(c.edition === 'SoD' ? 13 : 0).length,
    };
  });
  const rumours = c.part('rumours', () => c.list(c.u32(), () => c.text().length + c.text().length)).length;
  const heroes = c
    .part('heroes', () => c.list(c.edition === 'SoD' ? HEROES : 0, () => c.optional(traits)))
    .map((changes, identity) => ({ ...changes, name: names.get(identity) }));
  return { ...about, levelCap, ...play, ...bans, rumours, heroes };
};
