import { capped, codec, memo, modified, type Refusal, refusal } from '../../..';
import {
  type ActionContext,
  type Battle,
  type BattleActionType,
  type BattleConfig,
  defineBattleAction,
  opponent,
  type PackEffect,
  type RollingContext,
  type Side,
} from '../../../battle';
import { heroHas, heroPoints, heroStat } from '../queries';
import { aimsOf } from './candidates';
import { castEffects } from './cast';
import {
  type Aim,
  type Cast,
  type Caster,
  caster,
  manaChanged,
  type NamedSpell,
  sideRecord,
  spellNamed,
  spellsOf,
} from './state';
import { aimRefusal } from './targets';

const EXPERT = 3;

/** A hero's stats stay as they are through a battle, and `legal` asks once for every aim. */
const castsIn = memo((config: BattleConfig) => {
  const by = (side: Side): ((spell: NamedSpell) => Cast) =>
    memo((spell) => ({
      spell,
      side,
      mastery: Math.max(0, Math.min(EXPERT, heroStat({ config }, side, 'mastery', spell.facets))),
      power: Math.max(1, heroStat({ config }, side, 'power')),
    }));
  return { attacker: by('attacker'), defender: by('defender') };
});

/** A spell as a side's hero would cast it. */
export const heroCast = ({ config }: Battle, side: Side, spell: NamedSpell): Cast =>
  castsIn(config)[side](spell);

const costOf = (battle: Battle, { spell, side, mastery }: Cast): number => {
  const cost = spell.cost[mastery] ?? 0;
  return cost === 0
    ? 0
    : Math.max(
        1,
        modified(
          heroStat(battle, side, 'spell-cost', spell.facets, cost),
          'spell-cost',
          battle.auras?.[side] ?? [],
        ),
      );
};

/** Whether a spell may not be cast in this battle. */
export const isBanned = (battle: Battle, side: Side, { facets }: Pick<NamedSpell, 'facets'>): boolean =>
  heroStat(battle, side, 'banned', facets) > 0;

/** The refusal of such a spell. */
export const banned = (spell: string): Refusal =>
  refusal('spell-banned', `In this battle ${spell} cannot be cast.`, { spell });

/** A unique spell is granted only by its name, never with a school or a level. What blows inflict has no cost, and is not cast. */
const knows = (battle: Battle, side: Side, spell: NamedSpell): boolean => {
  const facets = spell.battle.traits?.includes('unique') ? { spell: spell.name } : spell.facets;
  return (
    spell.cost.length > 0 &&
    (caster.get(battle, side)?.spells.includes(spell.name) === true ||
      heroStat(battle, side, 'grants', facets) > 0)
  );
};

/**
 * The battle spells of a side's hero, those that artifacts grant included, each with its mastery and its present cost.
 *
 * @category Battle
 */
export const spellsKnown = (
  battle: Battle,
  side: Side,
): ReadonlyArray<{ readonly spell: string; readonly mastery: number; readonly cost: number }> =>
  (caster.get(battle, side) ? Object.values(spellsOf(battle)) : [])
    .filter((spell) => knows(battle, side, spell))
    .map((spell) => heroCast(battle, side, spell))
    .map((cast) => ({ spell: cast.spell.name, mastery: cast.mastery, cost: costOf(battle, cast) }));

/** The cast of a spell by a side's hero, or why there can be none whatever it is aimed at. */
const prepare = ({ battle, side }: ActionContext, name: string): Cast | Refusal => {
  const hero = caster.get(battle, side);
  if (!hero) return refusal('no-spell-book', 'This side has no hero with a spell book.');
  if (hero.castIn === battle.round)
    return refusal('already-cast', 'The hero has cast a spell in this round.');

  const spell = spellNamed(battle, name);
  if (!spell || !knows(battle, side, spell))
    return refusal(
      'unknown-spell',
      'The hero knows no such battle spell.',
      { spell: name },
      'unknown-spell.battle',
    );
  if (isBanned(battle, side, spell)) return banned(name);

  const cast = heroCast(battle, side, spell);
  const [cost, { mana }] = [costOf(battle, cast), hero];
  return cost > mana
    ? refusal('no-mana', `It takes ${cost} mana to cast ${name}, and the hero has ${mana}.`, {
        spell: name,
        shortfall: cost - mana,
      })
    : cast;
};

