import type { ByName, Json } from '../../../base/json';
import { memo } from '../../../base/memo';
import type { Context } from '../convert/context';
import type { MapFile } from '../parse/file';
import { BUILDINGS, HALLS, type Horde, HORDE_BITS, HORDES, WALLS } from '../tables/names';

// A town's mask of buildings in the words of the classic rules, which have one tree for all factions.

const isHordeBit = (bit: number): boolean => HORDE_BITS.includes(bit);

/** A town whose faction is still to be drawn gets the first horde that any faction has for the tier. */
const hordeAt = (bit: number, faction: number | undefined): Horde | undefined =>
  HORDES.find((horde) => HORDE_BITS[horde.tier - 1] === bit && (faction ?? horde.faction) === horde.faction);

/** A hall or a wall counts only what it adds to the ones below it, so those must stand too. */
const withLower = (name: string): ReadonlyArray<string> => {
  const levels = [HALLS, WALLS].find((names) => names.includes(name));
  return levels?.slice(0, levels.indexOf(name) + 1) ?? [name];
};

/** The hordes that some town of a map may start with, or get from an event. */
export const hordesOf: (file: MapFile) => ReadonlyArray<Horde> = /* @__PURE__ */ memo(
  ({ objects }: MapFile) => {
    const bits = new Set(
      objects.flatMap(({ details }) =>
        details.type === 'town'
          ? [details.built, ...details.events.map((event) => event.buildings)].flat()
          : [],
      ),
    );
    return HORDES.filter(({ tier }) => bits.has(HORDE_BITS[tier - 1]));
  },
);

export const hordeTable = (hordes: ReadonlyArray<Horde>): ByName<Json> =>
  Object.fromEntries(
    hordes.map(({ name, tier, add, gold }) => [
      name,
      { cost: { gold }, requires: [`dwelling-${tier}`], horde: { tier, add } },
    ]),
  );

/** Those of some buildings, standing or to be built, that the ruleset has. The rest are counted. */
export const built = (
  { omissions }: Context,
  bits: ReadonlyArray<number>,
  faction: number | undefined,
): ReadonlyArray<string> => {
  const lacking = bits.filter((bit) => !BUILDINGS.has(bit) && !isHordeBit(bit));
  omissions.lack('Markets, guilds and special buildings', lacking.length);
  const hordes = bits.flatMap((bit) => hordeAt(bit, faction)?.name ?? []);
  if (faction === undefined)
    omissions.standIn('Hordes of a town whose faction is drawn', 'work for any faction', hordes.length);

  return [...new Set(bits.flatMap((bit) => BUILDINGS.get(bit) ?? []).flatMap(withLower)), ...hordes];
};

/** What a town may not build: what the map forbids, and the hordes of other factions. */
export const forbidden = (
  { file }: Context,
  bits: ReadonlyArray<number>,
  faction: number | undefined,
): ReadonlyArray<string> => {
  const hordes = hordesOf(file);
  const isOwn = (horde: Horde): boolean => horde.faction === faction;
  const isBarred = (horde: Horde): boolean =>
    !isOwn(horde) || bits.includes(HORDE_BITS[horde.tier - 1] ?? -1);
  return [
    ...bits.flatMap((bit) => BUILDINGS.get(bit) ?? []),
    // The ruleset's own horde stands in only where the faction's is missing from the scenario.
    ...(bits.some(isHordeBit) || hordes.some(isOwn) ? ['horde'] : []),
    ...hordes.filter(isBarred).map(({ name }) => name),
  ];
};
