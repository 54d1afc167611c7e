export { arrangeBattle, type Encounter, type Party } from './arrange';
export { type BattleOptions, classicBattle, type ClassicBattleRules } from './rules';
export type { BattleSettings, Formation } from './settings';
