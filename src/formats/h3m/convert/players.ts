import type { Audience } from '../../../conditions/condition';
import type { WrittenPlayer } from '../../../map/scenario/written';
import type { MapFile } from '../parse/file';
import { COLOURS } from '../tables/names';
import { type Context, stated } from './context';

/** The name of a colour that plays. Whatever belongs to any other is neutral. */
export const playerName = (file: MapFile, colour: number | undefined): string | undefined =>
  colour !== undefined && file.seats[colour] !== undefined ? COLOURS[colour] : undefined;

export const playerNames = (
  file: MapFile,
  colours: Iterable<number> = COLOURS.keys(),
): ReadonlyArray<string> => [...colours].flatMap((colour) => playerName(file, colour) ?? []);

export const firstHuman = (file: MapFile): string | undefined =>
  playerName(
    file,
    file.seats.findIndex((seat) => seat?.canBeHuman),
  );

/** A colour and its allies. */
export const teamOf = (file: MapFile, colour: number): ReadonlyArray<string> =>
  playerNames(
    file,
    file.teams.length === 0
      ? [colour]
      : [...COLOURS.keys()].filter((other) => file.teams[other] === file.teams[colour]),
  );

/** The factions that a colour may turn out to have. For nobody's, any. */
export const factionsOf = ({ file, catalogue }: Context, colour: number | undefined): ReadonlyArray<number> =>
  catalogue.candidates(colour === undefined ? [] : file.seats[colour]?.factions);

export const players = (context: Context, human: string | undefined): ReadonlyArray<WrittenPlayer> =>
  COLOURS.flatMap((name, colour) => {
    const { file, catalogue } = context;
    if (file.seats[colour] === undefined) return [];

    const allies = teamOf(file, colour);
    const factions = factionsOf(context, colour).map((id) => catalogue.faction(id));
    return {
      name,
      ...(allies.length > 1 && { team: allies.join('-') }),
      ...(name === human && { human: true }),
      ...stated(factions.length === 1 ? { faction: factions[0] } : { factions }),
    };
  });

/** Whom an event is for: `{}` if that is everyone, and nothing if it is nobody. */
export const audience = (
  file: MapFile,
  colours: ReadonlyArray<number>,
  humans: boolean,
  computers: boolean,
): { readonly for?: Audience } | undefined => {
  const names = playerNames(file, colours);
  if (names.length === 0 || (!humans && !computers)) return undefined;

  const narrowed = {
    ...(names.length < playerNames(file).length && { players: names }),
    ...(humans !== computers && { human: humans }),
  };
  return Object.keys(narrowed).length === 0 ? {} : { for: narrowed };
};
