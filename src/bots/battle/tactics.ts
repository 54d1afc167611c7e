import { type BattleAction, canShoot, canTarget, type Movement, movementOf } from '../../battle';
import type { Position } from '../../grid';
import { bestOf, type Fighter, marchOf, stepsTo } from '../../classic/battle/blows';
import { type Footing, footingOf } from './footing';
import { type Survey, tradeOf, worthOfShot } from './survey';
import { WEIGHTS } from './weights';
import { isArmed } from './worth';

/** An action, and what it seems to be worth. */
interface Choice {
  readonly action: BattleAction;
  readonly score: number;
}

const WAIT: BattleAction = { type: 'wait' };

/** Rounds without a death after which a side stops holding its ground. */
const PATIENCE = 2;

const priorityOf = (enemy: Fighter): number =>
  (enemy.stack.done ? 1 : WEIGHTS.unspent) * (isArmed(enemy) ? WEIGHTS.shooter : 1);

const ranked = (choices: Choice[]): BattleAction[] =>
  choices.sort((a, b) => b.score - a.score).map(({ action }) => action);

const shots = (survey: Survey): Choice[] =>
  survey.enemies.map((enemy) => ({
    action: { type: 'shoot', target: enemy.stack.id },
    score: priorityOf(enemy) * worthOfShot(survey, survey.self, enemy),
  }));

/** A shooter waits if the enemy, which can neither shoot nor reach it this round, must come into better range. */
const shouldHoldFire = (survey: Survey): boolean => {
  const { battle, self, enemies } = survey;
  return enemies.every((enemy) => {
    if (stepsTo(battle, self.at, enemy) <= enemy.stats.speed + 2) return false;
    return enemy.stack.done || !isArmed(enemy);
  });
};

/** For each enemy in reach, a strike from the best place. */
const strikes = (survey: Survey, { strikeFrom }: Movement, { worthOf }: Footing): Choice[] => {
  const { rules, battle, self, friends } = survey;
  const choices: Choice[] = [];
  for (const enemy of survey.enemies) {
    const places = canTarget(rules, battle, self.stack, enemy.stack, 'strike') ? strikeFrom(enemy.stack) : [];
    if (places.length === 0) continue;

    const { dealt, gain, loss } = tradeOf(survey, self, enemy);
    const worth = (at: Position): number => worthOf(at, enemy, Math.min(1, dealt / enemy.health));
    const from = bestOf(places, worth) ?? self.at;
    const blocks = friends.some(
      (one) => isArmed(one) && one.body.some((at) => stepsTo(battle, at, enemy) === 1),
    );
    const trade =
      gain * priorityOf(enemy) * (blocks ? WEIGHTS.rescue : 1) -
      (loss * WEIGHTS.loss) / (1 + battle.quietRounds);
    choices.push({ action: { type: 'strike', target: enemy.stack.id, from }, score: trade + worth(from) });
  }
  return choices;
};

/** Defending, the best walk, and the boldest. The longer nothing has happened, the more it pays to close in. */
const manoeuvres = (survey: Survey, { cells }: Movement, { firepower, worthOf }: Footing): Choice[] => {
  const { rules, battle, self, enemies } = survey;
  const holds = firepower > 0 && battle.quietRounds < PATIENCE;
  const stance = holds ? WEIGHTS.hold : firepower < 0 ? WEIGHTS.rush : WEIGHTS.advance;
  const punch = enemies.reduce((most, enemy) => Math.max(most, tradeOf(survey, self, enemy).gain), 0);
  const urge = stance * punch * (1 + battle.quietRounds ** 2);

  const stepsLeft = marchOf(rules, battle, self, enemies);
  const scoreOf = (at: Position): number =>
    worthOf(at) - urge * (stepsLeft(at) / Math.max(1, self.stats.speed) + WEIGHTS.idle);

  const choices: Choice[] = [{ action: { type: 'defend' }, score: scoreOf(self.at) }];
  for (const to of new Set([bestOf(cells, scoreOf), bestOf(cells, (at) => -stepsLeft(at))]))
    if (to) choices.push({ action: { type: 'walk', to }, score: scoreOf(to) });
  return choices;
};

/** The actions that are worth a thought, the most promising first. Later ones are worked out only if asked for. */
export function* optionsOf(survey: Survey): Generator<BattleAction, void, void> {
  const { rules, battle, self, enemies } = survey;
  const mayWait = !self.stack.waited && enemies.some(({ stack }) => !stack.done);

  if (canShoot(rules, battle, self.stack)) {
    const actions = ranked(shots(survey));
    yield* mayWait ? actions.toSpliced(shouldHoldFire(survey) ? 0 : 2, 0, WAIT) : actions;
    return;
  }

  const movement = movementOf(rules, battle, self.stack);
  const isEngaged = enemies.some(({ stack }) => movement.strikeFrom(stack).length > 0);
  // With nobody to strike, it is better to move after the enemy has.
  if (mayWait && !isEngaged) yield WAIT;

  const footing = footingOf(survey);
  const attacks = isEngaged ? strikes(survey, movement, footing) : [];
  const best = bestOf(attacks, ({ score }) => score);
  const pays = best !== undefined && best.score > footing.worthOf(self.at);
  if (pays) yield best.action;
  if (mayWait && isEngaged) yield WAIT;

  yield* ranked([
    ...attacks.filter((attack) => !pays || attack !== best),
    ...manoeuvres(survey, movement, footing),
  ]);
}

/** The most promising action. */
export const firstOption = (survey: Survey): BattleAction =>
  optionsOf(survey).next().value ?? { type: 'defend' };
