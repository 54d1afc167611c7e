import type { Roller } from '../../..';
import {
  type Ability,
  type BattleContext,
  commanderOf,
  onBattle,
  type Stack,
  statsOf,
} from '../../../battle';
import { castEffects } from '../magic/cast';
import { isBanned } from '../magic/hero';
import { type Cast, sideRecord, spellNamed } from '../magic/state';
import { aimedAt, canAffect } from '../magic/targets';
import { heroStat, marker, statusOf } from '../queries';

const ENCHANTING_ROUNDS = 3;

/** Draws from a list such as `haste=15|slow=10`, among the spells that are of use. */
const drawn = (list: string, roll: Roller, isUseful: (spell: string) => boolean): string | undefined =>
  roll.pick(
    list.split('|').flatMap((item) => {
      const [spell = '', weight = '1'] = item.split('=');
      return isUseful(spell) ? Array.from({ length: Number(weight) }, () => spell) : [];
    }),
  );

/** A spell as a stack would cast it, unless it is unknown or banned. */
export const castBy = (
  { battle }: BattleContext,
  stack: Stack,
  name: string,
  mastery: number,
  power: number,
): Cast | undefined => {
  const [spell, side] = [spellNamed(battle, name), commanderOf(stack)];
  if (!spell || isBanned(battle, side, spell)) return undefined;

  const least = heroStat(battle, side, 'least-mastery');
  return { spell, side, mastery: Math.max(mastery, least), power, stack: stack.id };
};

/** Whether a cast would change anything about a stack. */
export const helps = (context: BattleContext, cast: Cast, stack: Stack): boolean => {
  const {
    name,
    battle: { effect, cancels = [] },
  } = cast.spell;
  if (!canAffect(context, cast, stack)) return false;
  if (effect.type !== 'heal') return statusOf(stack, name) === undefined;
  return (
    stack.health < statsOf(context.rules, context.battle, stack).health ||
    cancels.some((one) => statusOf(stack, one))
  );
};

/** Where even the first level is banned, no power works, though it be no spell. */
export const isSilenced = ({ battle }: BattleContext, stack: Stack): boolean =>
  isBanned(battle, commanderOf(stack), { facets: { 'spell-level': '1' } });

/** As its turn starts it casts on a whole side for free, if its side has not done so for some rounds. */
export const enchanting = (list: string): Ability => ({
  triggers: [
    onBattle('turn-ready', (_moment, context) => {
      const { battle, holder, roll } = context;
      const record = holder && sideRecord.get(battle, commanderOf(holder));
      if (!holder || battle.round < (record?.enchantedIn ?? -Infinity) + ENCHANTING_ROUNDS) return [];

      const castOf = (name: string): Cast | undefined => castBy(context, holder, name, 3, ENCHANTING_ROUNDS);
      const isUseful = (name: string): boolean => {
        const option = castOf(name);
        return (
          option !== undefined && aimedAt(context, option, {}).some((stack) => helps(context, option, stack))
        );
      };
      const cast = castOf(drawn(list, roll, isUseful) ?? '');
      return cast
        ? [
            sideRecord.set(cast.side, { ...record, enchantedIn: battle.round }),
            ...castEffects(context, cast, {}),
          ]
        : [];
    }),
  ],
});

/** It casts in place of its turn. From a weighted list, a spell that is not banned is drawn as that turn starts. */
export const casting = (list: string): Ability =>
  list.includes('|')
    ? {
        triggers: [
          onBattle('turn-began', ({ stack }, context) => {
            const { holder, roll } = context;
            const spell =
              holder && drawn(list, roll, (name) => castBy(context, holder, name, 0, 0) !== undefined);
            return spell
              ? [{ type: 'add-status', stack, status: marker('prepared', 'next-turn', 1, spell) }]
              : [];
          }),
        ],
      }
    : {};
