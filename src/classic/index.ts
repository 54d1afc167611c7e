// The rules that `tilemarch/classic` exports. Its bots stand above them, and are added in `entries/classic.ts`.
export type { ClassicOrder } from './action';
export { enlisted, reinforced, strengthOf } from './army';
export { advance, equip, experienceHook, learn, levelUpHook, skillOddsHook, train } from './career';
export {
  arrangeBattle,
  type BattleOptions,
  type BattleSettings,
  classicBattle,
  type ClassicBattleRules,
  type Encounter,
  type Formation,
  type Party,
} from './battle';
export {
  classic,
  type ClassicGame,
  type ClassicObject,
  type ClassicOptions,
  type ClassicView,
  createClassic,
} from './classic';
export {
  type Artifact,
  type Building,
  type Content,
  contentOf,
  type CreatureType,
  entry,
  type Faction,
  type Pools,
  type Resource,
} from './content/content';
export { addResources, type Resources, resourcesCodec, type Settings } from './content/settings';
export { classicTables } from './content/tables';
export type { ClassicEffectType } from './effects';
export { experienceFor, levelOf } from './experience';
export { loss, victory } from './goals';
export { buildingFor, creatureOf, incomeOf, offeredAt, type Settlement } from './growth';
export { dailyIncome, incomeHook, yieldOf } from './income';
export { dwelling, type DwellingProps, type SeenDwelling } from './kinds/dwelling';
export { garrison, type GarrisonProps } from './kinds/garrison';
export { gate, type GateProps } from './kinds/gate';
export { hero, type HeroProps, launch, type SeenHero, townOf } from './kinds/hero';
export { mine, type MineProps } from './kinds/mine';
export { monolith, type MonolithProps } from './kinds/monolith';
export { monster, type MonsterProps } from './kinds/monster';
export { affordable, earn, player, type PlayerProps, times, wealthOf, writtenPlayer } from './kinds/player';
export type { ClassicPreset } from './kinds/presets';
export { boat, landmark } from './kinds/scenery';
export { growthHook, raise, type SeenTown, town, type TownProps } from './kinds/town';
export { pickWeighted } from './odds';
export { build } from './orders/build';
export { handOver, type Transfer, transfer } from './orders/exchange';
export { roomForHero, station, wear } from './orders/heroes';
export {
  areTogether,
  companionsOf,
  guestOf,
  hasArmy,
  NO_ROOM,
  notYours,
  owned,
  ownHeroes,
  ownTowns,
  unaffordable,
} from './orders/presence';
export { type Offer, offersOf, recruit, type Recruitment } from './orders/recruit';
export { type Promotion, promotionHook, promotionOf } from './orders/upgrade';
export { type ClassicKind, type ClassicPack, classicPack, type OrderOf } from './pack';
export { SKILLS, type Skills, withoutOne, wornOf } from './skills';
export { townAtStake } from './war';
