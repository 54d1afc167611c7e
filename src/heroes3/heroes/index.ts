export { hasBackpackRoom } from './artifacts';
export { type Career, career, type CareerSettings, careerSettings, rankOf } from './career';
export { addMana, fillMana, teachSpells } from './magic';
export { makeHero } from './make';
export { exactStat, heroModifiers, type HeroOutline } from './modifiers';
export { artifactsPack, heroesPack, patrolsPack, prisonsPack, tavernsPack } from './packs';
export { type Patrol, patrol } from './patrol';
export { prison } from './prison';
export {
  type CustomHero,
  customHeroTable,
  type HeroSheet,
  sheetFields,
  sheetOf,
  type WrittenHero,
} from './sheet';
export { canLearnSkill, teachSkill } from './skills';
export { spawnHero } from './spawn';
export {
  canLearnSpell,
  hasSpellBook,
  knowsSpell,
  manaLimit,
  type Spellbook,
  spellbook,
  spellFacets,
} from './spellbook';
export { tavern } from './tavern';
export { type HeroOffer, type Offers, offers } from './tavern-pool';
