import { codec as c } from '../..';
import { ownHeroes } from '../../classic';
import type { Position } from '../../grid';
import {
  addStatus,
  defineEvent,
  defineOrder,
  type EventType,
  type Jump,
  type MapQuery,
  objectIn,
  type Order,
  ownerView,
} from '../../map';
import { addMana, hasSpellBook } from '../heroes';
import { sinkBoat, summonBoat } from './boats';
import { castingOf, prepare, type SpellEffect } from './casting';
import { disguise } from './disguise';
import { jump, pointsAfter, townPortal } from './jumps';
import { scout } from './scouting';
import { type AdventureSpell, adventureSpellTable } from './spell-rows';
import { survey } from './survey';

/**
 * A hero casts a spell on the map.
 *
 * @category Magic
 */
export interface AdventureCast {
  /** Tells it from other actions. */
  readonly type: 'cast';
  /** The caster's id. */
  readonly hero: string;
  /** The spell's name. */
  readonly spell: string;
  /** The cell, for Dimension Door and Scuttle Boat. */
  readonly at?: Position;
  /** The town's id, for Town Portal. By default the nearest. */
  readonly town?: string;
}

const EFFECTS: Record<AdventureSpell['effect'], SpellEffect> = {
  status: {
    apply: (world, caster, { status = '', spell, amount }) =>
      addStatus(world, caster, { name: status, source: spell, level: amount, until: { day: world.day + 1 } }),
  },
  jump,
  'town-portal': townPortal,
  'summon-boat': summonBoat,
  'sink-boat': sinkBoat,
  survey,
  scout,
  disguise,
};

/** The event `spell-cast`, of which only the caster's owner is told. */
export const spellCast: EventType<
  'spell-cast',
  { readonly player: string; readonly hero: string; readonly spell: string }
> = defineEvent({
  type: 'spell-cast',
  fields: { player: c.text, hero: c.text, spell: c.text },
  visibleTo: ({ player }) => [player],
});

const castsOf = (chart: MapQuery, hero: string): AdventureCast[] =>
  Object.keys(adventureSpellTable.of(chart)).flatMap((spell) => {
    const casting = prepare(chart, hero, spell);
    if ('code' in casting) return [];

    const aims = EFFECTS[casting.effect].aims?.(chart, casting) ?? [{}];
    return aims.map((aim): AdventureCast => ({ type: 'cast', hero, spell, ...aim }));
  });

/** The order `cast`. */
export const cast: Order<'cast', Omit<AdventureCast, 'type'>> = defineOrder({
  type: 'cast',
  fields: { hero: c.text, spell: c.reference('spell'), at: c.optional(c.position), town: c.optional(c.text) },
  candidates: (chart) =>
    ownHeroes(chart).flatMap((caster) => (hasSpellBook(chart, caster) ? castsOf(chart, caster.id) : [])),
  check: (chart, action) => {
    const casting = prepare(chart, action.hero, action.spell);
    return 'code' in casting ? casting : (EFFECTS[casting.effect].check?.(chart, casting, action) ?? null);
  },
  apply: (world, action, player) => {
    const { hero, spell } = action;
    const caster = objectIn(world, hero);
    const casting = caster && castingOf(...ownerView(world, caster), spell);
    if (!caster || !casting) return world;

    const paid = addMana(spellCast.emit(world, { player, hero, spell }), caster, -casting.cost);
    return EFFECTS[casting.effect].apply(paid, caster, casting, action);
  },
});

/**
 * Every known cell to which a hero can go now by a spell, with the cast that takes it there.
 *
 * @example
 * ```ts
 * reachWith(chart, hero.id, spellJumps(chart, hero.id)); // Its range, on foot or after one cast.
 * ```
 * @category Magic
 */
export const spellJumps = (
  chart: MapQuery,
  hero: string,
): ReadonlyArray<Jump & { readonly action: AdventureCast }> =>
  castsOf(chart, hero).flatMap((action) => {
    const casting = prepare(chart, hero, action.spell);
    if ('code' in casting || !['jump', 'town-portal'].includes(casting.effect)) return [];

    const at = action.at ?? chart.object(action.town ?? null)?.at;
    return at && cast.check(chart, action) === null ? [{ at, left: pointsAfter(casting), action }] : [];
  });
