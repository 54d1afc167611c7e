import { definePack, type PackWith } from '../../map';
import { assemble, disassemble, handOverArtifact, takeOff } from './artifacts';
import { career, careerSettings } from './career';
import { convert } from './convert';
import { heroIncome } from './income';
import { levelEffect, levelHooks, levelUpPrompt } from './levels';
import { magicTriggers, manaEffect, spellEffect } from './magic';
import { writtenHero } from './make';
import { careerSource } from './modifiers';
import { endPatrol, keepToPatrol, patrol, takePosts } from './patrol';
import { prison, writtenPrison } from './prison';
import { customHeroTable } from './sheet';
import { skillEffect } from './skills';
import { spellbook } from './spellbook';
import { dismissHero, hire, tavern } from './tavern';
import { takeInFugitive, tavernTriggers } from './tavern-events';
import { offers } from './tavern-pool';
import { noteVeteran, veterans } from './veterans';

/**
 * The pack `heroes3-heroes`: named heroes with their classes, specialties, secondary skills, level-ups, mana and spells.
 *
 * @category Packs
 */
export const heroesPack: PackWith<{
  presets: typeof writtenHero;
  tables: typeof careerSettings | typeof customHeroTable;
  components: typeof career | typeof spellbook;
  effects: typeof skillEffect | typeof spellEffect | typeof manaEffect | typeof levelEffect;
  orders: typeof convert;
}> = definePack({
  name: 'heroes3-heroes',
  version: 1,
  requires: ['heroes3'],
  replaces: ['preset:hero'],
  tables: [careerSettings, customHeroTable],
  components: [career, spellbook],
  presets: [writtenHero],
  effects: [skillEffect, spellEffect, manaEffect, levelEffect],
  orders: [convert],
  prompts: [levelUpPrompt],
  sources: [careerSource],
  hooks: [...levelHooks, heroIncome],
  triggers: magicTriggers,
});

/**
 * The pack `heroes3-artifacts`: the backpack, and assembling and taking apart.
 *
 * @category Packs
 */
export const artifactsPack: PackWith<{
  orders: typeof takeOff | typeof assemble | typeof disassemble | typeof handOverArtifact;
}> = definePack({
  name: 'heroes3-artifacts',
  version: 1,
  requires: ['heroes3-heroes'],
  replaces: ['order:hand-over'],
  orders: [takeOff, assemble, disassemble, handOverArtifact],
});

/**
 * The pack `heroes3-taverns`: each player's two offers, taverns on the map, and the return of heroes who left it.
 *
 * @category Packs
 */
export const tavernsPack: PackWith<{
  kinds: typeof tavern;
  components: typeof offers | typeof veterans;
  orders: typeof hire | typeof dismissHero;
}> = definePack({
  name: 'heroes3-taverns',
  version: 1,
  requires: ['heroes3-heroes'],
  replaces: ['order:hire'],
  kinds: [tavern],
  components: [offers, veterans],
  orders: [hire, dismissHero],
  hooks: [takeInFugitive],
  triggers: [...tavernTriggers, noteVeteran],
  placeables: [{ role: 'treasure', name: 'tavern', value: 100, frequency: 20, object: { kind: 'tavern' } }],
});

/**
 * The pack `heroes3-prisons`.
 *
 * @category Packs
 */
export const prisonsPack: PackWith<{
  presets: typeof writtenPrison;
  kinds: typeof prison;
}> = definePack({
  name: 'heroes3-prisons',
  version: 1,
  requires: ['heroes3-heroes'],
  kinds: [prison],
  presets: [writtenPrison],
});

/**
 * The pack `heroes3-patrols`: a hero may be kept near its post.
 *
 * @category Packs
 */
export const patrolsPack: PackWith<{ components: typeof patrol; orders: typeof endPatrol }> = definePack({
  name: 'heroes3-patrols',
  version: 1,
  requires: ['classic'],
  components: [patrol],
  orders: [endPatrol],
  hooks: [keepToPatrol],
  triggers: [takePosts],
});

/** The packs of heroes, in order. */
export const heroPacks: readonly [
  typeof heroesPack,
  typeof artifactsPack,
  typeof tavernsPack,
  typeof prisonsPack,
  typeof patrolsPack,
] = [heroesPack, artifactsPack, tavernsPack, prisonsPack, patrolsPack];
