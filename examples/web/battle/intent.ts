import { isLeft } from 'tilemarch';
import {
  type BattleAction,
  type BattleView,
  canShoot,
  cellsOf,
  movementOf,
  previewAttack,
  type Stack,
  stackOf,
  statsOf,
} from 'tilemarch/battle';
import type { Content } from 'tilemarch/classic';
import { type Pixel, type Position, samePosition } from 'tilemarch/grid';
import { battleRules as rules } from '../game/rules';
import { figure, label, range } from '../game/words';
import type { Layout } from '../layout';

export const stackAt = (battle: BattleView, at: Position): Stack | undefined =>
  battle.stacks.find(
    (stack) => stack.count > 0 && cellsOf(rules, battle, stack).some((cell) => samePosition(cell, at)),
  );

/** What a click would have the active stack do. A strike comes from the side of its target that is pointed at. */
export const intentAt = (battle: BattleView, layout: Layout, point: Pixel): BattleAction | null => {
  const active = stackOf(battle, battle.active);
  if (active === undefined) return null;

  const at = layout.cellAt(point, 0);
  const target = stackAt(battle, at);
  const movement = movementOf(rules, battle, active);
  if (target === undefined || target.side === active.side)
    return movement.cells.some((cell) => samePosition(cell, at)) ? { type: 'walk', to: at } : null;
  if (canShoot(rules, battle, active)) return { type: 'shoot', target: target.id };

  const gap = (cell: Position) =>
    Math.hypot(layout.centre(cell).x - point.x, layout.centre(cell).y - point.y);
  const [from] = movement.strikeFrom(target).toSorted((a, b) => gap(a) - gap(b));
  return from ? { type: 'strike', target: target.id, from } : null;
};

/** The damage preview of an attack, or else a stack's numbers. */
export const describe = (
  content: Content,
  battle: BattleView,
  stack: Stack,
  intent: BattleAction | null,
): string[] => {
  const name = `${label(content.creatures, stack.creature)} × ${figure(stack.count)}`;
  const preview = intent && 'target' in intent ? previewAttack(rules, battle, intent) : null;
  if (preview && !isLeft(preview)) {
    const { damage, kills, damageTaken, losses } = preview.right;
    return [
      `${intent?.type === 'shoot' ? 'Shoot' : 'Strike'}: ${name}`,
      `Deals ${range(damage)}, kills ${range(kills)}`,
      damageTaken.max > 0 ? `Takes ${range(damageTaken)}, loses ${range(losses)}` : 'No retaliation',
    ];
  }

  const { attack, defence, speed, creature, shoots } = statsOf(rules, battle, stack);
  return [
    name,
    `Attack ${attack} · Defence ${defence} · Speed ${speed}`,
    `Damage ${range({ min: creature.minDamage, max: creature.maxDamage })} · Health ${stack.health} of ${creature.health}`,
    ...(shoots ? [`${stack.shots} shots left`] : []),
  ];
};
