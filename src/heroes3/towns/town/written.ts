import { codec as c } from '../../..';
import { contentOf, entry, offeredAt, player, raise, town, townOf } from '../../../classic';
import { defineEffect, definePreset, type EffectType, objectIn, type SetupContext } from '../../../map';
import { keysFor, withStages } from '../buildings/names';
import { isInland } from './coast';
import { drawSpells, guild } from './guild';
import { keep } from './keep';
import { drawGarrison } from './neutral';

const troop = c.refine(
  c.struct({
    creature: c.optional(c.reference('creature')),
    tier: c.optional(c.integer(1, 64)),
    upgraded: c.withDefault(c.flag, false),
    count: c.integer(1),
  }),
  ({ creature, tier }) =>
    (creature === undefined) === (tier === undefined) ? 'give either a creature or a tier.' : null,
);

const buildingName = c.reference('building');
const spells = c.withDefault(c.list(c.reference('spell')), []);

const usualBuildings = ({ owner, roll }: SetupContext, fort: boolean): ReadonlyArray<string> => [
  ...(owner ? ['tavern'] : []),
  ...(fort ? ['fort'] : []),
  'dwelling-1',
  ...(roll.chance(1, 2) ? ['dwelling-2'] : []),
];

const factionLike = (context: SetupContext, seat: string | undefined): string | undefined => {
  const model = seat === undefined ? undefined : context.lookUp(seat);
  const { pools, factions } = contentOf(context);
  return player.is(model)
    ? model.props.faction
    : context.roll.pick(pools.factions ?? Object.keys(factions).sort());
};

/** How a town is written. */
export const writtenTown = definePreset({
  name: 'town',
  props: {
    name: c.withDefault(c.text, ''),
    faction: c.optional(c.reference('faction')),
    factionOf: c.optional(c.reference('player')),
    army: c.optional(c.list(troop, { max: 7 })),
    formation: c.withDefault(c.oneOf('loose', 'tight'), 'loose'),
    buildings: c.optional(c.list(buildingName)),
    fort: c.withDefault(c.flag, false),
    forbidden: c.withDefault(c.list(buildingName), []),
    spells,
    bannedSpells: spells,
  },
  build: (written, context) => {
    const faction = written.faction ?? factionLike(context, written.factionOf ?? context.owner?.name);
    if (faction === undefined) return undefined;

    const content = contentOf(context);
    const { tiers } = entry(content.factions, faction);
    const listed = ['village-hall', ...(written.buildings ?? usualBuildings(context, written.fort))];
    const buildings = withStages(context, keysFor(context, faction, listed));
    const army = (written.army ?? (context.owner ? [] : drawGarrison(context.roll))).flatMap(
      (given: { creature?: string; tier?: number; upgraded?: boolean; count: number }) => {
        const creature = given.creature ?? tiers[(given.tier ?? 1) - 1]?.at(given.upgraded ? -1 : 0);
        return creature === undefined ? [] : [{ creature, count: given.count }];
      },
    );
    const made = town.make({
      name: written.name,
      faction,
      army,
      buildings,
      forbidden: keysFor(context, faction, written.forbidden),
      stock: tiers.map((_, below) => {
        const [creature] = offeredAt(content, { faction, buildings }, below + 1);
        return creature === undefined ? 0 : entry(content.creatures, creature).growth;
      }),
      built: false,
      warden: null,
    });
    const drawn = drawSpells(context, faction, written.spells, written.bannedSpells);
    return guild.with(keep.with(made, { formation: written.formation }), { drawn });
  },
});

/** The effect `building`. It gives the earlier stages too, and nothing that the town's faction or site rules out. */
export const buildingEffect: EffectType<'building', { readonly building: string }> = defineEffect({
  type: 'building',
  fields: { building: buildingName },
  changes: ({ building }) => [[`buildings.${building}`, 1]],
  apply: (start, { building }, target) => {
    const object = objectIn(start, target.object);
    const post = object && townOf(start, object);
    if (post === undefined) return start;

    return withStages(start, keysFor(start, post.props.faction, [building]))
      .filter((key) => !isInland(start, post, key))
      .reduce((world, key) => {
        const current = objectIn(world, post.id);
        return town.is(current) ? raise(world, current, key) : world;
      }, start);
  },
});
