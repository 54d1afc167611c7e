import type { ByName } from 'tilemarch';

/** Names for keys that would not read well by themselves. */
export const names: ByName<string> = {
  'artifact-of': 'An artifact:',
  'spell-of': 'A spell of level',
  'secondary-skill': 'A skill',
  'best-damage': 'Always deals its greatest damage',
  'worst-damage': 'Always deals its least damage',
  disabled: 'Cannot act',
  waking: 'Strength on waking',
  grants: 'Grants spells',
  warded: 'Immune to spells',
  banned: 'Bans spells',
  control: 'You command',
  resist: 'Chance to resist spells',
  'damage-cut': 'Armour',
  'terrain-discount': 'Cheaper steps on hard ground',
  'learn-up-to-level': 'Highest spell level',
  'teach-up-to-level': 'Highest spell level to teach',
  'catapult-row': 'Catapult skill',
  'tent-heals-up-to': 'Healing of the tent',
  'spell-book': 'Spell book',
};

/** What something does that its row has no number for, by the name of a flag, a service, a kind, a spell or its effect. */
const powers: ByName<string> = {
  hires: 'Heroes can be hired here.',
  tavern: 'Heroes can be hired here.',
  fortifies: 'Fortifies the town.',
  unique: 'You may have only one.',
  marketplace: 'Trades resources. Each further one improves the rates.',
  market: 'Trades resources.',
  merchants: 'Buys and sells artifacts.',
  freelancers: 'Buys creatures.',
  altar: 'Gives experience for a sacrifice.',
  university: 'Teaches skills for gold.',
  transformer: 'Turns creatures into undead.',
  'hill-fort': 'Upgrades troops.',
  'castle-gate': 'Leads to your other towns that have one.',
  shipyard: 'Builds boats.',
  lighthouse: 'Speeds its owner’s ships.',
  extraSpells: 'The guild teaches more spells.',
  allSpells: 'The guild teaches every spell.',
  weekly: 'Yields a rare resource each week.',
  interest: 'Pays interest each week.',
  sight: 'Shows the land around.',
  darkness: 'Hides the land around from enemies.',
  summons: 'Offers creatures of your dwellings on the map.',
  week: 'Every week is that of its creatures.',
  grail: 'The Grail allows a town’s greatest building.',
  gate: 'Leads to the other level.',
  monolith: 'Leads to another of its colour.',
  whirlpool: 'Leads to another whirlpool, and drowns some of the army.',
  boat: 'Carries a hero over water.',
  prison: 'Holds a hero, who joins whoever comes.',
  garrison: 'Its troops bar the way to enemies.',
  'refugee-camp': 'Offers another creature each week.',
  damage: 'Deals damage.',
  heal: 'Heals, and lifts harmful spells.',
  raise: 'Raises the fallen.',
  summon: 'Summons creatures.',
  sacrifice: 'Destroys one troop to raise another.',
  dispel: 'Lifts spells.',
  clone: 'Makes a frail copy.',
  teleport: 'Moves a troop.',
  clear: 'Removes an obstacle.',
  quake: 'Damages the walls.',
  obstacle: 'Lays a hazard on the field.',
  'summon-boat': 'Calls a boat to the shore.',
  'scuttle-boat': 'Sinks an empty boat.',
  visions: 'Shows the exact numbers of nearby armies.',
  'view-earth': 'Shows where resources lie.',
  'view-air': 'Shows where artifacts lie.',
  disguise: 'Misleads enemies about your army.',
  fly: 'Flies over obstacles for a day.',
  'water-walk': 'Walks over water for a day.',
  'dimension-door': 'Jumps to a place nearby.',
  'town-portal': 'Jumps to one of your towns.',
};

const aims: ByName<string> = {
  friend: 'On one of your troops.',
  enemy: 'On an enemy troop.',
  chain: 'Leaps from troop to troop.',
  everyone: 'On both armies.',
  area: 'On an area.',
  ring: 'Around a cell.',
};

const serves: ByName<string> = {
  visitor: 'Once for each hero.',
  player: 'Once for each player.',
  week: 'Once a week.',
};

/** The phrases that say what things do. */
export const about = {
  powers,
  aims,
  serves,
  not: (list: string) => `not ${list}`,
  damageAndHealth: (damage: string, health: number) => `Damage ${damage} · Health ${health}`,
  recruits: (list: string) => `Recruits: ${list}.`,
  daily: (list: string) => `Each day: ${list}.`,
  growth: (percent: number) => `Creatures grow ${percent}% faster.`,
  horde: (tier: number, add: number) => `${add} more creatures of tier ${tier} each week.`,
  guild: (spells: number, level: number) => `Spells of level ${level}: ${spells}.`,
  inSiege: (list: string) => `In a siege: ${list}.`,
  gives: (list: string) => `Gives: ${list}.`,
  takes: (list: string) => `Takes: ${list}.`,
  offers: (list: string) => `Offers: ${list}.`,
  choice: (list: string) => `A choice: ${list}.`,
  requires: (condition: string) => `Only if ${condition}.`,
  mayHold: (list: string) => `May hold: ${list}.`,
  secret: 'Only a visit will tell what it holds.',
  spell: (level: number, schools: string) => `Level ${level} · ${schools}`,
  amount: (base: number, perPower: number) => `Strength ${base}, and ${perPower} for each point of power.`,
};

/**
 * The rules' messages by key, with `{arguments}`. Of several sentences, the first whose arguments are all given is used.
 * English needs only those whose own text has an id in it, or lacks a shortfall.
 */
export const messages: ByName<string | ReadonlyArray<string>> = {
  'cannot-afford': 'You need {shortfall} more.',
  'missing-building': 'It needs {buildings} first.',
  'missing-artifact': 'A hero of yours must bring the {artifact}.',
  'already-waited': '{stack} has waited this round.',
  'no-retreat': 'Your side may not retreat from this battle.',
  'no-surrender': 'Your side may not surrender in this battle.',
  'spell-banned': '{spell} cannot be cast in this battle.',
  'no-mana': ['It takes {cost} mana, and the hero has {mana}.', 'The hero needs {shortfall} more mana.'],
  'wrong-aim': '{spell} has no target now.',
  'no-such-target.spell': '{spell} has no target now.',
  'no-effect': 'There is nothing for {spell} to work on.',
  'no-aim': 'That spell has no target now.',
  'other-summons': 'Your side has summoned {creature} already.',
  'no-exchange': 'No market gives {get} for {give}.',
  'not-sold': 'That is not sold here for {pay}.',
};

/** The labels of the rules' own goals, which have no key, as patterns and their translations. */
export const labels: ReadonlyArray<readonly [RegExp, string]> = [];
