import { kebab } from './names';

// prettier-ignore
const NAMES = [
  'Orrin', 'Valeska', 'Edric', 'Sylvia', 'Lord Haart', 'Sorsha', 'Christian', 'Tyris',
  'Rion', 'Adela', 'Cuthbert', 'Adelaide', 'Ingham', 'Sanya', 'Loynis', 'Caitlin',
  'Mephala', 'Ufretin', 'Jenova', 'Ryland', 'Thorgrim', 'Ivor', 'Clancy', 'Kyrre',
  'Coronius', 'Uland', 'Elleshar', 'Gem', 'Malcom', 'Melodia', 'Alagar', 'Aeris',
  'Piquedram', 'Thane', 'Josephine', 'Neela', 'Torosar', 'Fafner', 'Rissa', 'Iona',
  'Astral', 'Halon', 'Serena', 'Daremyth', 'Theodorus', 'Solmyr', 'Cyra', 'Aine',
  'Fiona', 'Rashka', 'Marius', 'Ignatius', 'Octavia', 'Calh', 'Pyre', 'Nymus',
  'Ayden', 'Xyron', 'Axsis', 'Olema', 'Calid', 'Ash', 'Zydar', 'Xarfax',
  'Straker', 'Vokial', 'Moandor', 'Charna', 'Tamika', 'Isra', 'Clavius', 'Galthran',
  'Septienna', 'Aislinn', 'Sandro', 'Nimbus', 'Thant', 'Xsi', 'Vidomina', 'Nagash',
  'Lorelei', 'Arlach', 'Dace', 'Ajit', 'Damacon', 'Gunnar', 'Synca', 'Shakti',
  'Alamar', 'Jaegar', 'Malekith', 'Jeddite', 'Geon', 'Deemer', 'Sephinroth', 'Darkstorm',
  'Yog', 'Gurnisson', 'Jabarkas', 'Shiva', 'Gretchin', 'Krellion', 'Crag Hack', 'Tyraxor',
  'Gird', 'Vey', 'Dessa', 'Terek', 'Zubin', 'Gundula', 'Oris', 'Saurug',
  'Bron', 'Drakon', 'Wystan', 'Tazar', 'Alkin', 'Korbac', 'Gerwulf', 'Broghild',
  'Mirlanda', 'Rosic', 'Voy', 'Verdish', 'Merist', 'Styg', 'Andra', 'Tiva',
  'Pasis', 'Thunar', 'Ignissa', 'Lacus', 'Monere', 'Erdamon', 'Fiur', 'Kalt',
  'Luna', 'Brissa', 'Ciele', 'Labetha', 'Inteus', 'Aenain', 'Gelare', 'Grindan',
  'Sir Mullich', 'Adrienne', 'Catherine', 'Dracon', 'Gelu', 'Kilgor', 'Lord Haart', 'Mutare',
  'Roland', 'Mutare Drake', 'Boragus', 'Xeron',
];

/** Each faction has sixteen heroes in a row. Those of the campaigns follow, and are of these factions. */
const CAMPAIGNERS = [0, 7, 0, 2, 1, 6, 4, 5, 0, 5, 6, 3];
const REGULARS = NAMES.length - CAMPAIGNERS.length;

/** A random hero has no identity, and so neither a name nor a faction. */
export const heroName = (identity = NAMES.length): string | undefined => NAMES[identity];

export const heroFaction = (identity = NAMES.length): number | undefined =>
  identity < REGULARS ? identity >> 4 : CAMPAIGNERS[identity - REGULARS];

/** A word for a hero that no other has, and that stays the same when a map renames it. */
export const heroTag = (identity = NAMES.length): string | undefined => {
  const name = NAMES[identity];
  return name && (NAMES.indexOf(name) === identity ? kebab(name) : `undead-${kebab(name)}`);
};
