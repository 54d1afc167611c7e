import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import process from 'node:process';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { boardgameSide } from './boardgame.js';
import { built, race, showTime, timesOf, weigh } from './harness.js';
import { crowdedMap, crowdedWalk, engine, start, tireless, walk } from './march.js';

const { createEngine, orThrow, playBots, seedDice } = await built('index');
const { battleRuleset } = await built('battle');
const { arrangeBattle, battleBot, classic, classicBattle } = await built('classic');
const { readH3m } = await built('h3m');
const { readScenario } = await built('json');

const SIDE = 144;
/** Ten times the cells, and so ten times the objects. */
const WIDE_SIDE = Math.round(SIDE * Math.sqrt(10));
const STEPS = 200;
const REAL_MAP = resolve(import.meta.dirname, '../../shared/data/h3m/homm3-parser/random-AB.h3m');

const atMost = (ratio, limit, unit, detail) => ({
  figure: `${ratio.toFixed(1)}${unit} (${detail})`,
  target: `at most ${limit}${unit}`,
  met: ratio <= limit,
});

const againstBoardgame = (scenario, march) => {
  const { table, seat, hero } = march;
  const whole = engine.view(orThrow(engine.start(scenario, { seed: 1, fog: false })), seat).board;
  const answer = (last) => {
    const { objects, cells, battle } = engine.view(last, seat).board;
    const { at, movement } = objects.find(({ id }) => id === hero);
    const explored = cells.flat(2).map((cell) => (cell === null ? 0 : 1));
    return { at, movement, explored: explored.join(''), fights: battle !== null };
  };
  const peer = boardgameSide(whole, engine.view(table, seat).board, march);
  return race({
    ours: { run: () => walk(table, march), answer },
    peer,
    target: 30,
    count: march.cells.length,
  });
};

/** Wanders from a hero's start over open, unguarded cells, to the least trodden each time. */
const wander = (first) => {
  const [seat] = engine.toAct(first);
  const [{ id: hero }] = classic
    .chart(engine.view(first, seat).board)
    .select({ kind: 'hero', owner: 'self' });
  const trodden = new Map();
  const timesOn = ({ to }) => trodden.get(`${to.x},${to.y}`) ?? 0;
  const cells = [];
  for (let table = first; cells.length < STEPS;) {
    const chart = classic.chart(engine.view(table, seat).board);
    const isOpen = (move) =>
      move.type === 'move' &&
      move.hero === hero &&
      !chart.objectsAt(move.to)[0] &&
      !chart.guard(chart.object(hero), move.to);
    const [move] = engine
      .legal(table, seat)
      .filter(isOpen)
      .sort((a, b) => timesOn(a) - timesOn(b));
    trodden.set(`${move.to.x},${move.to.y}`, timesOn(move) + 1);
    cells.push(move.to);
    table = orThrow(engine.act(table, seat, move)).table;
  }
  return { table: first, seat, hero, cells };
};

const onRealMap = () => {
  const { scenario } = orThrow(readH3m(readFileSync(REAL_MAP)));
  const patient = { ...scenario, content: tireless(scenario.content) };
  return againstBoardgame(patient, wander(start(patient)));
};

/** How many bytes of the heap a value keeps alive. */
const weightOf = (make) => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const used = () => (
    collect(),
    collect(),
    process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers
  );
  const before = used();
  const kept = [make()];
  return (used() - before) * kept.length;
};

const tenTimes = () => {
  const [small, large] = [SIDE, WIDE_SIDE].map((side) => crowdedWalk(side, STEPS));
  const [one, ten] = timesOf(...[small, large].map((march) => () => walk(march.table, march)));
  return atMost(ten / one, 2, 'x', `${showTime(ten / STEPS)} against ${showTime(one / STEPS)}`);
};

const history = () => {
  const march = crowdedWalk(SIDE, 10_000);
  const bytes = weightOf(() => {
    const tables = [];
    walk(march.table, march, (table) => tables.push(table));
    return tables;
  });
  return atMost(bytes / 10_000 / 1000, 8, ' kB', `${(bytes / 1e6).toFixed(0)} MB in all`);
};

