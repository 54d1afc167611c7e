import { codec, memo, type Modifier, refusal } from '../..';
import {
  type ActionContext,
  type Battle,
  type BattleActionType,
  type BattleComponent,
  type BattleContext,
  type BattlePack,
  cellsOf,
  defineBattleAction,
  defineBattleComponent,
  movementOf,
  openingHook,
  opponent,
  type Side,
  SIDES,
  type Stack,
  stackOf,
} from '../../battle';
import type { Position } from '../../grid';
import { alive, COLUMNS, isAmong } from './hexes';
import { hasAbility, heroStat, marker } from './queries';

const ANY_DISTANCE: ReadonlyArray<Modifier> = [{ stat: 'walk-range', atLeast: 1000 }];

/** The component of a side that has ended its tactics phase. */
const ready: BattleComponent<object> = defineBattleComponent({
  name: 'ready',
  on: 'side',
  props: {},
  show: (props) => props,
});

/**
 * In how many columns at its end of the field a side may move its stacks before the first round. 0 if it may not.
 *
 * @category Battle
 */
export const tacticsDepth = (battle: Battle, side: Side): number => {
  const lead = heroStat(battle, side, 'tactics') - heroStat(battle, opponent(side), 'tactics');
  return lead > 0 ? 1 + 2 * lead : 0;
};

/** `legal` checks every place of a stack against one view, so its places are worked out once. */
const placesIn = memo<Battle, Map<string, ReadonlyArray<Position>>>(() => new Map());

const placesOf = (context: BattleContext, stack: Stack): ReadonlyArray<Position> => {
  const { rules, battle } = context;
  const known = placesIn(battle).get(stack.id);
  if (known) return known;

  const depth = tacticsDepth(battle, stack.side);
  const isWithin = ({ x }: Position): boolean => (stack.side === 'attacker' ? x : COLUMNS - 1 - x) <= depth;
  const tireless = { ...stack, statuses: [{ ...marker('tactics', 'never'), modifiers: ANY_DISTANCE }] };
  const places = hasAbility(context, stack, 'machine')
    ? []
    : movementOf(rules, battle, tireless).cells.filter((at) =>
        cellsOf(rules, battle, { ...stack, at }).every(isWithin),
      );
  placesIn(battle).set(stack.id, places);
  return places;
};

/**
 * Before the first round, the side with the better Tactics moves any of its stacks with `deploy`, and ends with `begin`.
 *
 * @category Battle
 */
export type TacticsAction =
  { readonly type: 'deploy'; readonly stack: string; readonly to: Position } | { readonly type: 'begin' };

/**
 * What the pack `heroes3-tactics` adds to battles.
 *
 * @category Battle
 */
export interface TacticsRules extends BattlePack {
  /** What is done before the first round. */
  readonly actions: ReadonlyArray<BattleActionType<TacticsAction>>;
}

const ownStacks = ({ battle, side }: ActionContext): Stack[] =>
  alive(battle).filter((stack) => stack.side === side);

/** The tactics phase. */
export const tacticsRules = (): TacticsRules => ({
  stats: ['tactics'],
  components: [ready],
  actions: [
    defineBattleAction({
      type: 'begin',
      fields: {},
      opening: true,
      endsTurn: false,
      candidates: () => [{}],
      check: () => null,
      effects: (_action, { side }) => [ready.set(side, {})],
    }),
    defineBattleAction({
      type: 'deploy',
      fields: { stack: codec.text, to: codec.position },
      opening: true,
      endsTurn: false,
      candidates: (context) =>
        ownStacks(context).flatMap((stack) =>
          placesOf(context, stack).map((to) => ({ stack: stack.id, to })),
        ),
      check: ({ stack: id, to }, context) => {
        const stack = stackOf(context.battle, id);
        if (stack?.side !== context.side)
          return refusal('no-such-stack', 'This side has no such stack.', { stack: id });
        return isAmong(placesOf(context, stack), to)
          ? null
          : refusal(
              'out-of-reach',
              `${id} cannot be deployed at ${to.x},${to.y}.`,
              { stack: id, x: to.x, y: to.y },
              'out-of-reach.tactics',
            );
      },
      effects: ({ stack, to }) => [{ type: 'move', stack, to }],
    }),
  ],
  hooks: [
    openingHook.handle(
      (side, { battle }) =>
        side ?? SIDES.find((one) => tacticsDepth(battle, one) > 0 && !ready.get(battle, one)) ?? null,
    ),
  ],
});
