import type { ByName } from '../../..';
import type { Resources } from '../../../classic';

/** A tier's dwelling, with the price of its upgrade and what that needs beside the dwelling. */
export type DwellingRow = readonly [
  name: string,
  cost: Resources,
  requires: ReadonlyArray<string>,
  upgradeCost: Resources,
  upgradeRequires?: ReadonlyArray<string>,
];

/** Each faction's dwellings, from the first tier. */
// prettier-ignore
export const DWELLINGS: ByName<ReadonlyArray<DwellingRow>> = {
  castle: [
    ['Guardhouse', { gold: 500, ore: 10 }, ['fort'], { gold: 1000, ore: 5 }],
    ["Archers' Tower", { gold: 1000, wood: 5, ore: 5 }, ['dwelling-1'], { gold: 1000, wood: 5, ore: 5 }],
    ['Griffin Tower', { gold: 1000, ore: 5 }, ['dwelling-4'], { gold: 1000, ore: 5 }],
    ['Barracks', { gold: 2000, ore: 5 }, ['dwelling-1', 'blacksmith'], { gold: 2000, ore: 5, crystal: 5 }],
    ['Monastery', { gold: 3000, wood: 5, ore: 5, mercury: 2, sulfur: 2, crystal: 2, gems: 2 }, ['dwelling-4', 'mage-guild-1'], { gold: 1000, wood: 2, ore: 2, mercury: 2, sulfur: 2, crystal: 2, gems: 2 }],
    ['Training Grounds', { gold: 5000, wood: 20 }, ['stables'], { gold: 3000, wood: 10 }],
    ['Portal of Glory', { gold: 20_000, mercury: 10, sulfur: 10, crystal: 10, gems: 10 }, ['dwelling-5'], { gold: 20_000, mercury: 10, sulfur: 10, crystal: 10, gems: 10 }],
  ],
  rampart: [
    ['Centaur Stables', { gold: 500, wood: 10 }, ['fort'], { gold: 1000, wood: 5 }],
    ['Dwarf Cottage', { gold: 1000, wood: 5 }, ['dwelling-1'], { gold: 1000, wood: 5 }],
    ['Homestead', { gold: 1500, wood: 10 }, ['dwelling-1'], { gold: 1500, wood: 10 }],
    ['Enchanted Spring', { gold: 2000, crystal: 10 }, ['dwelling-3'], { gold: 2000, crystal: 5 }],
    ['Dendroid Arches', { gold: 2500 }, ['dwelling-3'], { gold: 1500 }],
    ['Unicorn Glade', { gold: 4000, wood: 5, ore: 5, gems: 10 }, ['dwelling-4', 'dwelling-5'], { gold: 3000, gems: 5 }],
    ['Dragon Cliffs', { gold: 10_000, ore: 30, crystal: 20 }, ['dwelling-6', 'mage-guild-2'], { gold: 20_000, ore: 30, crystal: 20 }, ['mage-guild-3']],
  ],
  tower: [
    ['Workshop', { gold: 300, wood: 5, ore: 5 }, ['fort'], { gold: 1000 }],
    ['Parapet', { gold: 1000, ore: 10 }, ['dwelling-1'], { gold: 1500, ore: 5 }],
    ['Golem Factory', { gold: 2000, wood: 5, ore: 5 }, ['dwelling-1'], { gold: 2000, wood: 5, ore: 5, mercury: 5 }],
    ['Mage Tower', { gold: 2500, wood: 5, ore: 5, mercury: 5, sulfur: 5, crystal: 5, gems: 5 }, ['dwelling-2', 'dwelling-3', 'mage-guild-1'], { gold: 2000, wood: 5 }, ['library']],
    ['Altar of Wishes', { gold: 3000, wood: 5, ore: 5, crystal: 6, gems: 6 }, ['dwelling-4'], { gold: 2000, wood: 5 }],
    ['Golden Pavilion', { gold: 4000, wood: 5, ore: 5, mercury: 2, sulfur: 2, crystal: 2, gems: 2 }, ['dwelling-4'], { gold: 3000, mercury: 3, sulfur: 3, crystal: 3, gems: 3 }],
    ['Cloud Temple', { gold: 5000, wood: 10, ore: 10, gems: 10 }, ['dwelling-5', 'dwelling-6'], { gold: 25_000, wood: 5, ore: 5, gems: 30 }],
  ],
  inferno: [
    ['Imp Crucible', { gold: 300, wood: 5, ore: 5 }, ['fort'], { gold: 1000 }],
    ['Hall of Sins', { gold: 1000, ore: 5 }, ['dwelling-1'], { gold: 1000, mercury: 5 }],
    ['Kennels', { gold: 1500, wood: 10 }, ['dwelling-1'], { gold: 1500, sulfur: 5 }],
    ['Demon Gate', { gold: 2000, wood: 5, ore: 5 }, ['dwelling-2'], { gold: 2000, wood: 5, ore: 5 }],
    ['Hell Hole', { gold: 3000 }, ['dwelling-4'], { gold: 3000, mercury: 5, sulfur: 5 }, ['mage-guild-2']],
    ['Fire Lake', { gold: 4000, ore: 10, mercury: 3, sulfur: 3, gems: 3 }, ['dwelling-4', 'mage-guild-1'], { gold: 3000, ore: 5, mercury: 5, sulfur: 5, gems: 5 }],
    ['Forsaken Palace', { gold: 15_000, wood: 10, ore: 10, mercury: 20 }, ['dwelling-5', 'dwelling-6'], { gold: 20_000, wood: 5, ore: 5, mercury: 20 }],
  ],
  necropolis: [
    ['Cursed Temple', { gold: 400, wood: 5, ore: 5 }, ['fort'], { gold: 1000, wood: 5, ore: 5 }],
    ['Graveyard', { gold: 1000, ore: 5 }, ['dwelling-1'], { gold: 1000, wood: 5, ore: 5 }],
    ['Tomb of Souls', { gold: 1500, wood: 5, ore: 5 }, ['dwelling-1'], { gold: 1500, mercury: 5 }],
    ['Estate', { gold: 2000, wood: 5, ore: 5 }, ['dwelling-2'], { gold: 2000, wood: 5, crystal: 10, gems: 10 }, ['necromancy-amplifier']],
    ['Mausoleum', { gold: 2000, ore: 10, sulfur: 10 }, ['dwelling-2', 'mage-guild-1'], { gold: 2000, ore: 5, sulfur: 5 }],
    ['Hall of Darkness', { gold: 6000, wood: 10, ore: 10 }, ['dwelling-4', 'dwelling-5'], { gold: 3000, wood: 5, ore: 5, mercury: 2, sulfur: 2, crystal: 2, gems: 2 }],
    ['Dragon Vault', { gold: 10_000, wood: 5, ore: 5, mercury: 5, sulfur: 5, crystal: 5, gems: 5 }, ['dwelling-6'], { gold: 15_000, wood: 5, ore: 5, mercury: 20 }],
  ],
  dungeon: [
    ['Warren', { gold: 400, wood: 10 }, ['fort'], { gold: 1000, wood: 5 }],
    ['Harpy Loft', { gold: 1000 }, ['dwelling-1'], { gold: 1000, sulfur: 2, crystal: 2 }],
    ['Pillar of Eyes', { gold: 1000, wood: 1, ore: 1, mercury: 1, sulfur: 1, crystal: 1, gems: 1 }, ['dwelling-1'], { gold: 1000, wood: 1, ore: 1, mercury: 1, sulfur: 1, crystal: 1, gems: 1 }],
    ['Chapel of Stilled Voices', { gold: 2000, wood: 5, ore: 10 }, ['dwelling-3', 'dwelling-2'], { gold: 1500, wood: 5 }],
    ['Labyrinth', { gold: 4000, ore: 10, gems: 10 }, ['dwelling-4'], { gold: 3000, ore: 5, gems: 5 }],
    ['Manticore Lair', { gold: 5000, wood: 5, ore: 5, mercury: 5, sulfur: 5 }, ['dwelling-4'], { gold: 3000, wood: 5, ore: 5, mercury: 5, sulfur: 5 }],
    ['Dragon Cave', { gold: 15_000, wood: 15, ore: 15, sulfur: 20 }, ['dwelling-5', 'dwelling-6', 'mage-guild-2'], { gold: 15_000, wood: 15, ore: 15, sulfur: 20 }, ['mage-guild-3']],
  ],
  stronghold: [
    ['Goblin Barracks', { gold: 200, wood: 5, ore: 5 }, ['fort'], { gold: 1000, wood: 5, ore: 5 }],
    ['Wolf Pen', { gold: 1000, wood: 10, ore: 5 }, ['dwelling-1'], { gold: 1000, wood: 5, ore: 5 }, ['upgrade-1']],
    ['Orc Tower', { gold: 1000, wood: 5, ore: 5 }, ['dwelling-1'], { gold: 1000, wood: 2, ore: 2 }, ['blacksmith']],
    ['Ogre Fort', { gold: 2000, wood: 20 }, ['dwelling-3'], { gold: 2000, wood: 5, ore: 5, gems: 5 }, ['mage-guild-1']],
    ['Cliff Nest', { gold: 2500, ore: 10 }, ['dwelling-2'], { gold: 2000, wood: 5, ore: 5 }],
    ['Cyclops Cave', { gold: 3500, ore: 20, crystal: 20 }, ['dwelling-4'], { gold: 3000, wood: 5, ore: 5 }],
    ['Behemoth Lair', { gold: 10_000, wood: 10, ore: 10, crystal: 10 }, ['dwelling-5'], { gold: 15_000, wood: 10, ore: 10, crystal: 20 }],
  ],
  fortress: [
    ['Gnoll Hut', { gold: 400, wood: 10 }, ['fort'], { gold: 1000, wood: 10 }, ['tavern']],
    ['Lizard Den', { gold: 1000, wood: 5 }, ['dwelling-1'], { gold: 1000, wood: 5 }],
    ['Serpent Fly Hive', { gold: 1000, wood: 5, mercury: 2, sulfur: 2 }, ['dwelling-1'], { gold: 1000, mercury: 2, sulfur: 2 }],
    ['Basilisk Pit', { gold: 2000, wood: 5, ore: 10 }, ['dwelling-3'], { gold: 2000, wood: 5, ore: 5 }],
    ['Gorgon Lair', { gold: 2500, wood: 10, ore: 10, mercury: 5, sulfur: 5 }, ['dwelling-3', 'dwelling-2'], { gold: 2000, wood: 5, ore: 5 }, ['silo']],
    ['Wyvern Nest', { gold: 3500, wood: 15 }, ['dwelling-2'], { gold: 3000, wood: 10, mercury: 10 }],
    ['Hydra Pond', { gold: 10_000, wood: 10, ore: 10, sulfur: 10 }, ['dwelling-6', 'dwelling-4'], { gold: 15_000, wood: 10, ore: 10, sulfur: 20 }],
  ],
  conflux: [
    ['Magic Lantern', { gold: 300, wood: 5, ore: 5 }, ['fort'], { gold: 1000 }],
    ['Altar of Air', { gold: 1500, ore: 5 }, ['dwelling-1', 'mage-guild-1'], { gold: 1500, wood: 2, mercury: 2, gems: 2 }],
    ['Altar of Water', { gold: 1500, ore: 5 }, ['dwelling-1', 'mage-guild-1'], { gold: 2000, ore: 5, mercury: 5 }],
    ['Altar of Fire', { gold: 2000, wood: 5, ore: 5 }, ['dwelling-2'], { gold: 2000, ore: 5, mercury: 5 }, ['upgrade-2']],
    ['Altar of Earth', { gold: 2000, ore: 10 }, ['dwelling-3'], { gold: 1000, sulfur: 5 }],
    ['Altar of Thought', { gold: 3000, wood: 5, ore: 5, mercury: 2, sulfur: 2, crystal: 2, gems: 2 }, ['dwelling-4', 'dwelling-5'], { gold: 3000, mercury: 3, sulfur: 3, crystal: 3, gems: 3 }, ['mage-guild-2']],
    ['Pyre', { gold: 10_000, wood: 10, ore: 10, mercury: 10 }, ['dwelling-6'], { gold: 15_000, wood: 10, ore: 10, mercury: 20 }],
  ],
};
