import { type Body, body, type Context, type Writer } from '../convert/context';
import { troops } from '../convert/effects';
import type { Placed } from '../convert/layout';
import { fixedFaction, townFactions } from '../convert/players';
import type { Town } from '../parse/town';
import { BUILDINGS } from '../tables/names';

export const buildings: Writer['buildings'] = ({ omissions }, _town, bits) => {
  omissions.drop('Markets, guilds and special buildings', bits.filter((bit) => !BUILDINGS.has(bit)).length);
  return bits.flatMap((bit) => BUILDINGS.get(bit) ?? []);
};

export const town = (context: Context, object: Placed, details: Town): Body => {
  const faction = fixedFaction(context, object);
  return body('town', {
    name: details.name,
    faction: faction === undefined ? undefined : context.catalogue.faction(faction),
    army: troops(context, details.army ?? [], townFactions(context, object)[0]),
    buildings: details.built && ['village-hall', ...buildings(context, object, details.built)],
    fort: details.fort === true ? true : undefined,
    forbidden: details.forbidden?.flatMap((bit) => BUILDINGS.get(bit) ?? []),
  });
};
