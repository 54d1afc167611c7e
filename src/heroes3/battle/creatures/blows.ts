import { type ByName, capped, matches, type Modifier } from '../../..';
import {
  type Ability,
  type BattleContext,
  type BattleStatusRule,
  type BattleTrigger,
  canAct,
  type Moment,
  onBattle,
  type PackEffect,
  type RollingContext,
  type Stack,
  stackOf,
  startingCount,
  statOf,
  statsOf,
} from '../../../battle';
import { effectsOn, lands, scorch } from '../magic/cast';
import { isBanned } from '../magic/hero';
import { type Cast, spellNamed } from '../magic/state';
import { removableSpells } from '../magic/statuses';
import { canAffect } from '../magic/targets';
import { marker, scaled, statusOf } from '../queries';
import { LIVING } from '../spells/rules';

const AFFLICTION_ROUNDS = 3;
const ACID_DAMAGE = 25;
/** The dice of so many gorgons stand for all. */
const MOST_STARES = 1000;
const POISON_STEPS = 5;

const ACID: ReadonlyArray<Modifier> = [{ stat: 'defence', perLevel: -1 }];
const BOUND: ReadonlyArray<Modifier> = [{ stat: 'walk-range', atMost: 0 }];

type Hit = Extract<Moment, { readonly type: 'hit' }>;
type Answer = (context: RollingContext, striker: Stack, target: Stack, hit: Hit) => ReadonlyArray<PackEffect>;

/** Answers the holder's melee blow at the stack that it was aimed at. Statuses are laid on first, at priority 0. */
const afterBlow = (priority: number, answer: Answer, evenIfDead = false): BattleTrigger =>
  onBattle(
    'hit',
    (hit, context) => {
      const [{ holder }, target] = [context, stackOf(context.battle, hit.target)];
      return holder && target && hit.manner !== 'shot' && !hit.splash && (evenIfDead || target.count > 0)
        ? answer(context, holder, target, hit)
        : [];
    },
    { priority },
  );

/** A striker's cast on its target, if it is allowed and gets through. */
const landed = (
  context: RollingContext,
  { id, side }: Stack,
  target: Stack,
  name: string,
  mastery: number,
): Cast | undefined => {
  const spell = spellNamed(context.battle, name);
  const cast = spell && { spell, side, mastery, power: 0, stack: id, rounds: AFFLICTION_ROUNDS };
  return cast &&
    !isBanned(context.battle, side, cast.spell) &&
    canAffect(context, cast, target) &&
    lands(context, cast, target)
    ? cast
    : undefined;
};

const bleeds = ({ rules, battle }: BattleContext, stack: Stack): boolean =>
  matches(LIVING, statsOf(rules, battle, stack).facets);

/** Its blows have a chance to lay a spell on the target. */
export const inflicting = (spell: string, percent: number, mastery = 0): Ability => ({
  triggers: [
    afterBlow(0, (context, striker, target) => {
      const cast = context.roll.chance(percent, 100) && landed(context, striker, target, spell, mastery);
      return cast ? effectsOn(context, cast, target) : [];
    }),
  ],
});

/** Its blows have a chance to call down lightning. */
export const thunder = (percent: number, each: number): Ability => ({
  triggers: [
    afterBlow(10, (context, striker, target) => {
      const cast = context.roll.chance(percent, 100) && landed(context, striker, target, 'lightning-bolt', 0);
      return cast ? [scorch(context, cast, target, each * striker.count)] : [];
    }),
  ],
});

/** Its blows eat defence away, and have a chance to burn. */
export const acid = (defence: number, percent: number): Ability => ({
  triggers: [
    afterBlow(10, ({ roll }, striker, target) => {
      const status = {
        ...marker('acid', 'battle-end', capped(defence + (statusOf(target, 'acid')?.level ?? 0)), striker.id),
        modifiers: ACID,
      };
      const amount = roll.chance(percent, 100) ? ACID_DAMAGE * striker.count : 0;
      return [
        { type: 'add-status', stack: target.id, status },
        { type: 'hurt', stack: target.id, amount, source: 'acid' },
      ];
    }),
  ],
});

