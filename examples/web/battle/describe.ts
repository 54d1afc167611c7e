import { isLeft } from 'tilemarch';
import {
  type BattleView,
  explainStack,
  previewAction,
  previewAttack,
  type Stack,
  stackOf,
  statsOf,
} from 'tilemarch/battle';
import type { Action } from '../game/rules';
import type { Session } from '../game/session';
import { t } from '../text/language';
import { range } from '../text/numbers';
import type { Basic } from './intent';

const EXPLAINED = ['attack', 'defence', 'speed', 'morale', 'luck'];

/** A stack's name, then its numbers as they stand, and what has changed them. */
export const describeStack = ({ rules, words }: Session, battle: BattleView, stack: Stack): string[] => {
  const { attack, defence, speed, creature, shoots } = statsOf(rules.battle, battle, stack);
  const spells = (stack.statuses ?? []).filter(({ modifiers = [] }) => modifiers.length > 0);
  return [
    words.troop(stack),
    t.stats(attack, defence, speed),
    t.damageAndHealth(
      range({ min: creature.minDamage, max: creature.maxDamage }),
      stack.health,
      creature.health,
    ),
    ...EXPLAINED.map((stat) => explainStack(rules.battle, battle, stack, stat))
      .filter(({ parts }) => parts.length > 0)
      .map(
        (explanation) => `${words.name('stat', explanation.stat)}: ${words.terms(explanation).join(', ')}`,
      ),
    ...(shoots ? [t.shotsLeft(stack.shots)] : []),
    ...(spells.length > 0 ? [spells.map(({ name }) => words.name('status', name)).join(', ')] : []),
  ];
};

/** What a strike or a shot would deal and take. */
export const describeAttack = (
  { rules, words }: Session,
  battle: BattleView,
  attack: Extract<Basic, { target: string }>,
): string[] => {
  const [preview, target] = [previewAttack(rules.battle, battle, attack), stackOf(battle, attack.target)];
  if (isLeft(preview) || target === undefined) return [];

  const { damage, kills, damageTaken, losses } = preview.right;
  return [
    (attack.type === 'shoot' ? t.shoot : t.strike)(words.troop(target)),
    t.deals(range(damage), range(kills)),
    damageTaken.max > 0 ? t.takes(range(damageTaken), range(losses)) : t.noRetaliation,
  ];
};

/** What any other action, such as a spell, would do to each stack. */
export const describeAction = ({ rules, words }: Session, battle: BattleView, action: Action): string[] => {
  const preview = previewAction(rules.battle, battle, action);
  if (isLeft(preview)) return [words.say(preview.left)];

  return preview.right.flatMap(({ stack: id, damage, kills, health }) => {
    const stack = stackOf(battle, id);
    const toll = damage.max > 0 ? t.deals(range(damage), range(kills)) : t.heals(range(health));
    return stack ? `${words.troop(stack)}: ${toll}` : [];
  });
};
