export { type AdventureCast, spellJumps } from './cast';
export { type Intelligence, intelligence, type Reading, type Sighting } from './intelligence';
export { adventureSpellsPack, travelPack } from './packs';
export { type AdventureSpell, adventureSpellTable } from './spell-rows';
