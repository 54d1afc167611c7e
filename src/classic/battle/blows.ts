import {
  approachOf,
  type Battle,
  type BattleRules,
  cellsOf,
  damageOf,
  type AttackType,
  type Stack,
  type Stats,
  statsOf,
  totalHealth,
} from '../../battle';
import * as G from '../../grid';

/** A living stack, with what is asked of it again and again while an action is chosen. */
export interface Fighter {
  readonly stack: Stack;
  readonly stats: Stats;
  readonly at: G.Position;
  readonly body: ReadonlyArray<G.Position>;
  /** Of the whole stack. */
  readonly health: number;
}

/** Sizes up a stack, with its head at a place. */
export const fighterAt = (rules: BattleRules, battle: Battle, stack: Stack, at: G.Position): Fighter => {
  const stats = statsOf(rules, battle, stack);
  const health = totalHealth(stack, stats.health);
  return { stack, stats, at, body: cellsOf(rules, battle, stack), health };
};

/** Sizes up those of some stacks that are alive. */
export const fightersOf = (rules: BattleRules, battle: Battle, stacks: ReadonlyArray<Stack>): Fighter[] => {
  const fighters: Fighter[] = [];
  for (const stack of stacks) if (stack.at) fighters.push(fighterAt(rules, battle, stack, stack.at));
  return fighters;
};

/** The steps from a cell to the nearest cell of a fighter. */
export const stepsTo = (battle: Battle, from: G.Position, { body }: Fighter): number => {
  const { distance } = G.topology(battle.config.field.topology);
  return body.reduce((least, cell) => Math.min(least, distance(from, cell)), Infinity);
};

/** Tells how many plain steps a place is from striking an enemy: on foot or, if the way is shut, in a straight line. */
export const marchOf = (
  rules: BattleRules,
  battle: Battle,
  self: Fighter,
  enemies: ReadonlyArray<Fighter>,
): ((at: G.Position) => number) => {
  const costFrom = approachOf(
    rules,
    battle,
    self.stack,
    enemies.map(({ stack }) => stack),
  );
  if (costFrom(self.at) < Infinity) return (at) => costFrom(at) / 100;

  return (at) => enemies.reduce((least, enemy) => Math.min(least, stepsTo(battle, at, enemy)), Infinity);
};

/** The mean damage of one blow without luck, by a stack that has so much health left. */
export const meanDamage = (
  rules: BattleRules,
  striker: Fighter,
  target: Fighter,
  manner: AttackType,
  distance = 1,
  health = striker.health,
): number => {
  if (health <= 0) return 0;

  const { min, max } = damageOf(rules, {
    manner,
    side: striker.stack.side,
    count: Math.ceil(health / striker.stats.health),
    distance,
    lucky: false,
    striker: striker.stats,
    target: target.stats,
  });
  return (min + max) / 2;
};

/** The item with the highest score. Of equals, the first. */
export const bestOf = <A>(items: ReadonlyArray<A>, scoreOf: (item: A) => number): A | undefined => {
  let best: A | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best !== undefined && score <= highest) continue;
    best = item;
    highest = score;
  }
  return best;
};
