import { classicPack } from '../classic';
import {
  type ActionIn,
  type Adventure,
  type AdventureGame,
  compose,
  type ContentIn,
  type EventIn,
  type SeenIn,
} from '../map';
import { advicePack } from './advice/pack';
import { battlePacks } from './battle/packs';
import { contentPacks } from './content/packs';
import { heroPacks } from './heroes/packs';
import { placeablesPack } from './placeables';
import { sitePacks } from './sites/packs';
import { townPacks } from './towns/packs';
import { travelPacks } from './travel/packs';

/**
 * Every pack of {@link heroes3}, in order. Compose them with your own to build on the whole game.
 *
 * @category Ruleset
 */
export const heroes3Packs = [
  classicPack,
  ...contentPacks,
  ...heroPacks,
  ...townPacks,
  ...sitePacks,
  ...travelPacks,
  ...battlePacks,
  placeablesPack,
  advicePack,
] as const;

/**
 * Any pack of {@link heroes3}.
 *
 * @category Ruleset
 */
export type Heroes3Pack = (typeof heroes3Packs)[number];

/**
 * The types of a game of {@link heroes3}, as in `Table<Heroes3Game>`.
 *
 * @category Ruleset
 */
export type Heroes3Game = AdventureGame<
  ContentIn<Heroes3Pack>,
  SeenIn<Heroes3Pack>,
  ActionIn<Heroes3Pack>,
  EventIn<Heroes3Pack>
>;

/**
 * The rules of Heroes III: Shadow of Death.
 *
 * @category Ruleset
 */
export const heroes3: Adventure<
  ContentIn<Heroes3Pack>,
  SeenIn<Heroes3Pack>,
  ActionIn<Heroes3Pack>,
  EventIn<Heroes3Pack>,
  Heroes3Pack
> = compose({ name: 'heroes3', packs: heroes3Packs });
