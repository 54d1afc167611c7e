import type { Position } from '../../grid';
import { type Fighter, stepsTo } from '../../classic/battle/blows';
import { gunsOf, type Gun, type Survey, threatsOf } from './survey';
import { WEIGHTS } from './weights';
import { worthOfDamage } from './worth';

/** What places are worth to the active stack. */
export interface Footing {
  /** What our shooters deal in a round, less what theirs do. */
  readonly firepower: number;
  /** The worth of ending the turn at a place, perhaps having killed some share of a victim. */
  readonly worthOf: (at: Position, victim?: Fighter, killed?: number) => number;
}

const fireOf = (guns: ReadonlyArray<Gun>): number => guns.reduce((sum, { fire }) => sum + fire, 0);

/** A place is good if it is out of the enemy's reach, blocks its shooters or screens our own. */
export const footingOf = (survey: Survey): Footing => {
  const { battle, self, friends, enemies } = survey;
  const theirs = gunsOf(survey, enemies, [self, ...friends]);
  const ours = gunsOf(survey, friends, enemies);
  const wards = theirs.length < enemies.length ? ours : [];
  const threats = threatsOf(survey, theirs);
  const everything = worthOfDamage(self, self.health);
  const tail = (self.body[1]?.x ?? self.at.x) - self.at.x;

  const worthOf: Footing['worthOf'] = (at, victim, killed = 0) => {
    const rear = tail === 0 ? null : { x: at.x + tail, y: at.y, z: at.z };
    const isBeside = (other: Fighter): boolean =>
      Math.abs(at.y - other.at.y) <= 1 &&
      (stepsTo(battle, at, other) === 1 || (rear !== null && stepsTo(battle, rear, other) === 1));

    let danger = 0;
    for (const { enemy, threatens, harm } of threats)
      if (threatens(at) || (rear !== null && threatens(rear)))
        danger += enemy === victim ? harm * (1 - killed) : harm;

    let worth = -WEIGHTS.danger * Math.min(danger, everything);
    for (const { shooter, fire } of theirs)
      if (isBeside(shooter)) worth += WEIGHTS.block * fire * (shooter === victim ? 1 - killed : 1);
    for (const { shooter, fire } of wards) if (isBeside(shooter)) worth += WEIGHTS.guard * fire;
    return worth;
  };
  return { firepower: fireOf(ours) - fireOf(theirs), worthOf };
};
