import { capped, codec as c, type Handler } from '../..';
import { entry, hero } from '../../classic';
import { areAllies, type GameObject } from '../../conditions';
import {
  defineEffect,
  type EffectType,
  objectIn,
  objectsIn,
  on,
  ownerView,
  report,
  statIn,
  type World,
} from '../../map';
import { spellTable } from '../content';
import { canLearnSpell, hasSpellBook, manaLimit, spellbook } from './spellbook';

/**
 * Changes a hero's mana and reports it. It stops at zero, and may pass the hero's limit.
 *
 * @category Magic
 */
export const addMana = (world: World, caster: GameObject, amount: number): World => {
  const before = spellbook.get(objectIn(world, caster.id))?.mana;
  if (before === undefined) return world;

  const mana = capped(before + amount);
  return mana === before
    ? world
    : report(spellbook.update(world, caster, { mana }), caster, 'mana', mana - before);
};

/** How far a hero's mana is below some percent of its limit. */
const shortfall = (world: World, caster: GameObject, percent: number): number => {
  const [map, seen] = ownerView(world, caster);
  return Math.max(0, Math.floor((manaLimit(map, seen) * percent) / 100) - (spellbook.seen(seen)?.mana ?? 0));
};

/**
 * Raises a hero's mana to some percent of its limit. More than that is kept.
 *
 * @category Magic
 */
export const fillMana = (world: World, caster: GameObject, percent = 100): World =>
  addMana(world, caster, shortfall(world, caster, percent));

/**
 * Teaches a hero those of some spells that it can learn, and reports each.
 *
 * @category Magic
 */
export const teachSpells = (world: World, pupil: GameObject, spells: ReadonlyArray<string>): World => {
  const [map, seen] = ownerView(world, pupil);
  const learnt = [...new Set(spells)].filter((spell) => canLearnSpell(map, seen, spell));
  if (learnt.length === 0) return world;

  const stored = spellbook.update(world, pupil, {
    spells: [...(spellbook.seen(seen)?.spells ?? []), ...learnt],
  });
  return learnt.reduce((next, spell) => report(next, pupil, `spells.${spell}`, 1), stored);
};

/** The effect `spell`. */
export const spellEffect: EffectType<'spell', { readonly spell: string }> = defineEffect({
  type: 'spell',
  fields: { spell: c.reference('spell') },
  changes: ({ spell }) => [[`spells.${spell}`, 1]],
  apply: (world, { spell }, target) => {
    const pupil = objectIn(world, target.object);
    return hero.is(pupil) ? teachSpells(world, pupil, [spell]) : world;
  },
});

/** The effect `mana`. It raises mana to `fill` percent of the limit, and then adds `amount`. */
export const manaEffect: EffectType<'mana', { readonly amount?: number; readonly fill?: number }> =
  defineEffect({
    type: 'mana',
    fields: { amount: c.optional(c.integer()), fill: c.optional(c.integer(0, 10_000)) },
    changes: ({ amount = 0, fill = 0 }) => [['mana', amount + Math.sign(fill)]],
    apply: (world, { amount = 0, fill = 0 }, target) => {
      const caster = objectIn(world, target.object);
      return hero.is(caster) ? addMana(fillMana(world, caster, fill), caster, amount) : world;
    },
  });

const rest = (world: World, caster: GameObject): World => {
  const missing = shortfall(world, caster, 100);
  if (missing === 0) return world;

  const stat = (name: string): number => statIn(world, caster, name);
  const regained =
    stat('full-daily-mana') > 0 ? missing : Math.max(1, stat('daily-mana')) + stat('extra-daily-mana');
  return addMana(world, caster, Math.min(missing, regained));
};

/** Two heroes teach each other what they have learnt, up to the level that the better scholar allows. */
const confer = (world: World, a: GameObject, b: GameObject): World => {
  const most = Math.max(statIn(world, a, 'teach-up-to-level'), statIn(world, b, 'teach-up-to-level'));
  const lessonsOf = (teacher: GameObject): ReadonlyArray<string> =>
    hasSpellBook(...ownerView(world, teacher))
      ? (spellbook.get(teacher)?.spells ?? []).filter(
          (spell) => entry(spellTable.of(world), spell).level <= most,
        )
      : [];
  return teachSpells(teachSpells(world, a, lessonsOf(b)), b, lessonsOf(a));
};

/** A night's mana, and the lessons of scholars who meet. */
export const magicTriggers: ReadonlyArray<Handler> = [
  on('day-started', (world, { day }) =>
    day === 1 ? world : objectsIn(world, { kind: hero.name }).reduce(rest, world),
  ),
  on('visited', (world, { visitor, host }) => {
    const [a, b] = [objectIn(world, visitor), objectIn(world, host)];
    return hero.is(a) && hero.is(b) && areAllies(world.players, a.owner, b.owner)
      ? confer(world, a, b)
      : world;
  }),
];