/** Without fog a view holds every object, which is its hardest case. */
const viewing = (fog) => () => {
  const march = crowdedWalk(SIDE, STEPS);
  const first = orThrow(engine.start(crowdedMap(SIDE), { seed: 1, fog }));
  const views = [];
  walk(first, march, (table) => views.push(engine.view(table, 'red').board));
  const [before, after] = views.slice(-2);
  const isShared =
    before.cells[1] === after.cells[1] &&
    before.objects.filter((object) => !after.objects.includes(object)).length === 1;
  if (!isShared) throw new Error('Unchanged parts of the view lost their identity.');

  // A table remembers its views, so each has to be of a table that is new.
  const [blind, watching] = timesOf(
    () => walk(first, march),
    () => walk(first, march, (table) => engine.view(table, 'red')),
  );
  return atMost((watching - blind) / blind, 10, ' steps', showTime((watching - blind) / STEPS));
};

const battleAction = () => {
  const rules = classicBattle();
  const march = crowdedWalk(SIDE, STEPS);
  const { creatures, factions } = engine.view(march.table, 'red').board.content;
  const party = (seat, faction) => ({
    seat,
    army: factions[faction].tiers.map(([creature]) => ({ creature, count: 4 * creatures[creature].growth })),
    modifiers: [],
    formation: 'loose',
    mayRetreat: false,
  });
  const encounter = {
    attacker: party('red', 'vale'),
    defender: party('blue', 'barrow'),
    creatures,
    natives: [],
  };
  const arena = createEngine(battleRuleset(rules));
  const first = orThrow(arena.start(arrangeBattle(rules, { ...encounter, place: 'bench', obstacles: true })));
  const bot = battleBot(rules, 'normal');
  const commands = [
    ...playBots(arena, first, { red: bot, blue: bot }, { red: { dice: seedDice(1, 'red') } }),
  ];

  const [steps, fight] = timesOf(
    () => walk(march.table, march),
    () => commands.reduce((table, { seat, action }) => orThrow(arena.act(table, seat, action)).table, first),
  );
  return atMost(fight / commands.length / (steps / STEPS), 3, ' steps', showTime(fight / commands.length));
};

/** Each job takes what the one before it gave. */
const JOBS = {
  reading: (text) => orThrow(readScenario(text)),
  starting: start,
  saving: engine.save,
  loading: (text) => orThrow(engine.load(text)),
};

const growth = (name) => () => {
  const earlier = Object.values(JOBS).slice(0, Object.keys(JOBS).indexOf(name));
  const inputs = [SIDE, WIDE_SIDE].map((side) =>
    earlier.reduce((value, job) => job(value), JSON.stringify(crowdedMap(side))),
  );
  const runs = inputs.map((input) => () => JOBS[name](input));
  const [one, ten] = timesOf(...runs);
  const [light, heavy] = runs.map(weightOf);
  return {
    figure: `${(ten / one).toFixed(1)}x the time (${showTime(ten)} against ${showTime(one)}), ${(heavy / light).toFixed(1)}x the memory`,
    target: 'at most 15x',
    met: ten / one <= 15 && heavy / light <= 15,
  };
};

export const measures = {
  'a step against boardgame.io': () => againstBoardgame(crowdedMap(SIDE), crowdedWalk(SIDE, STEPS)),
  ...(existsSync(REAL_MAP) && { 'a step on random-AB.h3m against boardgame.io': onRealMap }),
  'a step on ten times the map': tenTimes,
  'memory for each state of a history': history,
  'a view after a step, under fog': viewing(true),
  'a view after a step, without fog': viewing(false),
  'an action in a 7 against 7 battle': battleAction,
  ...Object.fromEntries(Object.keys(JOBS).map((name) => [`${name} at ten times the size`, growth(name)])),
  'bundle of the engine with the classic rules': () =>
    weigh({ index: ['createEngine', 'isLeft', 'orThrow'], classic: ['classic'] }, 50),
};
