import type { SeenSite } from 'tilemarch/map';
import type { Thing, View } from '../game/rules';
import { resourceIn } from '../game/things';
import * as built from './buildings';
import { creatureArt, heroArt } from './figures';
import { ARTIFACT, CHEST, goodsOf } from './goods';
import { bannerOf, namedColour } from './palette';
import { type Art, shadow } from './shapes';

/** A site's `look` is free text, so it is matched loosely. */
const LOOKS: ReadonlyArray<readonly [RegExp, Art]> = [
  [/chest|box|flotsam|wagon/, CHEST],
  [/artifact|grail|scroll/, ARTIFACT],
  [/tent|camp/, built.TENT],
  [/border|guard|gate/, built.BARRIER],
  [/tower|observatory|lookout|pillar/, built.LOOKOUT],
  [/hut|seer|mill|school|stables|lean-to|library/, built.HUT],
  [/crypt|cache|stockpile|treasury|hive|stores|bank|utopia|tomb/, built.CAVE],
  [/ship/, built.BOAT],
  [/stone|obelisk|sign/, built.STANDING_STONE],
];

const siteArt = (site: SeenSite): Art => {
  if (site.look === 'pile') return [shadow(17), ...goodsOf(resourceIn(site) ?? 'gold')];
  return LOOKS.find(([pattern]) => pattern.test(site.look))?.[1] ?? built.SHRINE;
};

/** What an object looks like. */
export const artOf = ({ players, content }: View, object: Thing): Art => {
  const colour = bannerOf(players, object.owner);
  switch (object.kind) {
    case 'hero':
      return heroArt(colour);
    case 'town':
      return object.props.fortified ? built.castle(colour) : built.village(colour);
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
      return siteArt(object.props);
    case 'landmark':
      return built.STANDING_STONE;
    default:
      return object.owner === null ? built.HUT : built.dwelling(colour);
  }
};
