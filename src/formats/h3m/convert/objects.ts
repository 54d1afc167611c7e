import type { WrittenObject } from '../../../map/scenario/written';
import { BESIDE, hasRules } from '../tables/classes';
import { COLOURS } from '../tables/names';
import { type Body, body, type Context, stated } from './context';
import { type Placed, tileOf } from './layout';
import { playerName } from './players';

const NORTH = ['NW', 'N', 'NE'];
/** The kinds that are closed to the north unless they say otherwise. */
const BUILDINGS = new Set(['town', 'mine', 'dwelling', 'entrance', 'gate', 'monolith']);

const OWNERLESS = new Set(['landmark', 'prison', 'entrance']);

const landmark = ({ omissions, writer }: Context, { name, class: sort }: Placed): Body => {
  if (hasRules(sort) && writer.rules === 'classic') omissions.standIn(name, 'a landmark that does nothing');
  else omissions.note(name, 'a landmark that does nothing');

  return body('landmark', { name });
};

const placed = ({ file }: Context, object: Placed, { kind, ...keys }: Body): WrittenObject => {
  const { name, details, at, footprint, open } = object;
  const isInert = kind === 'landmark';
  return {
    kind,
    at,
    ...stated({
      owner: 'owner' in details && !OWNERLESS.has(kind) ? playerName(file, details.owner) : undefined,
      footprint: isInert && BESIDE.has(name) ? [[0, 0], ...footprint] : footprint,
    }),
    ...(open === BUILDINGS.has(kind) && { closed: open ? [] : [...NORTH] }),
    ...keys,
  };
};

/**
 * An object as the scenario has it, but for its id: whether it needs one is known only at the end. Then whatever
 * stands on its further entrances.
 */
export const written = (context: Context, object: Placed): readonly [WrittenObject, ...WrittenObject[]] => {
  const { writer } = context;
  const first = placed(context, object, writer.body(context, object) ?? landmark(context, object));
  const further = object.entrances.length === 0 ? undefined : writer.entrance(context, object, first);
  if (further === undefined) return [first];

  return [first, ...object.entrances.map((at) => placed(context, { ...object, at, footprint: [] }, further))];
};

export const generatedId = (colour: number): string => `first-hero-of-${COLOURS[colour] ?? ''}`;

/** The heroes that players get at their main towns, where none stands already. */
export const generatedHeroes = ({
  file,
  directory,
  omissions,
  isCampaign,
}: Context): ReadonlyArray<WrittenObject> => {
  const taken = new Set(directory.all('Hero').map(({ at }) => tileOf(file, at)));
  return file.seats.flatMap((seat, colour) => {
    if (seat?.heroAt === undefined) return [];

    const town = directory.at('Town', seat.heroAt);
    const isOwn = town?.details.type === 'town' && town.details.owner === colour;
    omissions.drop('Heroes for a main town that the player lacks', !isOwn);
    if (!isOwn || taken.has(tileOf(file, town.at))) return [];

    return {
      ...(isCampaign && { id: generatedId(colour) }),
      kind: 'hero',
      at: town.at,
      owner: playerName(file, colour),
    };
  });
};
