import { atMost, built, showTime, timesOf } from './harness.js';

const [{ createEngine, orThrow, playBots }, B, C, H] = await Promise.all(
  ['index', 'battle', 'classic', 'heroes3'].map((entry) => built(entry)),
);

/** Four weeks' growth of each of a faction's seven creatures. */
const armyOf = ({ creatures, factions }, faction) =>
  factions[faction].tiers.map(([creature]) => ({ creature, count: 4 * creatures[creature].growth }));

/** A battle between two normal bots, as functions that start it and that replay it. */
const recorded = (rules, config) => {
  const engine = createEngine(B.battleRuleset(rules));
  const start = () => orThrow(engine.start(JSON.parse(JSON.stringify(config)), { seed: 1 }));
  const first = start();
  const bot = C.battleBot(rules, 'normal');
  const commands = [...playBots(engine, first, { red: bot, blue: bot })];
  const statuses = commands.flatMap(({ table }) =>
    engine.view(table, null).board.stacks.flatMap((stack) => stack.statuses ?? []),
  );
  const act = (table, { seat, action }) => orThrow(engine.act(table, seat, action)).table;
  return {
    start,
    again: () => commands.reduce(act, first),
    afresh: () => commands.reduce(act, start()),
    count: commands.length,
    statuses: statuses.length / commands.length,
  };
};

export const classicBattle = () => {
  const rules = C.classicBattle();
  const { content } = C.classic.rules;
  const party = (seat, faction) => ({
    seat,
    army: armyOf(content, faction),
    modifiers: [],
    formation: 'loose',
    mayRetreat: false,
  });
  const sides = { attacker: party('red', 'vale'), defender: party('blue', 'barrow') };
  return recorded(
    rules,
    C.arrangeBattle(rules, {
      ...sides,
      creatures: content.creatures,
      natives: [],
      place: 'bench',
      obstacles: true,
    }),
  );
};

export const heroes3Battle = () => {
  const spells = { red: ['bless', 'haste', 'shield'], blue: ['slow', 'stone-skin', 'weakness'] };
  const schools = Object.fromEntries(
    ['air', 'earth', 'fire', 'water'].map((school) => [`${school}-magic`, 'expert']),
  );
  const side = (seat, faction) => ({
    seat,
    army: armyOf({ creatures: H.CREATURES, factions: H.FACTIONS }, faction),
    modifiers: H.heroModifiers({
      attack: 5,
      defence: 5,
      power: 10,
      skills: { ...schools, offence: 'expert', armorer: 'basic' },
    }),
    hero: { mana: 100, spells: spells[seat] },
  });
  return recorded(
    H.heroes3Battle,
    H.arrangeHeroes3({ attacker: side('red', 'castle'), defender: side('blue', 'dungeon'), place: 'bench' }),
  );
};

const WARM_REPLAYS = 1000;

export const measures = {
  // As in the classic row, the battle is replayed from one table, so stats that were worked out once are remembered.
  // The figure from a new table counts working them out as well.
  'an action in a 7 against 7 heroes3 battle, in classic ones': () => {
    const battles = [heroes3Battle(), classicBattle()];
    // A battle has much code, and the compiler's work on it would count as its time.
    for (let replays = 0; replays < WARM_REPLAYS; replays++) for (const { again } of battles) again();
    // These are timed first, since the garbage of new tables would be collected on their time.
    const again = timesOf(...battles.map(({ again }) => again));
    const fresh = timesOf(...battles.flatMap(({ afresh, start }) => [afresh, start]));
    const [full, plain] = battles.map(({ count }, at) => ({
      again: again[at] / count,
      afresh: (fresh[2 * at] - fresh[2 * at + 1]) / count,
    }));
    const detail = [
      `${showTime(full.again)} against ${showTime(plain.again)}`,
      `${battles[0].statuses.toFixed(0)} statuses in force`,
      `${(full.afresh / plain.afresh).toFixed(1)}x from a new table`,
    ];
    return atMost(full.again / plain.again, 3, 'x', detail.join(', '));
  },
};
