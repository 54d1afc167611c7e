import { createEngine, isLeft, orThrow } from 'tilemarch';
import { battleBot, classic } from 'tilemarch/classic';

const LEGEND = {
  '.': { terrain: 'grass' },
  ',': { terrain: 'swamp' },
  '=': { terrain: 'swamp', road: 'cobblestone' },
  '#': { terrain: 'grass', obstacle: true },
  '~': { terrain: 'water' },
};

export const troop = (count, creature = 'spearman') => ({ creature, count });

const hero = (id, owner, count) => ({ kind: 'hero', id, owner, faction: 'vale', army: [troop(count)] });

/** What a letter of a sketch stands for, unless the test says otherwise. It stands on grass, or `on` another sign. */
const CAST = {
  R: hero('R', 'red', 100),
  r: hero('r', 'red', 5),
  B: hero('B', 'blue', 5),
  T: hero('T', 'tan', 5),
  H: {
    kind: 'town',
    id: 'H',
    owner: 'red',
    faction: 'vale',
    buildings: ['village-hall', 'tavern', 'fort', 'dwelling-1'],
  },
  K: { kind: 'town', id: 'K', owner: 'blue', faction: 'barrow', buildings: ['village-hall', 'dwelling-1'] },
  $: { kind: 'pile', resource: 'gold', amount: 500 },
  m: { kind: 'monster', creature: 'wolf', count: 2 },
  M: { kind: 'mine', resource: 'ore' },
  G: { kind: 'gate' },
  O: { kind: 'monolith', colour: 'blue' },
  b: { kind: 'boat', on: '~' },
};

export const at = (x, y, z = 0) => ({ x, y, z });

/** A scenario from a drawing, in which a blank line starts the next level. */
export const scenarioOf = (drawing, { cast = {}, teams = {}, ...rest } = {}) => {
  const objects = [];
  const place = (sign, x, y, z) => {
    const things = [cast[sign] ?? CAST[sign] ?? []].flat();
    for (const { on, ...thing } of things) objects.push({ ...thing, at: at(x, y, z) });
    return things.length === 0 ? sign : (things[0].on ?? '.');
  };
  const levels = drawing
    .trim()
    .split(/\n\s*\n/)
    .map((level, z) =>
      level.split('\n').map((row, y) =>
        row
          .trim()
          .split(' ')
          .map((sign, x) => place(sign, x, y, z))
          .join(''),
      ),
    );
  const names = ['red', 'blue', 'tan'].filter((name) => objects.some(({ owner }) => owner === name));
  const players = names.map((name) => ({ name, team: teams[name] ?? name, human: name === 'red' }));
  return { legend: LEGEND, levels, players, objects, ...rest };
};

export const like = (sign, changes) => ({ ...CAST[sign], ...changes });

const cell = ({ x, y, z }) => (z === 0 ? `${x},${y}` : `${x},${y},${z}`);

const lineOf = (event) => {
  switch (event.type) {
    case 'moved':
      return `${event.object} moves to ${cell(event.to)}`;
    case 'changed':
      return `${event.object} ${event.property} ${event.amount > 0 ? '+' : ''}${event.amount}`;
    case 'captured':
      return `${event.owner ?? 'nobody'} owns ${event.object}`;
    case 'erased':
      return `${event.object} is gone`;
    case 'battle-started':
      return `${event.attacker} attacks ${event.defender}`;
    case 'battle-ended':
      return `the ${event.winner} wins`;
    case 'message':
      return event.text;
    case 'eliminated':
      return `${event.player} is out: ${event.reason}`;
    case 'ended':
      return `${event.outcome.winners.join(' and ') || 'nobody'} won: ${event.outcome.reason}`;
    default:
      return [];
  }
};

/** A game to play in a test. Each action gives what happened, in lines. `between` may replace the table after each. */
export const sketch = (
  drawing,
  { fog = false, seed = 1, rules = classic, between = (table) => table, ...options } = {},
) => {
  const engine = createEngine(rules);
  const fighter = battleBot(rules.rules.war.battle, 'normal');
  const game = {
    engine,
    table: orThrow(engine.start(scenarioOf(drawing, options), { seed, fog })),
    step: null,
    seat: () => engine.toAct(game.table)[0],
    view: (seat = 'red') => engine.view(game.table, seat).board,
    chart: (seat = 'red') => rules.chart(game.view(seat)),
    object: (id, seat = 'red') => game.chart(seat).object(id),
    outcome: () => engine.view(game.table, 'red').outcome,
    refusal: (action, seat = game.seat()) => {
      const result = engine.act(game.table, seat, action);
      return isLeft(result) ? result.left.code : null;
    },
    act: (action) => {
      game.step = orThrow(engine.act(game.table, game.seat(), action));
      game.table = between(game.step.table);
      return game.step.events.flatMap(lineOf);
    },
    move: (id, x, y, z = 0) => game.act({ type: 'move', hero: id, to: at(x, y, z) }),
    /** Plays the battle out, and gives all but the lines about casualties and learning. */
    fight: () => {
      const lines = [];
      while (game.seat() && game.view(game.seat()).battle)
        lines.push(...game.act(fighter(game.view(game.seat()).battle, { dice: [1, 2, 3, 4] }).action));
      return lines.filter((line) => !/ (army\.|experience|level|skills\.)/.test(line));
    },
    endTurn: () => game.act({ type: 'end-turn' }),
    until: (day) => {
      const lines = [];
      while (game.seat() && game.view().day < day) lines.push(...game.endTurn());
      return lines;
    },
  };
  return game;
};
