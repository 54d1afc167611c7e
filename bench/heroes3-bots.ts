// Measures heroes3Bot: npx tsx bench/heroes3-bots.ts [--games N] [--data DIR] [strength] [community] [cost]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Bot, createEngine, type Engine, type Game, orThrow, playBots } from 'tilemarch';
import { classic, classicBot } from 'tilemarch/classic';
import { generateMap, templates } from 'tilemarch/generate';
import { readH3m } from 'tilemarch/h3m';
import { heroes3, heroes3Bot } from 'tilemarch/heroes3';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '100' },
    data: { type: 'string', default: '../shared/data' },
  },
});
const games = Number(values.games);
const engine = createEngine(heroes3);
const [normal, hard] = [heroes3Bot('normal'), heroes3Bot('hard')];

/** Plays under fog for so many days at most, and counts turns and processor time. A refused action throws. */
const play = <G extends Game>(
  played: Engine<G>,
  scenario: unknown,
  options: { readonly seed: number; readonly days: number; readonly botOf: (seat: number) => Bot<G> },
) => {
  let table = orThrow(played.start(scenario, { seed: options.seed }));
  const seats = played.seats(table);
  const bots = Object.fromEntries(seats.map((seat, index) => [seat, options.botOf(index)]));
  const start = process.cpuUsage();
  let [turns, day] = [0, 1];
  for (const step of playBots(played, table, bots)) {
    table = step.table;
    turns += Number(step.action.type === 'end-turn');
    day += step.events.filter(({ type }) => type === 'day-started').length;
    if (day > options.days) break;
  }
  const outcome = played.outcome(table);
  const winners = outcome._tag === 'Some' ? outcome.value.winners : null;
  return { seats, day, winners, msPerTurn: process.cpuUsage(start).user / 1000 / turns };
};

/** Each seed's mirrored map is played from both sides. */
const strength = (): void => {
  const tally = { hard: 0, normal: 0, neither: 0 };
  for (let game = 0; game < games; game++) {
    const [seed, side] = [1 + Math.floor(game / 2), game % 2];
    const { scenario } = orThrow(generateMap(heroes3, templates.rivals, { seed, mirrored: true }));
    const botOf = (seat: number) => (seat === side ? hard : normal);
    const { seats, winners, day } = play(engine, scenario, { seed, days: 365, botOf });
    const winner = !winners?.length ? 'neither' : winners.includes(seats[side] ?? '') ? 'hard' : 'normal';
    tally[winner]++;
    console.log(`seed ${seed}, hard moves ${side === 0 ? 'first' : 'second'}: ${winner} wins on day ${day}`);
  }
  console.log(`hard wins ${tally.hard} of ${games}, normal ${tally.normal}, and neither ${tally.neither}`);
};

/** The two-player community maps that are won by conquest alone, the smallest first. */
const community = (): void => {
  const folder = join(values.data, 'community-maps');
  const maps = readdirSync(folder)
    .filter((file) => file.endsWith('.h3m'))
    .map((file) => ({ file, ...orThrow(readH3m(readFileSync(join(folder, file)), { rules: 'heroes3' })) }))
    .filter(({ scenario }) => scenario.players?.length === 2 && !scenario.victory?.length)
    .sort((a, b) => a.sourceObjects - b.sourceObjects);
  const ended = maps.slice(0, games).filter(({ file, scenario }) => {
    const { winners, day } = play(engine, scenario, { seed: 1, days: 365, botOf: () => normal });
    console.log(`${file}: ${winners ? `ends on day ${day}` : 'does not end'}`);
    return winners !== null;
  });
  console.log(
    `${ended.length} of ${Math.min(games, maps.length)} end within 365 days, of ${maps.length} maps`,
  );
};

/** A turn of the normal bot on heroes3 against one of the classic bot on classic, engine included. */
const cost = (): void => {
  const folder = join(values.data, 'h3m/homm3-parser');
  for (const file of readdirSync(folder).filter((name) => /^random-.*\.h3m$/.test(name))) {
    const read = (rules: 'classic' | 'heroes3') =>
      orThrow(readH3m(readFileSync(join(folder, file)), { rules })).scenario;
    const bot = classicBot();
    const before = play(createEngine(classic), read('classic'), {
      seed: 1,
      days: 14,
      botOf: () => bot,
    }).msPerTurn;
    const after = play(engine, read('heroes3'), { seed: 1, days: 14, botOf: () => normal }).msPerTurn;
    console.log(
      `${file}: ${after.toFixed(0)} ms a turn, ${(after / before).toFixed(1)} times the classic bot's`,
    );
  }
};

for (const [name, measure] of Object.entries({ strength, community, cost }))
  if (positionals.length === 0 || positionals.includes(name)) measure();
