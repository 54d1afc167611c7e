// Ordinary play: a game of random single steps on a real map, with pickups among them. It is recorded first, and
// then each step is applied to the state that it was taken in.
import { boardgameOf, reportOf } from './boardgame.js';
import { race, seeded } from './harness.js';

const STEPS = 1000;
/** Comparing a step with the peer's reads the whole fog, so beside the pickups only one in so many is compared. */
const COMPARED = 25;

/** What a step onto a site gives, if the site vanishes and nothing is left to decide or to fight. */
const pickupBy = ({ engine, orThrow }, table, seat, action, site) => {
  const [before, after] = [table, orThrow(engine.act(table, seat, action)).table].map(
    (table) => engine.view(table, seat).board,
  );
  const objectIn = ({ objects }, id) => objects.find((object) => object.id === id);
  if (after.battle || after.choice || objectIn(after, site.id)) return undefined;

  const [had, has] = [before, after].map((view) => objectIn(view, seat).props.resources);
  const gains = Object.entries(has).map(([resource, amount]) => [resource, amount - had[resource]]);
  const { at } = objectIn(after, action.hero);
  return {
    id: site.id,
    gives: Object.fromEntries(gains.filter(([, amount]) => amount !== 0)),
    isEntered: at.x === action.to.x && at.y === action.to.y,
  };
};

/** Every seat plays. A hero picks up what it stands beside, or else steps at random to a least trodden open cell. */
const play = function* (game, scenario) {
  const { engine, rules, orThrow } = game;
  const random = seeded(5);
  const trodden = new Map();
  const keyOf = ({ to }) => `${to.x},${to.y},${to.z}`;
  for (let table = game.start(scenario), count = 0; count < STEPS;) {
    const [seat] = engine.toAct(table);
    const chart = rules.chart(engine.view(table, seat).board);
    const legal = engine.legal(table, seat);
    const [step] = legal
      .filter(({ type, hero, to }) => type === 'move' && !chart.guard(chart.object(hero), to))
      .flatMap((action) => {
        const [met] = chart.objectsAt(action.to);
        if (!met) return [{ action, rank: (trodden.get(keyOf(action)) ?? 0) + random() }];
        const pickup = met.kind === 'site' && pickupBy(game, table, seat, action, met);
        return pickup ? [{ action, pickup, rank: -1 }] : [];
      })
      .sort((a, b) => a.rank - b.rank);
    if (step) {
      trodden.set(keyOf(step.action), (trodden.get(keyOf(step.action)) ?? 0) + 1);
      const [{ movement }, { props }] = [chart.object(step.action.hero), chart.object(seat)];
      count++;
      yield { action: step.action, pickup: step.pickup, table, seat, movement, resources: props.resources };
    }
    const action = step?.action ?? legal.find(({ type }) => type === 'end-turn') ?? legal[0];
    table = orThrow(engine.act(table, seat, action)).table;
  }
};

/**
 * All that a sequence gives, the second time. The first time nothing is kept, as in a game that is being played. If the
 * first states that V8 sees all survive, it puts every later one straight into its old generation.
 */
const kept = (sequence) => {
  for (const items = sequence(); !items.next().done;);
  return [...sequence()];
};

export const record = (game, scenario) => kept(() => play(game, scenario));

/** The peer knows the classic prices and sight. Under other rules it is held to the same place and resources only. */
const sideOf = (game, steps, take, report) => ({
  run: () => steps.forEach(take),
  answer: () =>
    steps.flatMap((step, index) => {
      if (!step.pickup && index % COMPARED !== 0) return [];
      const { at, resources, ...rest } = report(take(step, index), step);
      return [{ at, resources, ...(game.name === 'classic' && rest) }];
    }),
});

const ourSide = (game, steps) =>
  sideOf(
    game,
    steps,
    ({ table, seat, action }) => game.orThrow(game.engine.act(table, seat, action)).table,
    (table, { seat, action }) => reportOf(game, table, seat, action.hero),
  );

const peerSide = (game, scenario, steps) => {
  const pickups = new Map(steps.flatMap(({ pickup }) => (pickup ? [[pickup.id, pickup]] : [])));
  const { first, step, rest, report } = boardgameOf(game, scenario, pickups);
  const states = kept(function* () {
    let state = first;
    for (const { action, movement, resources } of steps) {
      const before = rest(state, action.hero, {
        movement: game.name === 'classic' ? movement : 1e6,
        resources,
      });
      state = step(before, action.hero, action.to);
      yield before;
    }
  });
  return sideOf(
    game,
    steps,
    ({ action }, index) => step(states[index], action.hero, action.to),
    (state, { action }) => report(state, action.hero),
  );
};

/** A step of the recorded game under some rules, against boardgame.io and, if it is given, the release. */
export const recordedRace = (game, target, release) => {
  const scenario = game.realMap();
  const steps = record(game, scenario);
  const pickups = steps.filter(({ pickup }) => pickup).length;
  if (pickups === 0) throw new Error('The recorded game has no pickup.');

  const finding = race({
    ours: ourSide(game, steps),
    peer: peerSide(game, scenario, steps),
    release: release && ourSide(release, record(release, release.realMap())),
    count: STEPS,
    target,
  });
  return { ...finding, figure: `${finding.figure}, over ${STEPS} steps with ${pickups} pickups` };
};
