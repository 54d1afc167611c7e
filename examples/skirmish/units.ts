import { codec } from 'tilemarch';

interface Profile {
  /** Always odd, and a defence always even, so that no fight is a tie. */
  readonly attack: number;
  readonly defence: number;
  readonly gift?: 'explodes' | 'slides' | 'reveals';
}

const profiles = {
  marshal: { attack: 1, defence: 0 },
  levy: { attack: 3, defence: 2 },
  pikeman: { attack: 3, defence: 6 },
  bulwark: { attack: 1, defence: 8 },
  slinger: { attack: 5, defence: 2 },
  veteran: { attack: 5, defence: 4 },
  raider: { attack: 7, defence: 2 },
  cutthroat: { attack: 9, defence: 0 },
  champion: { attack: 9, defence: 6 },
  keg: { attack: 1, defence: 0, gift: 'explodes' },
  outrider: { attack: 5, defence: 2, gift: 'slides' },
  lookout: { attack: 1, defence: 4, gift: 'reveals' },
} as const satisfies Record<string, Profile>;

/** An army has at most one unit of a kind, so a kind also names a unit. */
export type Kind = keyof typeof profiles;

export const PROFILES: Readonly<Record<Kind, Profile>> = profiles;

export const LEADER = 'marshal' satisfies Kind;

export const isKind = (name: string): name is Kind => Object.hasOwn(PROFILES, name);

/** Every kind that can be drafted. */
export const RECRUITS: ReadonlyArray<Kind> = Object.keys(PROFILES)
  .filter(isKind)
  .filter((kind) => kind !== LEADER);

export const kindCodec = codec.oneOf<Kind>(LEADER, ...RECRUITS);
