import type { Status } from '../../rules/status';
import { put } from '../../tile';
import type { EffectOf } from '../effects/effect';
import { heal } from '../effects/health';
import { emit, whole } from '../effects/play';
import { fitting, stageOf } from '../field/body';
import type { Play } from '../rules';
import { stackOf } from '../state/battle';
import { replace, without } from '../state/mutable';
import type { Stack } from '../state/stack';
import { refreshAuras } from './auras';
import { bearing, changeStatuses } from './statuses';

const endsWithWound = ({ until }: Status): boolean => until === 'attacked';

/** What follows from a wound: a death, or the end of statuses that last until then. */
export const afterWound = (play: Play, { id }: Stack): void => {
  const stack = stackOf(play.battle, id);
  if (stack?.count === 0) play.pending.push({ type: 'died', stack: id });
  else if (stack?.statuses?.some(endsWithWound)) changeStatuses(play, stack, endsWithWound);
};

/** Clears a dead stack's statuses, but for those that last for ever, and takes its auras away. */
export const bury = ({ rules, battle }: Play, stack: Stack): void => {
  if (stack.count === 0 && stack.statuses)
    replace(
      battle,
      bearing(
        rules,
        battle,
        stack,
        stack.statuses.filter(({ until }) => until === 'never'),
      ),
    );
  refreshAuras(rules, battle);
};

/** Brings a corpse back to life, if its cells are free. */
export const raiseCorpse = (play: Play, stack: Stack, effect: EffectOf<'heal'>, ability: string): void => {
  const { rules, battle } = play;
  const { corpse, id } = stack;
  if (!corpse || !effect.revive || whole(effect.amount) === 0 || !fitting(rules, battle, stack)(corpse))
    return;

  replace(battle, without(stack, 'corpse'));
  const cure = heal(play, { ...stack, at: corpse }, effect);
  put(stageOf(rules), battle, id, corpse);
  refreshAuras(rules, battle);
  emit(play, { type: 'healed', stack: id, ability, ...cure });
};
