import { atMost, built, showTime, timesOf } from './harness.js';

const [{ createEngine, isLeft, orThrow }, B, C, H] = await Promise.all(
  ['index', 'battle', 'classic', 'heroes3'].map((entry) => built(entry)),
);

/** Four weeks' growth of each of a faction's seven creatures. */
const armyOf = ({ creatures, factions }, faction) =>
  factions[faction].tiers.map(([creature]) => ({ creature, count: 4 * creatures[creature].growth }));

/** Plays a battle as neutral armies would, with each hero casting its spells in turn. Gives a function that replays it. */
const recorded = (rules, config, spells = {}) => {
  const engine = createEngine(B.battleRuleset(rules));
  const first = orThrow(engine.start(config, { seed: 1 }));
  const commands = [];
  let [table, statuses] = [first, 0];
  for (
    let view = engine.view(table, null).board;
    view.result === null;
    view = engine.view(table, null).board
  ) {
    const stack = B.stackOf(view, view.active);
    const { seat } = config[stack.side];
    const cast = { type: 'cast', spell: spells[seat]?.[view.round - 1] };
    const action = isLeft(engine.act(table, seat, cast)) ? rules.instinct(rules, view, stack) : cast;
    commands.push({ seat, action });
    statuses += view.stacks.flatMap((one) => one.statuses ?? []).length;
    table = orThrow(engine.act(table, seat, action)).table;
  }
  // Each replay starts from a copy of the configuration, so that nothing is remembered from the last.
  const start = () => orThrow(engine.start(structuredClone(config), { seed: 1 }));
  const act = (now, { seat, action }) => orThrow(engine.act(now, seat, action)).table;
  return {
    start,
    run: () => commands.reduce(act, start()),
    warm: () => commands.reduce(act, first),
    count: commands.length,
    statuses: statuses / commands.length,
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
    spells,
  );
};

export const measures = {
  'an action in a 7 against 7 heroes3 battle, in classic ones': () => {
    const [full, plain] = [heroes3Battle(), classicBattle()];
    const [fullRun, fullStart, plainRun, plainStart] = timesOf(full.run, full.start, plain.run, plain.start);
    const [time, usual] = [(fullRun - fullStart) / full.count, (plainRun - plainStart) / plain.count];
    return atMost(
      time / usual,
      3,
      'x',
      `${showTime(time)} against ${showTime(usual)}, with ${full.statuses.toFixed(0)} statuses in force`,
    );
  },
};