/** Changes the mana of a side's hero, if it has one, and with it anything else about its magic. */
export const changeMana = (
  battle: Battle,
  side: Side,
  by: number,
  cause: string,
  more?: Partial<Pick<Caster, 'castIn' | 'noticed'>>,
): PackEffect[] => {
  const hero = caster.get(battle, side);
  if (!hero) return [];

  const mana = capped(hero.mana + by);
  const told = mana === hero.mana ? [] : [manaChanged.make({ side, amount: mana - hero.mana, cause })];
  const { spells, castIn, noticed } = hero;
  // Written out, since a spread takes longer than all the rest.
  const next = { mana, spells, castIn: more?.castIn ?? castIn, noticed: more?.noticed ?? noticed };
  return [caster.set(side, next), ...told];
};

/** What the other side gains by a cast: mana that its familiars channel, and perhaps the spell itself. */
const enemyGains = ({ battle, roll }: RollingContext, cast: Cast): PackEffect[] => {
  const side = opponent(cast.side);
  const { name, level } = cast.spell;
  const noticed = caster.get(battle, side)?.noticed;
  if (!noticed) return [];

  const mayNotice = !noticed.includes(name) && level <= heroStat(battle, side, 'eagle-eye-level');
  const notices = mayNotice && roll.chance(heroPoints(battle, side, 'eagle-eye-percent'), 10_000);
  const gain = Math.floor(
    (costOf(battle, cast) * modified(0, 'mana-channel', battle.auras?.[side] ?? [])) / 100,
  );
  if (gain === 0 && !notices) return [];
  return changeMana(battle, side, gain, 'mana-channel', notices ? { noticed: [...noticed, name] } : {});
};

/**
 * A hero casts a spell. The active stack keeps its turn.
 *
 * @category Battle
 */
export interface BattleCast extends Aim {
  /** Tells it from other actions. */
  readonly type: 'cast';
  /** The spell's name. */
  readonly spell: string;
}

/** The action `cast`. */
export const castAction = (): BattleActionType<BattleCast> =>
  defineBattleAction({
    type: 'cast',
    fields: {
      spell: codec.text,
      target: codec.optional(codec.text),
      at: codec.optional(codec.position),
      victim: codec.optional(codec.text),
    },
    endsTurn: false,
    candidates: (context) => {
      const { battle, side } = context;
      if (caster.get(battle, side)?.castIn === battle.round) return [];

      return spellsKnown(battle, side).flatMap(({ spell }) => {
        const cast = prepare(context, spell);
        return 'code' in cast ? [] : aimsOf(context, cast).map((aim) => ({ spell, ...aim }));
      });
    },
    check: (action, context) => {
      const cast = prepare(context, action.spell);
      return 'code' in cast ? cast : aimRefusal(context, cast, action);
    },
    effects: (action, context) => {
      const { battle, side } = context;
      const cast = prepare(context, action.spell);
      if ('code' in cast) return [];

      const paid = changeMana(battle, side, -costOf(battle, cast), action.spell, { castIn: battle.round });
      return [...paid, ...enemyGains(context, cast), ...castEffects(context, cast, action)];
    },
  });

/** As a side first has a turn, its artifacts cast their spells on all that they suit, at no cost. */
export const openingCasts = (context: RollingContext, side: Side): PackEffect[] => {
  const { battle } = context;
  const record = sideRecord.get(battle, side);
  if (record?.hasOpened || !heroHas(battle, side, 'opening-cast')) return [];

  return [
    sideRecord.set(side, { ...record, hasOpened: true }),
    ...Object.values(spellsOf(battle)).flatMap((spell) => {
      const rounds = heroStat(battle, side, 'opening-cast', spell.facets);
      return rounds > 0 && !isBanned(battle, side, spell)
        ? castEffects(context, { ...heroCast(battle, side, spell), mastery: EXPERT, rounds }, {})
        : [];
    }),
  ];
};
