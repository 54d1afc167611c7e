import { named } from '../../base/json';
import { quote } from '../../codec/codec';
import { seatsOf } from '../config';
import type { EffectOf, PackEffect } from '../effects/effect';
import { emit, finish, note } from '../effects/play';
import { affect } from '../effects/react';
import type { Play } from '../rules';
import { stackOf } from '../state/battle';
import { edit } from '../state/mutable';
import type { Stack } from '../state/stack';
import { fitHealth } from './auras';
import { raiseCorpse } from './deaths';
import { move, remove, setCell, summon } from './placing';
import { addStatus, changeStatuses } from './statuses';

/** The error of a pack that uses a part which no pack of these rules lists. */
export const unlisted = (sort: string, name: string): Error =>
  new Error(`No pack of these rules lists the battle ${sort} ${quote(name)}.`);

const applyTo = (
  play: Play,
  stack: Stack,
  effect: Extract<PackEffect, { readonly stack: string }>,
  source: string,
): void => {
  const { rules, battle } = play;
  const { id } = stack;
  if (effect.type === 'remove') remove(play, stack);
  else if (stack.count === 0) {
    if (effect.type === 'heal') raiseCorpse(play, stack, effect, effect.source ?? source);
  } else if (effect.type === 'hurt' || effect.type === 'heal' || effect.type === 'charm') {
    affect(play, stack, effect, effect.source ?? source);
    if (effect.type === 'charm') fitHealth(rules, battle, stackOf(battle, id) ?? stack);
  } else if (effect.type === 'move') move(play, stack, effect.to);
  else if (effect.type === 'add-status') addStatus(play, stack, effect.status);
  else if (effect.type === 'remove-status') {
    const { names, polarity } = effect;
    const sortOf = (name: string): unknown => named(rules.parts?.statuses ?? {}, name)?.polarity;
    changeStatuses(
      play,
      stack,
      ({ name }) => (names?.includes(name) ?? true) && (!polarity || sortOf(name) === polarity),
    );
  } else if (!stack.done) {
    edit(battle, stack).done = true;
    emit(play, { type: 'skipped', stack: id });
    note(play, { type: 'turn-ended', stack: id });
  }
};

/** Makes the change that an effect asks for. Triggers have yet to answer it. */
export const apply = (play: Play, effect: Exclude<PackEffect, EffectOf<'custom'>>, source: string): void => {
  const { rules, battle } = play;
  if ('stack' in effect) {
    const stack = stackOf(battle, effect.stack);
    if (stack) applyTo(play, stack, effect, source);
  } else if (effect.type === 'summon') summon(play, effect);
  else if (effect.type === 'set-cell') setCell(play, effect);
  else if (effect.type === 'halt') play.halted = true;
  else if (effect.type === 'end-battle') finish(play, effect.winner, effect.retreated);
  else if (effect.type === 'set-component') {
    const { holder, name, props } = effect;
    if (!rules.parts?.components.has(name)) throw unlisted('component', name);
    battle.components = { ...battle.components, [holder]: { ...battle.components?.[holder], [name]: props } };
    play.listeners = rules.parts.listeners(battle.components);
  } else {
    const { event, sides } = effect;
    if (!rules.parts?.events.has(event.type)) throw unlisted('event', event.type);
    play.events.push(
      sides === 'all' ? event : Object.assign({}, event, { audience: seatsOf(battle.config, sides) }),
    );
    note(play, event);
  }
};
