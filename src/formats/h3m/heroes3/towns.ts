import { BUILDING_IDS } from '../../../heroes3/towns';
import { type Body, body, type Context } from '../convert/context';
import { isRandom, tierOf, troops } from '../convert/effects';
import type { Placed } from '../convert/layout';
import { playerName } from '../convert/players';
import type { Stack } from '../parse/goods';
import type { Town } from '../parse/town';
import { RANDOM_TOWN } from '../tables/classes';
import { spellNames } from '../tables/ids';

/** The ruleset knows which of these a town's faction has. */
export const buildings = (bits: ReadonlyArray<number>): ReadonlyArray<string> =>
  bits.flatMap((bit) => BUILDING_IDS[bit] ?? []);

const garrison = (context: Context, army: ReadonlyArray<Stack>): ReadonlyArray<object> =>
  army.flatMap((stack): ReadonlyArray<object> =>
    isRandom(stack) && stack.count > 0
      ? [{ ...tierOf(stack), count: stack.count }]
      : troops(context, [stack]),
  );

/** An empty list of troops or of buildings is kept, since a key that is left out means the usual ones. */
export const town = (context: Context, object: Placed, details: Town): Body => {
  const { file, catalogue } = context;
  const { army, built } = details;
  const isRandomTown = object.class === RANDOM_TOWN;
  return {
    ...body('town', {
      name: details.name,
      faction: isRandomTown ? undefined : catalogue.faction(object.subclass),
      factionOf: isRandomTown ? playerName(file, details.alignment) : undefined,
      formation: details.tight ? 'tight' : undefined,
      fort: details.fort === true ? true : undefined,
      forbidden: buildings(details.forbidden ?? []),
      spells: spellNames(details.requiredSpells),
      bannedSpells: spellNames(details.bannedSpells),
    }),
    ...(army && { army: garrison(context, army) }),
    ...(built && { buildings: buildings(built) }),
  };
};
