/** What the bots care about. Play is not sensitive to small changes in any of these. */
export const WEIGHTS = {
  /** What a point of attack or defence adds to a creature. */
  skill: 0.045,
  /** How many blows in melee a shot is worth. */
  shot: 1.3,
  /** How much more a blow is worth when it draws no answer. */
  unanswered: 1.3,
  /** The share of a creature's worth that goes only with its death, since the wounded fight at full strength. */
  death: 0.15,
  /** How much more it is worth to hurt a stack that has yet to act this round. */
  unspent: 1.1,
  /** How much more it is worth to hurt a shooter. */
  shooter: 1.2,
  /** How much more it is worth to hurt a stack that blocks one of our shooters. */
  rescue: 1.3,
  /** How much our loss to retaliation counts against a strike. */
  loss: 0.8,
  /** How much the enemy's loss to retaliation is thought to deter it. */
  deterrence: 0.5,
  /** How much the strikes that a place is open to count against it. */
  danger: 0.6,
  /** The share of that danger that is left when we act again first. */
  lateDanger: 0.6,
  /** The share of an enemy shooter's fire that standing beside it is worth. */
  block: 0.5,
  /** The share of our own shooter's fire that standing beside it is worth. */
  guard: 0.05,
  /** The share of a strike that each turn's march from the enemy costs. */
  advance: 0.3,
  /** The same, while the enemy outshoots us. */
  rush: 0.8,
  /** The same, while we outshoot the enemy. */
  hold: 0.02,
  /** How many turns' march a turn without a blow counts as. */
  idle: 0.5,
  /** What each retaliation that a stack has adds to its blows. */
  answer: 0.4,
  /** The share of its blows that a fighter lands if it cannot move. */
  still: 0.3,
  /** What each step of its range adds to that. */
  pace: 0.07,
  /** What a point of morale or luck adds to its blows. */
  mood: 0.04,
  /** The share of its blows that is left to a stack that cannot act. */
  disabled: 0.3,
  /** How much a summoned stack counts. */
  summoned: 0.7,
  /** The share of our army's worth that an action which keeps the turn must gain. */
  thrift: 0.005,
};
