import type { ByName, Modifier } from '../../..';
import type { Resources } from '../../../classic';
import type { Gift, TownEffects } from './building';

/** A modifier of the town itself. */
export const add = (stat: string, amount: number): Modifier => ({ stat, add: amount });

/** A modifier of all that the town's owner has. */
export const everywhere = (stat: string, amount: number): Modifier => ({
  stat,
  add: amount,
  scope: 'player',
});

/** More points of Necromancy for the heroes who have it. */
export const necromancy = (percent: number): TownEffects['withSkill'] => ({
  skill: 'necromancy',
  modifiers: [add('necromancy-percent', percent)],
});

const lesson = (skill: string): Gift => ({ gives: [{ type: 'skill', skill, amount: 1 }], once: 'hero' });

/** A building of one faction. `place` is the name that stands for it in a town of any faction. */
export type SpecialRow = readonly [
  place: string,
  name: string,
  cost: Resources,
  requires: ReadonlyArray<string>,
  effects: TownEffects & { readonly improves?: string; readonly horde?: { tier: number; add: number } },
];

/** The buildings that only one faction has. */
// prettier-ignore
export const SPECIALS: ByName<ReadonlyArray<SpecialRow>> = {
  castle: [
    ['special-1', 'Lighthouse', { gold: 2000, ore: 10 }, ['shipyard'], { modifiers: [everywhere('sea-movement', 500)] }],
    ['special-2', 'Brotherhood of the Sword', { gold: 500, wood: 5 }, ['tavern'], { improves: 'tavern', siege: [add('morale', 1)] }],
    ['special-3', 'Stables', { gold: 2000, wood: 10 }, ['dwelling-4'], { gift: { gives: [{ type: 'movement', amount: 400 }], countsAs: 'stables' } }],
    ['horde-3', 'Griffin Bastion', { gold: 1000 }, ['dwelling-3'], { horde: { tier: 3, add: 3 } }],
  ],
  rampart: [
    ['special-1', 'Mystic Pond', { gold: 2000, wood: 2, ore: 2, mercury: 2, sulfur: 2, crystal: 2, gems: 2 }, [], { weekly: { oneOf: ['mercury', 'sulfur', 'crystal', 'gems'], atMost: 4 } }],
    ['special-2', 'Fountain of Fortune', { gold: 1500, crystal: 10 }, ['mystic-pond'], { improves: 'mystic-pond', siege: [add('luck', 2)] }],
    ['special-3', 'Treasury', { gold: 5000, wood: 5, ore: 10 }, ['miners-guild'], { interest: { gold: 10 } }],
    ['horde-2', "Miners' Guild", { gold: 1000 }, ['dwelling-2'], { horde: { tier: 2, add: 4 } }],
    ['horde-5', 'Dendroid Saplings', { gold: 2000 }, ['dwelling-5'], { horde: { tier: 5, add: 2 } }],
  ],
  tower: [
    ['special-1', 'Library', { gold: 1500, wood: 5, ore: 5, mercury: 5, sulfur: 5, crystal: 5, gems: 5 }, ['mage-guild-1'], { extraSpells: 1 }],
    ['special-2', 'Wall of Knowledge', { gold: 1000, ore: 5 }, ['mage-guild-1'], { gift: lesson('knowledge') }],
    ['special-3', 'Lookout Tower', { gold: 1000, wood: 5 }, ['fort'], { sight: 20 }],
    ['horde-2', "Sculptor's Wings", { gold: 1000 }, ['dwelling-2'], { horde: { tier: 2, add: 4 } }],
  ],
  inferno: [
    ['special-1', 'Brimstone Stormclouds', { gold: 1000, sulfur: 5 }, ['fort'], { siege: [add('power', 2)] }],
    ['special-2', 'Castle Gate', { gold: 10_000, wood: 5, ore: 5 }, ['citadel'], { services: ['castle-gate'] }],
    ['special-3', 'Order of Fire', { gold: 1000, wood: 5 }, ['mage-guild-1'], { gift: lesson('power') }],
    ['horde-1', 'Birthing Pools', { gold: 1000 }, ['dwelling-1'], { horde: { tier: 1, add: 8 } }],
    ['horde-3', 'Cages', { gold: 1000 }, ['dwelling-3'], { horde: { tier: 3, add: 3 } }],
  ],
  necropolis: [
    ['special-1', 'Cover of Darkness', { gold: 1000 }, ['fort'], { darkness: 20 }],
    ['special-2', 'Necromancy Amplifier', { gold: 1000 }, ['mage-guild-1'], { withSkill: necromancy(10) }],
    ['special-3', 'Skeleton Transformer', { gold: 1000 }, ['dwelling-1'], { services: ['transformer'] }],
    ['horde-1', 'Unearthed Graves', { gold: 1000 }, ['skeleton-transformer'], { horde: { tier: 1, add: 6 } }],
  ],
  dungeon: [
    ['special-1', 'Mana Vortex', { gold: 1000 }, ['mage-guild-1'], { gift: { gives: [{ type: 'mana', fill: 200 }], once: 'week' } }],
    ['special-2', 'Portal of Summoning', { gold: 2500, ore: 5 }, [], { summons: true }],
    ['special-3', 'Battle Scholar Academy', { gold: 1000, wood: 5, ore: 5 }, [], { gift: { gives: [{ type: 'experience', amount: 1000 }], once: 'hero' } }],
    ['horde-1', 'Mushroom Rings', { gold: 1000 }, ['dwelling-1'], { horde: { tier: 1, add: 7 } }],
  ],
  stronghold: [
    ['special-1', 'Escape Tunnel', { gold: 2000, wood: 5, ore: 5 }, ['fort'], { siege: [add('escape', 1)] }],
    ['special-2', "Freelancer's Guild", { gold: 1000 }, ['marketplace'], { services: ['freelancers'] }],
    ['special-3', 'Ballista Yard', { gold: 1000, wood: 5 }, ['blacksmith'], { improves: 'blacksmith', sells: { ballista: 2500 } }],
    ['special-4', 'Hall of Valhalla', { gold: 1000 }, ['fort'], { gift: lesson('attack') }],
    ['horde-1', 'Mess Hall', { gold: 1000 }, ['dwelling-1'], { horde: { tier: 1, add: 8 } }],
  ],
  fortress: [
    ['special-1', 'Cage of Warlords', { gold: 1000 }, ['town-hall', 'glyphs-of-fear'], { gift: lesson('defence') }],
    ['special-2', 'Glyphs of Fear', { gold: 1000 }, ['fort'], { siege: [add('defence', 2)] }],
    ['special-3', 'Blood Obelisk', { gold: 1000 }, ['glyphs-of-fear'], { siege: [add('attack', 2)] }],
    ['horde-1', "Captain's Quarters", { gold: 1000 }, ['dwelling-1'], { horde: { tier: 1, add: 6 } }],
  ],
  conflux: [
    ['special-1', 'Magic University', { gold: 5000, wood: 10, ore: 10 }, ['mage-guild-1'], { services: ['university'], skills: ['fire-magic', 'air-magic', 'water-magic', 'earth-magic'] }],
    ['horde-1', 'Garden of Life', { gold: 1000 }, ['dwelling-1'], { horde: { tier: 1, add: 10 } }],
  ],
};
