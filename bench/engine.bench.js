// Every row is measured for the release too, in turns with the present build, and may be a tenth worse at most.
import { boardgameOf, reportOf } from './boardgame.js';
import { classic, hasRealMap, heroes3, release } from './games.js';
import {
  againstRelease,
  allOf,
  atMost,
  bundleSize,
  faster,
  race,
  showTime,
  timesOf,
  weightOf,
} from './harness.js';
import { crowdedMap, crowdedWalk, tireless, walk, wander } from './march.js';
import { recordedRace } from './recorded.js';

const SIDE = 144;
/** Ten times the cells, and so ten times the objects. */
const WIDE_SIDE = Math.round(SIDE * Math.sqrt(10));
const STEPS = 200;

/** Something for the present build with the classic rules, and the same for the release. */
const both = async (make) => [classic, await release()].map(make);

const againstBoardgame = async (scenarioOf, marchOf, target) => {
  const marches = await both((game) => marchOf(game, scenarioOf(game)));
  const [ours, released] = marches.map((march) => ({
    run: () => walk(march),
    answer: (table) => reportOf(march.game, table, march.seat, march.hero),
  }));
  const [{ hero, cells }] = marches;
  const { first, step, report } = boardgameOf(classic, scenarioOf(classic));
  const peer = {
    run: () => cells.reduce((state, to) => step(state, hero, to), first),
    answer: (state) => report(state, hero),
  };
  return race({ ours, peer, release: released, target, count: STEPS });
};

const crowdedStep = () =>
  againstBoardgame(
    (game) => crowdedMap(game, SIDE),
    (game) => crowdedWalk(game, SIDE, STEPS),
    30,
  );

const warmWalk = () =>
  againstBoardgame(
    (game) => {
      const scenario = game.realMap();
      return { ...scenario, content: tireless(scenario.content) };
    },
    (game, scenario) => wander(game, game.start(scenario), STEPS),
    60,
  );

/** The release has only the classic rules, so other rules are not compared with it. */
const withRelease = async (game) => (game === classic ? [game, await release()] : [game]);

const tenTimes = (game) => async () => {
  const wide = (await withRelease(game)).map((game) => crowdedWalk(game, WIDE_SIDE, STEPS));
  const [one, ten, released] = timesOf(
    ...[crowdedWalk(game, SIDE, STEPS), ...wide].map((march) => () => walk(march)),
  );
  const growth = atMost(ten / one, 1.3, 'x', `${showTime(ten / STEPS)} against ${showTime(one / STEPS)}`);
  return released ? allOf(growth, againstRelease(ten, released)) : growth;
};

const history = async () => {
  const [now, released] = await both((game) => {
    const march = crowdedWalk(game, SIDE, 10_000);
    return weightOf(() => {
      const tables = [];
      walk(march, (table) => tables.push(table));
      return tables;
    });
  });
  return allOf(atMost(now / 10_000 / 1000, 8, ' kB'), againstRelease(now, released));
};

/** Without fog a view holds every object, which is its hardest case. */
const viewing = (fog) => async () => {
  const runs = await both((game) => {
    const march = crowdedWalk(game, SIDE, STEPS, fog);
    const views = [];
    walk(march, (table) => views.push(game.engine.view(table, 'red').board));
    const [before, after] = views.slice(-2);
    const isShared =
      before.cells[1] === after.cells[1] &&
      before.objects.filter((object) => !after.objects.includes(object)).length === 1;
    if (!isShared) throw new Error('Unchanged parts of the view lost their identity.');

    // A table remembers its views, so each has to be of a table that is new.
    return [() => walk(march), () => walk(march, (table) => game.engine.view(table, 'red'))];
  });
  const [blind, watching, released] = timesOf(...runs[0], runs[1][1]);
  const view = watching - blind;
  return allOf(
    atMost(view / blind, 10, ' steps', showTime(view / STEPS)),
    // A difference of two times is too noisy to hold to a tenth, so the step is counted on both sides.
    againstRelease(watching, released),
  );
};

