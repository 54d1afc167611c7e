import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../../base/problem';
import * as c from '../../codec';
import { statusCodec } from '../../rules/status';
import type { BattleConfig } from '../config';
import { groundCodec } from '../field/field';
import { ask, resultHook } from '../packs/hooks';
import type { BattleRules } from '../rules';
import { flowProblem, restore, save, savedFields, stackFields } from '../save';
import { creatureCodec, SIDES } from '../state/army';
import type { Battle, BattleState } from '../state/battle';
import { emptyBattle, freshStack, freshStacks } from '../state/deploy';
import type { Stack } from '../state/stack';
import { statsOf } from '../state/stats';
import { refreshAuras } from './auras';
import { addComponents } from './components';
import { changeCell } from './placing';
import { bearing, statusComplaint } from './statuses';

const components = c.optional(c.byName(c.json));

const savedCodec = c.struct({
  ...savedFields,
  round: c.integer(0, Number.MAX_SAFE_INTEGER),
  stacks: c.list(
    c.struct({
      ...stackFields,
      statuses: c.optional(c.list(statusCodec, { min: 1 })),
      corpse: c.optional(c.position),
    }),
  ),
  summoned: c.optional(
    c.list(c.struct({ side: c.oneOf(...SIDES), creature: c.text, kind: creatureCodec, count: c.amount })),
  ),
  cells: c.optional(c.list(c.struct({ at: c.position, ground: groundCodec }))),
  components: c.optional(c.struct({ attacker: components, defender: components, field: components })),
});

/** A save with what packs have added to the battle. What is unused is left out. */
export const saveAll = (state: BattleState): object => {
  const { stacks, cells, components } = state.battle;
  const plain = save(state);
  const summoned = stacks.flatMap(({ side, creature, summoned }) =>
    summoned ? [{ side, creature, kind: summoned.kind, count: summoned.count }] : [],
  );
  return {
    ...plain,
    stacks: stacks.map(({ statuses, corpse }, at) => ({
      ...plain.stacks[at],
      ...(statuses && { statuses }),
      ...(corpse && { corpse }),
    })),
    ...(summoned.length > 0 && { summoned }),
    ...(cells && { cells }),
    ...(components && { components }),
  };
};

const stackComplaint = (rules: BattleRules, battle: Battle, stack: Stack): string | null => {
  if (stack.corpse && stack.count > 0) return 'a living stack has no corpse.';
  if (stack.health > statsOf(rules, battle, stack).health)
    return 'its health is more than one of its creatures can have.';
  return stack.statuses?.map((status) => statusComplaint(rules, status)).find(Boolean) ?? null;
};

/** Checks what {@link saveAll} gave against a configuration, and rebuilds the state. */
export const loadAll = (rules: BattleRules, input: unknown, config: BattleConfig): Checked<BattleState> => {
  const decoded = c.decode(savedCodec, input);
  if (isLeft(decoded)) return decoded;

  const saved = decoded.right;
  const troops = freshStacks(rules, config);
  for (const { side, creature, kind, count } of saved.summoned ?? []) {
    const slot = troops.filter((troop) => troop.side === side).length;
    troops.push(freshStack(rules, config, { side, slot, creature, summoned: { kind, count } }, count, null));
  }
  const battle = emptyBattle(config);
  for (const [at, cell] of saved.cells?.entries() ?? [])
    if (changeCell(battle, cell) === null) return reject(`cells[${at}].at`, 'the field has no such cell.');

  const state = restore(rules, battle, saved, troops);
  if (isLeft(state)) return state;

  const problems = addComponents(
    rules,
    battle,
    (holder) => saved.components?.[holder],
    (holder) => `components.${holder}`,
  );
  if (problems.length > 0) return E.left(problems);

  const stacks = battle.stacks.map((stack) => bearing(rules, battle, stack, stack.statuses ?? []));
  battle.stacks = stacks.slice();
  refreshAuras(rules, battle);
  for (const [at, stack] of stacks.entries()) {
    const complaint = stackComplaint(rules, battle, stack);
    if (complaint !== null) return reject(`stacks[${at}]`, complaint);
  }
  battle.result &&= ask(resultHook, battle.result, { rules, battle });
  return flowProblem(rules, battle) ?? state;
};
