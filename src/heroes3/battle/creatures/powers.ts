import { codec, matches, named, type Refusal, refusal } from '../../..';
import {
  type BattleActionType,
  type BattleContext,
  commanderOf,
  defineBattleAction,
  type PackEffect,
  type RollingContext,
  type Stack,
  stackOf,
  startingCount,
  statsOf,
} from '../../../battle';
import type { Position } from '../../../grid';
import { isImmune } from '../magic/amounts';
import { canRaise, isConjured, nearest, raise, roomFor } from '../magic/bodies';
import { aimsOf } from '../magic/candidates';
import { castEffects } from '../magic/cast';
import { banned } from '../magic/hero';
import { type Aim, type Cast, spellNamed } from '../magic/state';
import { aimRefusal } from '../magic/targets';
import { marker, statusOf } from '../queries';
import { LIVING } from '../spells/rules';
import { MASTERIES } from '../spells/spell';
import { castBy, helps, isSilenced } from './casting';

/** What a pit lord raises. */
export const DEMON = 'demon';

const RESURRECTION = 'resurrection';

/** What a master genie draws from. */
const HELPFUL = [
  'shield',
  'air-shield',
  'fire-shield',
  'protection-from-air',
  'protection-from-fire',
  'protection-from-water',
  'protection-from-earth',
  'anti-magic',
  'magic-mirror',
  'cure',
  'bless',
  'bloodlust',
  'precision',
  'stone-skin',
  'prayer',
  'mirth',
  'fortune',
  'haste',
  'slayer',
  'counterstrike',
];

/** One way of using a creature's power. */
interface Power {
  readonly aims: () => ReadonlyArray<Aim>;
  readonly check: (aim: Aim) => Refusal | null;
  readonly effects: (aim: Aim, context: RollingContext) => ReadonlyArray<PackEffect>;
}

type Plan = ((context: RollingContext) => ReadonlyArray<PackEffect>) | null;

/** A power that works on one friend, given what it would do to each. */
const onFriend = ({ battle }: BattleContext, user: Stack, planFor: (friend: Stack) => Plan): Power => {
  const plan = ({ target, at }: Aim): Plan => {
    const friend = stackOf(battle, target ?? null);
    return !at && friend?.side === commanderOf(user) && friend.id !== user.id ? planFor(friend) : null;
  };
  return {
    aims: () => battle.stacks.map(({ id }) => ({ target: id })),
    check: (aim) =>
      plan(aim)
        ? null
        : refusal(
            'no-such-target',
            `${user.id} needs a friend that its power can help.`,
            { stack: user.id },
            'no-such-target.power',
          ),
    effects: (aim, context) => plan(aim)?.(context) ?? [],
  };
};

const spellPower = (
  context: BattleContext,
  user: Stack,
  [, list = '', mastery = '', power = '']: ReadonlyArray<string>,
): Power | Refusal | undefined => {
  const castOf = (name: string): Cast | undefined =>
    castBy(
      context,
      user,
      name,
      Math.max(0, MASTERIES.indexOf(mastery)),
      parseInt(power) * (power.endsWith('-each') ? user.count : 1),
    );
  if (list === 'random-helpful')
    return onFriend(context, user, (friend) => {
      const casts = HELPFUL.flatMap((name) => castOf(name) ?? []).filter((cast) =>
        helps(context, cast, friend),
      );
      if (casts.length === 0) return null;

      return (rolling) => {
        const cast = rolling.roll.pick(casts);
        return cast ? castEffects(rolling, cast, { target: friend.id }) : [];
      };
    });

  const name = list.includes('|') ? (statusOf(user, 'prepared')?.source ?? '') : list;
  const cast = castOf(name);
  if (!cast && spellNamed(context.battle, name)) return banned(name);

  return (
    cast && {
      aims: () => aimsOf(context, cast),
      check: (aim) => aimRefusal(context, cast, aim),
      effects: (aim, rolling) => castEffects(rolling, cast, aim),
    }
  );
};