/** Each creature has a chance to kill one living target outright. */
export const deathStare = (percent: number): Ability => ({
  triggers: [
    afterBlow(10, (context, { count }, target) => {
      if (!bleeds(context, target)) return [];

      const dice = Math.min(count, MOST_STARES);
      const stares = Array.from({ length: dice }).filter(() => context.roll.chance(percent, 100)).length;
      const kills = Math.min(scaled(stares, count, Math.max(1, dice)), Math.ceil((count * percent) / 100));
      const amount = target.health + (kills - 1) * statsOf(context.rules, context.battle, target).health;
      return kills > 0 ? [{ type: 'hurt', stack: target.id, amount, source: 'death-stare' }] : [];
    }),
  ],
});

/** It regains the health that it takes from the living. */
export const lifeDrain = (): Ability => ({
  triggers: [
    afterBlow(
      10,
      (context, { id }, target, { damage }) =>
        bleeds(context, target) ? [{ type: 'heal', stack: id, amount: damage, revive: true }] : [],
      true,
    ),
  ],
});

/** Its blows remove helpful spells. */
export const stripping = (): Ability => ({
  triggers: [
    afterBlow(10, (context, _striker, target, { attack }) =>
      statOf(attack.target, 'no-dispel') > 0
        ? []
        : [{ type: 'remove-status', stack: target.id, names: removableSpells(context, target, 'helpful') }],
    ),
  ],
});

const release = ({ stack }: { readonly stack: string }, { battle }: BattleContext): PackEffect[] =>
  battle.stacks
    .filter((held) => statusOf(held, `bound:${stack}`))
    .map(({ id }) => ({ type: 'remove-status', stack: id, names: [`bound:${stack}`] }));

/** What it strikes cannot move until it has moved or died. */
export const binding = (): Ability => ({
  triggers: [
    afterBlow(0, (_context, { id }, target) => [
      {
        type: 'add-status',
        stack: target.id,
        status: { ...marker(`bound:${id}`, 'battle-end', 1, id), modifiers: BOUND },
      },
    ]),
    onBattle('walked', release),
    onBattle('moved', release),
    onBattle('died', release),
  ],
});

/** It flies back after an exchange. */
export const returning = (): Ability => ({
  triggers: [
    onBattle('attack-ended', ({ stack, from }, { rules, battle, holder }) =>
      holder &&
      holder.at !== from &&
      canAct(rules, battle, holder) &&
      statsOf(rules, battle, holder).walkRange > 0
        ? [{ type: 'move', stack, to: from }]
        : [],
    ),
  ],
});

/** Once, when it is wiped out, a share of it returns. Each creature that is left over from whole shares has that chance. */
export const rebirth = (percent: number): Ability => ({
  triggers: [
    onBattle('died', ({ stack }, { rules, battle, holder, roll }) => {
      if (!holder?.corpse || statusOf(holder, 'reborn')) return [];

      const hundredths = startingCount(battle, holder) * percent;
      let count = Math.floor(hundredths / 100);
      for (let left = Math.floor((hundredths % 100) / percent); left > 0; left--)
        if (roll.chance(percent, 100)) count++;
      return [
        {
          type: 'heal',
          stack,
          amount: count * statsOf(rules, battle, holder).health,
          revive: true,
          source: 'rebirth',
        },
        { type: 'add-status', stack, status: marker('reborn', 'never') },
      ];
    }),
  ],
});

/** Takes another tenth of a stack's full health, down to half. */
const poison = ({ rules, battle }: BattleContext, stack: Stack | undefined): PackEffect[] => {
  const level = 1 + (statusOf(stack, 'poisoned')?.level ?? 0);
  if (!stack || level > POISON_STEPS) return [];

  const add = -scaled(statsOf(rules, battle, { ...stack, statuses: undefined }).health, level, 10) + 0;
  return [
    {
      type: 'add-status',
      stack: stack.id,
      status: { ...marker('poisoned', 'battle-end', level), modifiers: [{ stat: 'health', add }] },
    },
  ];
};

/** What blows inflict that needs more than modifiers. */
export const afflictionStatuses = (): ByName<BattleStatusRule> => ({
  poison: {
    polarity: 'harmful',
    triggers: [
      onBattle('status-added', ({ status }, context) =>
        status.name === 'poison' ? poison(context, context.holder) : [],
      ),
      onBattle('round-began', (_moment, context) => poison(context, context.holder)),
    ],
  },
});