/** A battle between two bots, as a function that replays it and its number of actions. */
const battleOf = (game) => {
  const { engine, createEngine, orThrow, playBots, seedDice } = game;
  const { battleRuleset, arrangeBattle, battleBot, classicBattle } = game;
  const rules = classicBattle();
  const table = game.start(crowdedMap(game, SIDE));
  const { creatures, factions } = engine.view(table, 'red').board.content;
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

  const act = (table, { seat, action }) => orThrow(arena.act(table, seat, action)).table;
  return { run: () => commands.reduce(act, first), count: commands.length };
};

const battleAction = async () => {
  const march = crowdedWalk(classic, SIDE, STEPS);
  const battles = await both(battleOf);
  const [steps, ...fights] = timesOf(() => walk(march), ...battles.map(({ run }) => run));
  const [now, released] = fights.map((time, at) => time / battles[at].count);
  return allOf(atMost(now / (steps / STEPS), 3, ' steps', showTime(now)), againstRelease(now, released));
};

/** Each job takes what the one before it gave. */
const JOBS = {
  reading: ({ orThrow, readScenario }, text) => orThrow(readScenario(text)),
  starting: ({ start }, scenario) => start(scenario),
  saving: ({ engine }, table) => engine.save(table),
  loading: ({ engine, orThrow }, text) => orThrow(engine.load(text)),
};

/** A job on a scenario, as a function whose input is ready. */
const jobOn = (name, game, scenario) => {
  const earlier = Object.values(JOBS).slice(0, Object.keys(JOBS).indexOf(name));
  const input = earlier.reduce((value, job) => job(game, value), JSON.stringify(scenario));
  return () => JOBS[name](game, input);
};

const growth = (game, name) => async () => {
  const small = (await withRelease(game)).map((game) => jobOn(name, game, crowdedMap(game, SIDE)));
  // Timed before the large map exists, whose garbage would be collected on either side's time.
  const compared = small.length > 1 ? [againstRelease(...timesOf(...small))] : [];
  const runs = [small[0], jobOn(name, game, crowdedMap(game, WIDE_SIDE))];
  const [one, ten] = timesOf(...runs);
  const [light, heavy] = runs.map(weightOf);
  return allOf(
    atMost(ten / one, 15, 'x the time', `${showTime(ten)} against ${showTime(one)}`),
    atMost(heavy / light, 15, 'x the memory'),
    ...compared,
  );
};

const fasterThanRelease = (name) => async () =>
  faster(...timesOf(...(await both((game) => jobOn(name, game, game.realMap())))), 3);

const ENGINE = { index: ['createEngine', 'isLeft', 'orThrow'], classic: ['classic'] };

const engineBundle = async () => {
  const [now, released] = [await bundleSize(ENGINE), await bundleSize(ENGINE, (await release()).dist)];
  return atMost(now, 70, ' kB', `${(now / released).toFixed(2)} of the release's`);
};

const formulaBundle = async () => {
  const [one, whole] = [await bundleSize({ classic: ['experienceFor'] }), await bundleSize(ENGINE)];
  return atMost(one / whole, 0.2, ' of the engine with classic', `${one.toFixed(2)} kB`);
};

const atTenTimes = (game) => ({
  [`a step on ten times the map, ${game.name}`]: tenTimes(game),
  ...Object.fromEntries(
    Object.keys(JOBS).map((name) => [`${name} at ten times the size, ${game.name}`, growth(game, name)]),
  ),
});

export const measures = {
  ...(hasRealMap && {
    'a step of the recorded game, classic': async () => recordedRace(classic, 30, await release()),
    ...(heroes3 && { 'a step of the recorded game, heroes3': () => recordedRace(heroes3, 20) }),
    'the warm walk on random-AB.h3m against boardgame.io': warmWalk,
    'starting random-AB.h3m against the release': fasterThanRelease('starting'),
    'loading random-AB.h3m against the release': fasterThanRelease('loading'),
  }),
  'a step on the crowded map against boardgame.io': crowdedStep,
  'memory for each state of a history': history,
  'a view after a step, under fog': viewing(true),
  'a view after a step, without fog': viewing(false),
  'an action in a 7 against 7 battle': battleAction,
  ...atTenTimes(classic),
  ...(heroes3 && atTenTimes(heroes3)),
  'bundle of the engine with the classic rules': engineBundle,
  'bundle of one formula of the classic rules': formulaBundle,
};
