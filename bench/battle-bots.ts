// Win rates of the battle bots, and what a decision costs. Usage: npx tsx bench/battle-bots.ts [BATTLES]
import { type Bot, randomBot } from 'tilemarch';
import { battleBoard, type BattleGame } from 'tilemarch/battle';
import { battleBot, classicBattle } from 'tilemarch/classic';
import { armyOf, duel, fight, instinctBot, wins } from '../test/classic/battle/duels';

const battles = Number(process.argv[2] ?? 200);
if (!Number.isInteger(battles / 2) || battles <= 0) {
  console.error('The number of battles must be even and positive, since each is played from both sides.');
  process.exit(2);
}

const rules = classicBattle();
const bots = {
  random: randomBot(battleBoard(rules)),
  instinct: instinctBot(rules),
  normal: battleBot(rules, 'normal'),
  hard: battleBot(rules, 'hard'),
};
type Name = keyof typeof bots;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Battles of equal armies. The run fails if the first bot wins less than its target share. */
const match = (name: Name, rival: Name, target = 0): void => {
  let decisions = 0;
  let spent = 0;
  const timed: Bot<BattleGame> = (view, memory) => {
    const start = performance.now();
    const decision = bots[name](view, memory);
    spent += performance.now() - start;
    decisions++;
    return decision;
  };
  const share = wins(rules, timed, bots[rival], battles) / battles;
  console.log(
    `${name} beats ${rival} in ${percent(share)}, at ${(spent / decisions).toFixed(2)} ms a decision`,
  );
  if (share < target) process.exitCode = 1;
};

/** Battles against a neutral army of half the size. */
const raid = (name: Name): void => {
  let lost = 0;
  for (let seed = 0; seed < battles; seed++) {
    const attacker = armyOf(seed, 2);
    const config = duel(rules, seed, { attacker, defender: armyOf(seed) }, 'defender');
    const { survivors } = fight(rules, config, seed, { attacker: bots[name] });
    for (const [slot, { count }] of attacker.entries())
      lost += (1 - (survivors.attacker[slot] ?? 0) / count) / attacker.length;
  }
  console.log(`${name} loses ${percent(lost / battles)} of its army to neutrals of half its size`);
};

match('normal', 'random', 0.95);
match('normal', 'instinct');
match('hard', 'normal', 0.6);
raid('instinct');
raid('normal');
