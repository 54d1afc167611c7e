import type { Thing, View } from '../game/rules';
import { resourceIn } from '../game/things';
import * as built from './buildings';
import { creatureArt } from './bestiary';
import { heroArt } from './figures';
import { goodsOf } from './goods';
import { bannerOf, namedColour } from './palette';
import { type Art, shadow } from './shapes';
import { HOLE, siteArt, STANDING_STONE, WHIRLPOOL } from './sites';

/** What an object looks like. */
export const artOf = ({ players, content }: View, object: Thing): Art => {
  const colour = bannerOf(players, object.owner);
  switch (object.kind) {
    case 'hero':
      return heroArt(colour);
    case 'town':
      return built.builtBy(
        object.props.faction,
        (object.props.fortified ? built.castle : built.village)(colour),
      );
    case 'mine':
      return object.props.resource === 'wood' ? built.sawmill(colour) : built.mine(colour);
    case 'dwelling':
      return built.dwelling(colour);
    case 'garrison':
      return built.garrison(colour);
    case 'monster':
      return object.props.army.flatMap(({ creature }) => creatureArt(content, creature));
    case 'gate':
      return built.CAVE;
    case 'monolith':
      return built.monolith(namedColour(object.props.colour));
    case 'boat':
      return built.BOAT;
    case 'site':
      return object.props.look === 'pile'
        ? [shadow(17), ...goodsOf(resourceIn(object.props) ?? 'gold')]
        : siteArt(object.props.look);
    case 'landmark':
      return STANDING_STONE;
    case 'whirlpool':
      return WHIRLPOOL;
    case 'hole':
      return HOLE;
    default:
      return object.owner === null ? siteArt(object.kind) : built.dwelling(colour);
  }
};
