import { orThrow, rolling, seedDice } from 'tilemarch';
import { resultOf } from 'tilemarch/battle';
import { battleBot } from 'tilemarch/classic';
import { arrangeHeroes3, CREATURES, FACTIONS, heroModifiers, RANKS, SPELLS } from 'tilemarch/heroes3';
import { board, rules } from './fight';
import { BATTLE_SPELLS } from './random';

/** Plays a battle between bots, and gives its result with the types of the actions taken. A refusal throws. */
export const playOut = (config, seed, strength: 'normal' | 'hard' = 'normal') => {
  const bot = battleBot(rules, strength);
  const taken = new Set<string>();
  let { state } = board.setup(config, seedDice(seed, 'battle'));
  let memory = { dice: seedDice(seed, 'bot') };
  for (let seat = board.toAct(state)[0]; seat !== undefined; seat = board.toAct(state)[0]) {
    const decision = bot(board.view(state, seat), memory);
    taken.add(decision.action.type);
    ({ memory } = decision);
    ({ state } = orThrow(board.act(state, seat, decision.action)));
  }
  return { winner: resultOf(state)!.winner, taken };
};

/**
 * Whether a side that casts beats an equal one that never does. Both have two weeks' growth of one faction and a hero of
 * power 5 with 50 mana and one school, and the caster a mage guild's spells up to level 3. Seeds take turns at attacking.
 */
export const casterWins = (seed: number) => {
  const [side] = rolling(seedDice(seed >> 1, 'duel'), (roll) => {
    const { tiers } = FACTIONS[roll.pick(Object.keys(FACTIONS))!]!;
    const ofLevel = (level) => BATTLE_SPELLS.filter((name) => SPELLS[name]!.level === level);
    const skills = { [`${roll.pick(['air', 'earth', 'fire', 'water'])}-magic`]: roll.pick(RANKS)! };
    return {
      army: tiers.map(([creature]) => ({ creature: creature!, count: 2 * CREATURES[creature!]!.growth })),
      modifiers: heroModifiers({ attack: 3, defence: 3, power: 5, skills }),
      hero: {
        mana: 50,
        spells: [5, 4, 3].flatMap((count, at) =>
          Array.from({ length: count }, () => roll.pick(ofLevel(at + 1))!),
        ),
      },
    };
  });
  const caster = seed % 2 === 0 ? 'attacker' : 'defender';
  const of = (name, seat) => ({ ...side, seat, ...(name !== caster && { hero: {} }) });
  return (
    playOut(
      arrangeHeroes3({
        attacker: of('attacker', 'red'),
        defender: of('defender', 'blue'),
        place: String(seed >> 1),
      }),
      seed,
    ).winner === caster
  );
};
