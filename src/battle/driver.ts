import { emit } from './effects/play';
import type { BattleRules, Driver } from './rules';
import { load, save } from './save';
import { startOf } from './state/deploy';
import { draftOf } from './state/mutable';
import { carryOut, followInstinct, perform } from './turn/act';
import { legal } from './turn/legal';
import { passTurn } from './turn/turns';

/** How a battle runs under rules with no pack. */
const PLAIN: Driver = {
  start: startOf,
  begin: (play) => {
    emit(play, { type: 'round-began', round: play.battle.round });
    passTurn(play);
  },
  carryOut,
  perform,
  playAutomatic: followInstinct,
  view: (_rules, battle, side) => {
    const { config, tiles, stacks, round, active, fewest, quietRounds, result } = battle;
    return { config, tiles, stacks, round, active, fewest, quietRounds, result, side };
  },
  sample: (_rules, view) => draftOf(view),
  legal,
  save,
  load,
};

/** How a battle runs under some rules. */
export const driverOf = (rules: BattleRules): Driver => rules.runtime ?? PLAIN;
