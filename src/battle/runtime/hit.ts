import type { Mutable } from '../../base/mutable';
import type { Attack } from '../combat/ability';
import { attackOf, damageOf, reactToHit } from '../combat/combat';
import type { Hit } from '../combat/event';
import { wound } from '../effects/health';
import { living, note, whole } from '../effects/play';
import { type AboutBlow, ask, attackHook, attackTargetsHook, damageHook } from '../packs/hooks';
import type { BattleContext, PackRuntime, Play } from '../rules';
import { edit } from '../state/mutable';
import { commanderOf, type Stack } from '../state/stack';
import { statOf } from '../state/stat';
import { statsOf } from '../state/stats';
import { afterWound } from './deaths';
import { engaged } from './stats';
import { announce, settle } from './triggers';

// Objects are written out in full here, since in Node 20 a spread that adds a key takes longer than the blow itself.

/** One blow against one stack, through the packs' hooks. */
const land = (
  play: Play,
  about: () => BattleContext & AboutBlow,
  lucky: boolean,
  walked: number,
  splash: boolean,
): Hit => {
  const { rules } = play;
  const blow = about();
  const { stack, target, manner } = blow;
  const { side, count, distance, striker, target: foe } = attackOf(play, stack, target, manner, lucky);
  const plain: Attack = {
    manner,
    side,
    count,
    distance,
    lucky,
    striker,
    target: foe,
    walked,
    base: undefined,
  };
  const attack = ask(attackHook, engaged(plain), blow);

  const rolled = rules.rollDamage(damageOf(rules, attack), attack, play.roll);
  const isAsked = rules.parts?.handlers.has(damageHook.name);
  const { damage, kills } = wound(
    play,
    target,
    isAsked ? ask(damageHook, rolled, Object.assign(about(), { attack })) : rolled,
  );
  const event: Mutable<Hit> = {
    type: 'hit',
    stack: stack.id,
    target: target.id,
    manner,
    lucky,
    damage,
    kills,
  };
  if (splash) event.splash = splash;
  play.events.push(event);
  note(play, Object.assign({ attack, before: target }, event));
  afterWound(play, target);
  return event;
};

/** Deals one blow, if both stacks are still alive. Luck counts only against the stack that it is aimed at. */
export const hitWithPacks: PackRuntime['hit'] = (play, before, strikerId, targetId, manner, walked) => {
  const { rules, battle } = play;
  if (play.listeners?.has('before-hit') && living(play, strikerId) && living(play, targetId))
    announce(play, { type: 'before-hit', stack: strikerId, target: targetId, manner });
  const stack = living(play, strikerId);
  const target = living(play, targetId);
  if (!stack || !target || battle.result) return;

  const stats = statsOf(rules, battle, stack);
  const roll = play.rollOf(commanderOf(stack));
  const against = (victim: Stack) => () => ({ rules, battle, stack, target: victim, manner, before, roll });
  const lucky = rules.rollLuck(stats.luck, roll);
  const others = ask(attackTargetsHook, [], against(target)());
  if (manner === 'shot')
    edit(battle, stack).shots = whole(stack.shots - whole(statOf(stats, 'shot-cost', 1)));
  if (manner === 'retaliation') edit(battle, stack).retaliated++;

  const event = land(play, against(target), lucky, walked, false);
  for (const id of others) {
    const other = living(play, id);
    if (other) land(play, against(other), false, walked, true);
  }
  reactToHit(play, stack, target, event);
  settle(play);
};
