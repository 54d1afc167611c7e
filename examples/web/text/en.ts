import type { ByName } from 'tilemarch';
import type { AttackType } from 'tilemarch/battle';
import { english } from 'tilemarch/text';

const n = (amount: number): string => amount.toLocaleString('en');
const killing = (kills: number): string => (kills > 0 ? `, killing ${n(kills)}` : '');

/** An order or a field that is not listed is called by its own name. */
const orders: ByName<string> = {
  begin: 'Begin the battle',
  bombard: 'Shoot at the walls',
  'build-boat': 'Build a boat',
  dig: 'Dig for the Grail',
  'dismiss-hero': 'Dismiss this hero',
  tend: 'Give first aid',
};
const fields: ByName<string> = {
  slot: 'Troop',
  object: 'Army',
  lots: 'Times',
  pay: 'Pay with',
  count: 'How many',
};

/** All that the page says in its own words. */
export const en = {
  /** The words of the game itself. */
  game: english,

  // The page
  newGame: 'New game',
  save: 'Save',
  load: 'Load',
  language: 'Language',
  close: 'Close',
  cancel: 'Cancel',
  goOn: 'Go on',
  areYouSure: 'Are you sure?',
  sure: (order: string) => `${order}? Think twice: it may not be possible to take this back.`,
  sureLeave: 'The game that is under way will be lost, unless you have saved it.',
  leave: 'Give it up',
  nothingToSave: 'No game has begun.',
  cannotAutosave: 'The browser has no room to keep this game. Press Save before you leave.',
  board:
    'The board. Arrow keys move the cursor, and Enter acts. Space picks the next hero, or in battle another side.',
  tapAgain: 'Tap again to confirm.',

  // Starting
  chooseLand: 'Choose a land',
  randomMap: 'A random map',
  randomMapAbout: 'A new land each time, by the rules and the size below.',
  options: { rules: 'Rules', size: 'Size', players: 'Players' },
  dropAFile:
    'Or load or drop a file: a save, a scenario, a campaign, a Tiled map with its tilesets, or a Heroes III map or campaign, which is played by the rules above.',
  howToPlay:
    'Point or tap to see a route, and click or tap again to march. Drag to look around. Scroll or pinch to zoom.',
  fileProblems: 'That file has problems',
  leftOut: 'Left out of this map',
  notAMap: 'Expected a save, a map or a campaign: .json, .tmx, .tmj, .h3m or .h3c.',
  unreadable: 'That could not be read. Drop files, not a folder.',
  campaign: 'A campaign',
  shortCampaign: 'A short campaign',
  shortCampaignAbout: 'Win the duel, then lead its best hero to the isle.',
  bonusGold: '3,000 gold',
  bonusTroops: '6 war hawks',
  start: 'Start',
  startWith: (bonus: string) => `Start: ${bonus}`,
  scenariosWon: (won: number, all: number) => `Scenarios won: ${won} of ${all}.`,
  campaignWon: 'The campaign is won.',
  backToCampaign: 'Back to the campaign',

  // The map
  day: (day: number) => `Day ${day}`,
  week: (week: number) => `Week ${week}`,
  today: 'Today',
  overview: 'Overview',
  mapLevel: (z: number) => ['Surface', 'Below'][z] ?? `Level ${z + 1}`,
  undo: 'Undo',
  nothingToUndo: 'Only an action that rolled no dice and showed nothing new can be taken back.',
  endTurn: 'End turn',
  isMoving: (player: string) => `${player} is moving…`,
  notYourMove: 'It is not your move.',
  ally: (name: string) => `${name} (ally)`,
  owned: (name: string, player: string, isAlly: boolean) => `${name} (${player}${isAlly ? ', ally' : ''})`,
  guardedBy: (troop: string) => `Guarded by ${troop}`,
  pickOrTrade: 'Click to pick this hero. To trade, use the button on the hero’s card.',
  pickTarget: (order: string) => `${order}: pick a marked target.`,
  questLog: 'Quests',
  youWinIf: 'You win if',
  youLoseIf: 'You lose if',
  rivalWinsIf: (player: string) => `${player} wins if`,
  progress: (value: number, goal: number) => `${n(value)} of ${n(goal)}`,
  toGo: (amount: number) => `${n(amount)} to go`,
  botsStopped: 'The bots have stopped',
  noWorker: 'Their worker did not start.',
  gameIsSafe: 'Your game is safe, and can be saved.',
  tryAgain: 'Try again',
  skipMove: 'Skip their move',

  // Heroes and towns
  tabs: {
    army: 'Army',
    sheet: 'Details',
    build: 'Build',
    tavern: 'Tavern',
    guild: 'Mage guild',
    spells: 'Spell book',
    market: 'Market',
    orders: 'More',
  },
  orders,
  fields,
  hero: 'Hero',
  level: (level: number) => `Level ${level}`,
  base: (amount: number) => `Base ${n(amount)}`,
  marchOn: 'March on',
  tooTired: 'The hero can go no further today.',
  skills: 'Skills',
  tradeWith: (hero: string) => `Trade with ${hero}`,
  artifactsOf: (hero: string) => `Artifacts of ${hero}`,
  worn: 'worn',
  handTo: (hero: string) => `Hand to ${hero}`,
  noneYet: 'None yet.',
  troops: 'Troops',
  troop: 'troop',
  emptySlot: 'Empty slot',
  pickTroop: 'Pick a troop to move, split or dismiss it.',
  pickSlot: (creature: string) => `${creature}: now pick a slot.`,
  howMany: 'How many',
  slider: (label: string) => `${label}, slider`,
  typeAnAmount: 'Type how many: a whole number, from 1.',
  upgradeTo: (creature: string) => `Upgrade to ${creature}`,
  dismiss: 'Dismiss',
  sureDismiss: (troop: string) => `${troop} will leave your army.`,
  recruit: 'Recruit',
  recruitCount: (count: number) => (count > 0 ? `Recruit ${n(count)}` : 'Recruit'),
  waiting: (stock: number) => `${n(stock)} waiting`,
  free: 'Free',
  standing: 'Standing',
  hire: (name = 'a hero') => `Hire ${name}`,
  station: 'Station the visitor',
  stationAbout: 'A stationed hero leads the town’s defence, and leaves its gate free for another.',
  callOut: 'Call the warden out',
  guildTeaches: 'A hero with a spell book learns these on entering the town, as far as its Wisdom goes.',
  mana: (cost: number) => `${n(cost)} mana`,
  manaLeft: (mana: number) => `Mana left: ${n(mana)}.`,
  castSpell: (spell: string) => `Cast ${spell}`,
  takeYourPick: 'Take your pick',

  // Battles
  turnOrder: 'Turn order',
  round: (round: number) => `Round ${round}`,
  autoFight: 'Auto-fight',
  takeCommand: 'Take command',
  otherSide: 'Other side',
  sureRetreat: 'Your hero will leave the map, and its whole army will be lost.',
  sureSurrender: (gold: number) => `For ${n(gold)} gold your hero will leave the map and keep its army.`,
  stats: (attack: number, defence: number, speed: number) =>
    `Attack ${attack} · Defence ${defence} · Speed ${speed}`,
  damageAndHealth: (damage: string, left: number, full: number) =>
    `Damage ${damage} · Health ${left < full ? `${left} of ${full}` : full}`,
  shotsLeft: (shots: number) => `Shots left: ${shots}`,
  hitPoints: (points: number) => (points > 0 ? `Hit points: ${points}` : 'In ruins'),
  strike: (troop: string) => `Strike: ${troop}`,
  shoot: (troop: string) => `Shoot: ${troop}`,
  deals: (damage: string, kills: string) => `Deals ${damage}, kills ${kills}`,
  takes: (damage: string, losses: string) => `Takes ${damage}, loses ${losses}`,
  heals: (health: string) => `Heals ${health}`,
  noRetaliation: 'No retaliation',

  // News
  journal: 'Journal',
  message: 'A message',
  dawn: (day: number) => `Day ${day} dawns.`,
  captured: (prize: string, player: string) => `${prize} falls to ${player}.`,
  unseenFoe: 'An unseen foe',
  attacks: (attacker: string, defender: string) => `${attacker} attacks ${defender}.`,
  stack: (creature: string, isOwn: boolean) => `${creature} (${isOwn ? 'yours' : 'theirs'})`,
  hit: (type: AttackType, stack: string, target: string, damage: number, kills: number, lucky: boolean) =>
    `${stack} ${{ strike: 'strikes', shot: 'shoots', retaliation: 'answers' }[type]} ${target} for ${n(damage)}${killing(kills)}.${lucky ? ' Lucky!' : ''}`,
  hurt: (stack: string, damage: number, kills: number) =>
    `${stack} takes ${n(damage)} damage${killing(kills)}.`,
  healed: (stack: string, health: number, revived: number) =>
    `${stack} regains ${n(health)} health${revived > 0 ? `, raising ${n(revived)}` : ''}.`,
  morale: (stack: string, good: boolean) =>
    `${stack} ${good ? 'takes heart, and acts again' : 'freezes in fear'}.`,
  summoned: (stack: string) => `${stack} joins the battle.`,
  cast: (caster: string, spell: string) => `${caster} casts ${spell}.`,
  resisted: (stack: string, spell: string) => `${stack} resists ${spell}.`,
  wallHit: (part: string, damage: number, left: number) =>
    `${part}: ${damage === 0 ? 'the shot does no harm' : left > 0 ? 'damaged' : 'destroyed'}.`,
  battleOver: 'The battle is over',
  drawnBattle: 'Neither side wins the battle.',
  beats: (victor: string, loser: string) => `${victor} wins the battle against ${loser}.`,
  foeFled: (hero: string) => `${hero} has fled.`,
  foeFell: (hero: string) => `${hero} has fallen.`,
  heroFled: (hero: string) => `${hero} has fled. The army is lost, and the hero has left your service.`,
  heroFell: (hero: string) => `${hero} has fallen, with the whole army, and has left your service.`,
  heroWaits: (hero: string, keepsArmy: boolean) =>
    `${hero} has left the field ${keepsArmy ? 'with' : 'without'} the army, and can be hired again in a tavern.`,
  defeat: 'Defeat',
  othersPlayOn: 'The others play on.',
  endedOn: (day: number) => `It ended on day ${day}.`,
  playAnother: 'Play another',
};

export type Phrases = typeof en;