/** Bans and immunities take it for the spell. */
const resurrection = (context: BattleContext, user: Stack, each: number): Power | Refusal => {
  const spell = castBy(context, user, RESURRECTION, 0, 0)?.spell;
  if (!spell) return banned(RESURRECTION);

  return onFriend(context, user, (friend) => {
    const [stats, amount] = [statsOf(context.rules, context.battle, friend), each * user.count];
    const isFit = matches(LIVING, stats.facets) && !isImmune(stats, spell) && !isConjured(friend);
    return isFit && canRaise(context, friend, amount) ? () => raise(friend, amount, 'raise', true) : null;
  });
};

const demonRaising = (context: BattleContext, user: Stack, each: number): Power =>
  onFriend(context, user, (friend) => {
    const { rules, battle } = context;
    const [kind, { corpse, side }] = [named(battle.config.creatures, DEMON), friend];
    const { facets, creature } = statsOf(rules, battle, friend);
    if (!kind || !corpse || !matches(LIVING, facets)) return null;

    const fallen = startingCount(battle, friend);
    const count = Math.min(
      fallen,
      Math.floor(Math.min(each * user.count, fallen * creature.health) / kind.health),
    );
    const at = count > 0 ? nearest(battle, roomFor(context, side, DEMON, kind), corpse) : undefined;
    return at
      ? () => [
          { type: 'remove', stack: friend.id },
          { type: 'summon', side, creature: DEMON, count, at },
        ]
      : null;
  });

/** The power that a stack could use now, or why there is none. */
const powerOf = (context: BattleContext, stack: Stack): Power | Refusal => {
  const { abilities } = statsOf(context.rules, context.battle, stack).creature;
  const [name, ...terms] =
    abilities.find((ability) => /^(casts|raise|raise-demons):/.test(ability))?.split(':') ?? [];
  const none = (): Refusal => refusal('no-power', `${stack.id} has no power to use.`, { stack: stack.id });
  if (name === undefined) return none();
  if ((statusOf(stack, 'powers-used')?.level ?? 0) >= (name === 'casts' ? Number(terms[0]) : 1))
    return refusal('power-spent', `${stack.id} has used its power up.`, { stack: stack.id });
  if (isSilenced(context, stack))
    return refusal('spell-banned', 'Nothing can be cast in this battle.', {}, 'spell-banned.all');

  if (name === 'casts') return spellPower(context, stack, terms) ?? none();
  return (name === 'raise' ? resurrection : demonRaising)(context, stack, Number(terms[0]));
};

/** The uses of its power that are open to a stack. */
export const powerAims = (context: BattleContext, stack: Stack): ReadonlyArray<Aim> => {
  const power = powerOf(context, stack);
  return 'code' in power ? [] : power.aims().filter((aim) => power.check(aim) === null);
};

/**
 * The active stack spends its turn on its creature's spell, or on raising the dead.
 *
 * @category Battle
 */
export interface PowerAction {
  /** Tells it from other actions. */
  readonly type: 'use-power';
  /** The stack that it is aimed at, if it needs one. */
  readonly target?: string;
  /** The cell that it is aimed at, if it needs one. */
  readonly at?: Position;
}

/** The action `use-power`. */
export const powerAction = (): BattleActionType<PowerAction> =>
  defineBattleAction({
    type: 'use-power',
    fields: { target: codec.optional(codec.text), at: codec.optional(codec.position) },
    endsTurn: true,
    candidates: (context) => powerAims(context, context.stack),
    check: (aim, context) => {
      const power = powerOf(context, context.stack);
      return 'code' in power ? power : power.check(aim);
    },
    effects: (aim, context) => {
      const { stack } = context;
      const power = powerOf(context, stack);
      const status = marker('powers-used', 'never', 1 + (statusOf(stack, 'powers-used')?.level ?? 0));
      return 'code' in power
        ? []
        : [{ type: 'add-status', stack: stack.id, status }, ...power.effects(aim, context)];
    },
  });
