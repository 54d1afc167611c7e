import {
  type BattleActionType,
  type BattlePack,
  type Moment,
  onBattle,
  type PackEffect,
  resultHook,
  statOf,
  statsOf,
  totalHealth,
  type TriggerContext,
} from '../../../battle';
import { boosted } from '../combat/damage';
import { scaled } from '../queries';
import { CASTER_STATS, MAGIC_STATS } from '../stats';
import { isImmune } from './amounts';
import { bodyStatuses, cloneFollows, lastingResult } from './bodies';
import { scorch, spellOnStack } from './cast';
import { type BattleCast, castAction, openingCasts } from './hero';
import { obstacleRules, obstacles, trapSprung } from './obstacles';
import { caster, manaChanged, sideRecord, spellCast, spellNamed, spellResisted, spellRows } from './state';
import { statusTriggers } from './statuses';

/** A fire shield returns a share of what a melee blow came to before any reduction, as its side's fire spell. */
const fireShield = (
  { attack, before, manner, splash }: Extract<Moment, { type: 'hit' }>,
  context: TriggerContext,
): PackEffect[] => {
  const { rules, battle, subject: stack } = context;
  const percent = manner === 'shot' || splash ? 0 : statOf(attack.target, 'fire-shield');
  if (percent <= 0) return [];

  const spell = spellNamed(battle, 'fire-shield');
  if (!stack || !spell || isImmune(statsOf(rules, battle, stack), spell)) return [];

  const blow = Math.min(boosted(attack, attack.base ?? 0), totalHealth(before, attack.target.health));
  return [
    scorch(context, { spell, side: before.side, mastery: 0, power: 0 }, stack, scaled(blow, percent, 100)),
  ];
};

/**
 * What the pack `heroes3-magic` adds to battles.
 *
 * @category Battle
 */
export interface MagicRules extends BattlePack {
  /** The hero's cast. */
  readonly actions: ReadonlyArray<BattleActionType<BattleCast>>;
  /** What is told of magic. */
  readonly events: ReadonlyArray<
    typeof spellCast | typeof spellResisted | typeof manaChanged | typeof trapSprung
  >;
}

/** Heroes' spells. */
export const magicRules = (): MagicRules => {
  const { hooks, triggers } = obstacleRules();
  return {
    stats: MAGIC_STATS,
    secretStats: CASTER_STATS,
    components: [caster, spellRows, sideRecord, obstacles],
    actions: [castAction()],
    effects: [spellOnStack],
    events: [spellCast, spellResisted, manaChanged, trapSprung],
    statuses: bodyStatuses(),
    hooks: [...hooks, resultHook.handle(lastingResult)],
    triggers: [
      ...triggers,
      ...statusTriggers(),
      onBattle('hit', fireShield, { priority: 20 }),
      onBattle('died', cloneFollows),
      onBattle(
        'turn-began',
        (_moment, context) => (context.subject ? openingCasts(context, context.subject.side) : []),
        { priority: -10 },
      ),
    ],
  };
};
