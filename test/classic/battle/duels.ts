import { type Bot, type ByName, type Memory, orThrow, rolling, seedDice } from 'tilemarch';
import {
  battleBoard,
  type BattleConfig,
  type BattleGame,
  type BattleResult,
  type BattleRules,
  type Creature,
  resultOf,
  type Side,
  stackOf,
} from 'tilemarch/battle';
import { arrangeBattle, type ClassicBattleRules, type Party } from '../../../src/classic/battle';

const kind = (numbers: number[], ...abilities: string[]): Creature => {
  const [attack, defence, minDamage, maxDamage, health, speed, shots = 0] = numbers;
  return { attack, defence, minDamage, maxDamage, health, speed, shots, abilities } as Creature;
};

/** A roster with every built-in ability. The numbers: attack, defence, damage from and to, health, speed, shots. */
export const ROSTER: ByName<Creature> = {
  levy: kind([4, 4, 1, 3, 9, 4]),
  sprite: kind([3, 2, 1, 3, 4, 8], 'flying', 'no-retaliation'),
  ghoul: kind([5, 5, 2, 3, 16, 4], 'undead'),
  slinger: kind([5, 3, 2, 3, 11, 4, 10], 'shooter'),
  hound: kind([8, 5, 2, 4, 12, 7], 'two-hex', 'double-attack'),
  ranger: kind([9, 5, 3, 5, 16, 6, 20], 'shooter', 'double-shot'),
  sniper: kind([11, 8, 6, 9, 18, 7, 16], 'shooter', 'no-range-penalty'),
  gryphon: kind([8, 9, 3, 6, 26, 7], 'flying', 'two-hex', 'two-retaliations'),
  golem: kind([8, 11, 4, 6, 34, 3], 'non-living'),
  guard: kind([11, 12, 6, 9, 36, 5], 'unlimited-retaliations'),
  mage: kind([12, 8, 8, 11, 28, 5, 12], 'shooter', 'no-melee-penalty'),
  lancer: kind([15, 14, 15, 24, 95, 8], 'two-hex'),
  wyrm: kind([19, 19, 35, 50, 190, 11], 'flying', 'two-hex'),
};

/** An army of three to seven troops of about equal worth, drawn from a seed. */
export const armyOf = (seed: number, size = 1): Party['army'] =>
  rolling(seedDice(seed, 'army'), (roll) =>
    Array.from({ length: roll.between(3, 7) }, () => {
      const [creature, { maxDamage, health, attack }] = roll.pick(Object.entries(ROSTER))!;
      const worth = Math.sqrt(maxDamage * health) * (1 + attack / 20);
      return { creature, count: Math.ceil((size * roll.between(200, 500)) / worth) };
    }),
  )[0];

/** A battle on a field with obstacles, which nobody may leave. Each side's seat is its name, unless it is neutral. */
export const duel = (
  rules: ClassicBattleRules,
  seed: number,
  armies: Record<Side, Party['army']> = { attacker: armyOf(seed), defender: armyOf(seed) },
  neutral?: Side,
): BattleConfig => {
  const party = (side: Side): Party => ({
    seat: side === neutral ? null : side,
    army: armies[side],
    modifiers: [],
    formation: 'loose',
    mayRetreat: false,
  });
  return arrangeBattle(rules, {
    attacker: party('attacker'),
    defender: party('defender'),
    creatures: ROSTER,
    natives: [],
    place: String(seed),
    obstacles: true,
  });
};

/** Lets bots play a battle to its end. It throws if one of them is refused. */
export const fight = (
  rules: BattleRules,
  config: BattleConfig,
  seed: number,
  bots: ByName<Bot<BattleGame>>,
): BattleResult => {
  const board = battleBoard(rules);
  let { state } = board.setup(config, seedDice(seed, 'battle'));
  let memory: Memory = { dice: seedDice(seed, 'bots') };
  for (let [seat] = board.toAct(state); seat !== undefined; [seat] = board.toAct(state)) {
    const decision = bots[seat]!(board.view(state, seat), memory);
    memory = decision.memory;
    state = orThrow(board.act(state, seat, decision.action)).state;
  }
  return resultOf(state)!;
};

/** How many of some battles of equal armies a bot wins. Each is played twice, with the sides swapped. */
export const wins = (
  rules: ClassicBattleRules,
  bot: Bot<BattleGame>,
  rival: Bot<BattleGame>,
  battles: number,
  firstSeed = 0,
): number => {
  let won = 0;
  for (let seed = firstSeed; seed < firstSeed + battles / 2; seed++) {
    const config = duel(rules, seed);
    if (fight(rules, config, seed, { attacker: bot, defender: rival }).winner === 'attacker') won++;
    if (fight(rules, config, seed, { attacker: rival, defender: bot }).winner === 'defender') won++;
  }
  return won;
};

/** Plays a seat as a neutral army would be played. */
export const instinctBot =
  (rules: BattleRules): Bot<BattleGame> =>
  (view, memory) => ({ action: rules.instinct(rules, view, stackOf(view, view.active)!), memory });
