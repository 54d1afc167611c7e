// Each folder lists its own exports by name.
export { advicePack } from './advice/pack';
export * from './battle';
export * from './content';
export * from './heroes';
export { placeablesPack } from './placeables';
export { heroes3, type Heroes3Game, type Heroes3Pack, heroes3Packs } from './ruleset';
export * from './sites';
export * from './towns';
export * from './travel';
