import { LIMITS } from '../../../base/limits';
import type { Position } from '../../../grid';
import type { Cursor } from './cursor';
import { type Loss, loss, position, type Victory, victory } from './goals';
import { spells } from './goods';
import { type Traits, traits } from './hero';

/** A colour that takes part. */
export interface Seat {
  readonly canBeHuman: boolean;
  readonly factions: ReadonlyArray<number>;
  /** The entrance of the town at which it gets a hero. */
  readonly heroAt?: Position;
  /** The entrance of its main town. */
  readonly mainTown?: Position;
}

/** What the header says of a hero's place in the taverns. */
interface Listing {
  readonly name?: string;
  /** The colours that may hire it. By default, all. */
  readonly hiredBy?: ReadonlyArray<number>;
}

/** All that comes before the tiles. */
export interface Header {
  readonly size: number;
  readonly levels: number;
  readonly name: string;
  readonly description: string;
  /** How hard its maker thinks it is, from 0 to 4. */
  readonly difficulty: number;
  /** 0 if there is none. */
  readonly levelCap: number;
  /** By colour. */
  readonly seats: ReadonlyArray<Seat | undefined>;
  readonly victory?: Victory;
  readonly loss?: Loss;
  /** By colour. Empty if there are no teams. */
  readonly teams: ReadonlyArray<number>;
  readonly bannedArtifacts: ReadonlyArray<number>;
  readonly bannedSpells: ReadonlyArray<number>;
  readonly bannedSkills: ReadonlyArray<number>;
  /** The heroes that may be drawn or hired. */
  readonly allowedHeroes: ReadonlyArray<number>;
  /** Those that a campaign brings, and that are therefore not drawn. */
  readonly reservedHeroes: ReadonlyArray<number>;
  readonly rumours: ReadonlyArray<string>;
  /** By identity. */
  readonly heroes: ReadonlyArray<Traits & Listing>;
}

const COLOURS = 8;
const HEROES = 156;
const SKILLS = 28;
/** The rest of the entry of a colour that does not play is junk. */
const EMPTY_SEAT = { RoE: 6, AB: 12, SoD: 13 };
const ARTIFACT_MASK = { RoE: 0, AB: 17, SoD: 18 };

const mainTown = (c: Cursor): Pick<Seat, 'mainTown' | 'heroAt'> => {
  const hasHero = c.edition === 'RoE' || c.flag();
  if (c.edition !== 'RoE') c.skip(1); // Its faction, which the town's object has too.
  const at = position(c);
  return { mainTown: at, heroAt: hasHero ? at : undefined };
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
  c.skip(1); // Whether the menu offers a random faction, which is still one of these.
  const home = c.optional(mainTown);
  skipHeroList(c);
  return { canBeHuman, factions, ...home };
};

const extent = (c: Cursor): Pick<Header, 'size' | 'levels'> => {
  const size = c.u32();
  const levels = c.flag() ? 2 : 1;
  if (size * size * levels > LIMITS.cells)
    c.fail(`a map of ${size} by ${size} by ${levels} has more than the limit of ${LIMITS.cells} cells`);

  return { size, levels };
};

const listing = (c: Cursor): readonly [identity: number, Listing] => {
  const identity = c.u8();
  c.skip(1); // Portrait.
  return [identity, { name: c.text(), hiredBy: c.bits(1) }];
};

const rumour = (c: Cursor): string => {
  c.text(); // A name that only the editor shows.
  return c.text();
};

export const header = (c: Cursor): Header => {
  const [isFirst, isLast] = [c.edition === 'RoE', c.edition === 'SoD'];
  c.skip(5); // The edition, and whether the editor found the map playable.
  const about = c.part('header', () => ({
    ...extent(c),
    name: c.text(),
    description: c.text(),
    difficulty: c.within(0, 4),
    levelCap: isFirst ? 0 : c.u8(),
  }));
  const play = {
    seats: c.part('players', () => c.list(COLOURS, seat)),
    victory: c.part('victory', victory),
    loss: c.part('loss', loss),
    teams: c.part('teams', () => (c.u8() > 0 ? [...c.bytes(COLOURS)] : [])),
  };
  const { listings, ...roster } = c.part('heroes', () => ({
    allowedHeroes: c.bits(isFirst ? 16 : 20).filter((identity) => identity < HEROES),
    reservedHeroes: c.list(isFirst ? 0 : c.u32(), () => c.u8()),
    listings: new Map(c.list(isLast ? c.u8() : 0, listing)),
  }));
  const bans = c.part('bans', () => {
    c.skip(31);
    return {
      bannedArtifacts: c.bits(ARTIFACT_MASK[c.edition]),
      bannedSpells: isLast ? spells(c) : [],
      bannedSkills: c.bits(isLast ? 4 : 0).filter((id) => id < SKILLS),
    };
  });
  const rumours = c.part('rumours', () => c.list(c.u32(), rumour));
  const heroes = c
    .part('heroes', () => c.list(isLast ? HEROES : 0, () => c.optional(traits)))
    .map((changes, identity) => ({ ...changes, ...listings.get(identity) }));
  return { ...about, ...play, ...roster, ...bans, rumours, heroes };
};
