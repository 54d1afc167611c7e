import { either as E } from 'fp-ts';
import { type Checked, isLeft, reject } from '../base/problem';
import * as c from '../codec';
import { modifierCodec } from '../rules/modifier';
import { statusCodec } from '../rules/status';
import type { BattleConfig } from './config';
import { refreshAuras } from './effects/auras';
import { changeCell } from './effects/placing';
import { bearing, statusComplaint } from './effects/statuses';
import { groundCodec } from './field/field';
import { ask, resultHook } from './packs/hooks';
import type { BattleRules } from './rules';
import { creatureCodec, SIDES } from './state/army';
import { type Battle, type BattleState, resultWith, stackOf } from './state/battle';
import { deploy, emptyBattle, freshStack, freshStacks } from './state/deploy';
import { commanderOf, type Stack } from './state/stack';
import { addComponents } from './state/start';
import { statsOf } from './state/stats';
import { sidesStanding } from './turn/turns';

const tally = c.integer(0, Number.MAX_SAFE_INTEGER);
const components = c.optional(c.byName(c.json));

const savedCodec = c.struct({
  dice: c.dice,
  round: tally,
  active: c.nullable(c.text),
  fewest: tally,
  quietRounds: tally,
  ending: c.nullable(c.struct({ winner: c.nullable(c.oneOf(...SIDES)), retreated: c.flag })),
  stacks: c.list(
    c.struct({
      count: c.amount,
      health: c.amount,
      at: c.nullable(c.position),
      shots: c.amount,
      retaliated: c.amount,
      waited: c.flag,
      rallied: c.flag,
      done: c.flag,
      defending: c.flag,
      charms: c.list(c.struct({ ability: c.text, modifiers: c.list(modifierCodec), rounds: c.integer(1) })),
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

const savedStack = (stack: Stack): object => {
  const { count, health, at, shots, retaliated, waited, rallied, done, defending, charms, statuses, corpse } =
    stack;
  return {
    count,
    health,
    at,
    shots,
    retaliated,
    waited,
    rallied,
    done,
    defending,
    charms,
    ...(statuses && { statuses }),
    ...(corpse && { corpse }),
  };
};

/** What a save keeps: nothing that follows from the configuration or from the stacks, and nothing that is unused. */
export const save = ({ battle, dice }: BattleState): unknown => {
  const { round, active, fewest, quietRounds, result, cells, components } = battle;
  const summoned = battle.stacks.flatMap(({ side, creature, summoned }) =>
    summoned ? [{ side, creature, kind: summoned.kind, count: summoned.count }] : [],
  );
  return {
    dice,
    round,
    active,
    fewest,
    quietRounds,
    ending: result && { winner: result.winner, retreated: result.retreated },
    stacks: battle.stacks.map(savedStack),
    ...(summoned.length > 0 && { summoned }),
    ...(cells && { cells }),
    ...(components && { components }),
  };
};

const stackComplaint = (rules: BattleRules, stack: Stack, fresh: Stack): string | null => {
  // With packs, the most health is known only once the whole battle is.
  const over = (['count', 'health', 'shots'] as const).find(
    (key) => stack[key] > fresh[key] && !(rules.parts && key === 'health'),
  );
  if (over !== undefined) return `its ${over} cannot be more than at the start, ${fresh[over]}.`;

  const dead = stack.count === 0;
  if (dead !== (stack.health === 0) || dead !== (stack.at === null))
    return 'a living stack has health and a place, and a dead one has neither.';
  if (stack.corpse && !dead) return 'a living stack has no corpse.';
  return stack.statuses?.map((status) => statusComplaint(rules, status)).find(Boolean) ?? null;
};

const flowProblem = (rules: BattleRules, battle: Battle): Checked<never> | null => {
  const { result, active, config } = battle;
  const standing = sidesStanding(rules, battle);
  if (result !== null) {
    const { winner, retreated } = result;
    if (active !== null) return reject('active', 'expected null, since the battle is over.');

    // A pack may end a battle as it likes.
    const follows =
      rules.parts ??
      ((winner !== null && standing.length === SIDES.length) ||
        (winner === (standing[0] ?? null) && !retreated));
    return follows ? null : reject('ending', 'it does not follow from the stacks that are left.');
  }
  if (standing.length < SIDES.length) return reject('ending', 'missing, though a side has no stack left.');

  const stack = stackOf(battle, active);
  const ready =
    stack !== undefined && stack.count > 0 && !stack.done && config[commanderOf(stack)].seat !== null;
  return ready
    ? null
    : reject('active', 'expected a living stack that has a turn left and a seat to play it.');
};

/** Checks what {@link save} gave against a configuration, and rebuilds the state. */
export const load = (rules: BattleRules, input: unknown, config: BattleConfig): Checked<BattleState> => {
  const decoded = c.decode(savedCodec, input);
  if (isLeft(decoded)) return decoded;

  const { dice, round, active, fewest, quietRounds, ending, ...saved } = decoded.right;
  if (
    !rules.parts &&
    (round === 0 ||
      saved.summoned ||
      saved.cells ||
      saved.stacks.some((stack) => stack.statuses ?? stack.corpse))
  )
    return reject(round === 0 ? 'round' : '', 'only rules with packs have such a battle.');

  const troops = freshStacks(rules, config);
  for (const { side, creature, kind, count } of saved.summoned ?? []) {
    const slot = troops.filter((troop) => troop.side === side).length;
    troops.push(freshStack(rules, config, { side, slot, creature, summoned: { kind, count } }, count, null));
  }
  if (saved.stacks.length !== troops.length)
    return reject('stacks', `expected ${troops.length}, one for each troop.`);

  const battle = emptyBattle(config);
  for (const [at, cell] of saved.cells?.entries() ?? [])
    if (changeCell(battle, cell) === null) return reject(`cells[${at}].at`, 'the field has no such cell.');

  const stacks: Stack[] = [];
  for (const [at, fresh] of troops.entries()) {
    const stack = { ...fresh, ...saved.stacks[at] };
    const complaint = stackComplaint(rules, stack, fresh);
    if (complaint !== null) return reject(`stacks[${at}]`, complaint);
    stacks.push(stack.statuses ? bearing(rules, battle, stack, stack.statuses) : stack);
  }
  const problems = [
    ...deploy(rules, battle, stacks, (stack) => `stacks[${stacks.indexOf(stack)}].at`),
    ...addComponents(
      rules,
      battle,
      (holder) => saved.components?.[holder],
      (holder) => `components.${holder}`,
    ),
  ];
  if (problems.length > 0) return E.left(problems);

  Object.assign(battle, { round, active, fewest, quietRounds });
  if (rules.parts) refreshAuras(rules, battle);
  const hale = stacks.findIndex((stack) => stack.health > statsOf(rules, battle, stack).health);
  if (hale >= 0) return reject(`stacks[${hale}]`, 'its health is more than one of its creatures can have.');

  battle.result =
    ending && ask(rules, battle, resultHook, resultWith(stacks, ending.winner, ending.retreated), {});
  return flowProblem(rules, battle) ?? E.right({ battle, dice });
};
