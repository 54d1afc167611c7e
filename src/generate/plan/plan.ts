import type { Roller } from '../../base/dice';
import { isList } from '../../base/json';
import { ranked, shuffled, total } from '../chance';
import type { Connection } from '../template/fields';
import type { Row } from './catalogue';
import type { Contents } from './contents';
import { type Graph, isWay, type Part } from './graph';

/** A zone before any dice are rolled. */
export interface Brief {
  readonly zone: Part;
  readonly contents: Contents;
  /** The player, from 0, whose towns are here. */
  readonly player: number | undefined;
  readonly isStart: boolean;
  /** How many objects it must hold, counting one for each end of a connection. */
  readonly fixtures: number;
}

/** A zone with its level, terrain and factions decided. */
export interface ZonePlan extends Brief {
  readonly level: number;
  readonly terrain: Row<'terrain'>;
  /** Whose dwellings it has. */
  readonly faction: Row<'faction'>;
  /** One for each town. */
  readonly townFactions: ReadonlyArray<Row<'faction'>>;
}

/** The number of objects that a zone must hold. */
export const fixturesOf = ({ connections, seams }: Graph, { id }: Part, contents: Contents): number => {
  const ends = [...connections, ...seams].filter(isWay).flatMap(({ a, b }: Connection) => [a, b]);
  return (
    contents.towns.length +
    contents.mines.length +
    contents.required.length +
    ends.filter((end) => end === id).length
  );
};

/** A zone's share of the map, in the template's units. */
export const weightOf = ({ zone }: Brief): number => Math.max(1, zone.size) / zone.sharedBy;

/** The players stay together on the surface unless they would crowd it. The rest keeps the levels even. */
const levelsOf = (roll: Roller, briefs: ReadonlyArray<Brief>, levels: number): ReadonlyMap<Brief, number> => {
  if (levels === 1) return new Map();

  const whole = total(briefs, weightOf);
  const homes = briefs.filter(({ isStart }) => isStart);
  const homesFit = homes.length === 1 || total(homes, weightOf) <= 0.7 * whole;
  const wishOf = ({ zone, contents, isStart }: Brief): number | undefined => {
    if (zone.forcedLevel !== 'automatic') return Number(zone.forcedLevel === 'underground');
    if (isStart && homesFit) return 0;
    return contents.lands.every(({ level }) => level === 'underground') ? 1 : undefined;
  };
  const leaning = ({ contents }: Brief): number =>
    Number(contents.lands.every(({ level }) => level === 'surface'));

  const chosen = new Map<Brief, number>();
  let below = 0;
  for (const brief of ranked(shuffled(roll, briefs), (one) =>
    wishOf(one) === undefined ? leaning(one) : -1,
  )) {
    const level = wishOf(brief) ?? Number(below + weightOf(brief) / 2 < 0.46 * whole);
    below += level * weightOf(brief);
    chosen.set(brief, level);
  }
  return chosen;
};

/** One of the first list that has any. Every zone allows at least one terrain and one faction. */
const firstPick = <A>(roll: Roller, ...lists: ReadonlyArray<ReadonlyArray<A>>): A => {
  const picked = roll.pick(lists.find(({ length }) => length > 0) ?? []);
  if (picked === undefined) throw new Error('There is nothing to pick from.');
  return picked;
};

/** Decides each zone's level, terrain and factions. */
export const planZones = (
  roll: Roller,
  briefs: ReadonlyArray<Brief>,
  levels: number,
  lands: ReadonlyArray<Row<'terrain'>>,
): ReadonlyArray<ZonePlan> => {
  const levelOf = levelsOf(roll, briefs, levels);
  const factions = new Map(briefs.map(({ zone, contents }) => [zone.id, firstPick(roll, contents.factions)]));
  const terrains = new Map<string, Row<'terrain'>>();

  const hinted = ({ zone, contents }: Brief, town: number): Row<'faction'> | undefined => {
    const { likeZone, notLikeZone, relatedToZoneTerrain } = zone.townHints[town] ?? {};
    if (likeZone !== undefined) return factions.get(likeZone);
    if (relatedToZoneTerrain !== undefined)
      return roll.pick(
        contents.factions.filter(({ terrain }) => terrain === terrains.get(relatedToZoneTerrain)?.name),
      );
    if (notLikeZone === undefined) return undefined;

    const others = (isList(notLikeZone) ? notLikeZone : [notLikeZone]).map((id) => factions.get(String(id)));
    return roll.pick(contents.factions.filter((faction) => !others.includes(faction)));
  };

  // Zones with no hint come first, since the hints of the others read them.
  const grounded = ranked(briefs, ({ zone }) => Math.min(1, zone.townHints.length)).map((brief) => {
    const { zone, contents } = brief;
    const level = levelOf.get(brief) ?? 0;
    const faction = hinted(brief, 0) ?? factions.get(zone.id) ?? firstPick(roll, contents.factions);
    const suits = (land: Row<'terrain'>): boolean => land.level !== (level === 0 ? 'underground' : 'surface');
    const allowed = contents.lands.filter(suits);
    // A player always starts on native ground. Elsewhere that is only likelier, or few factions would make a dull map.
    const matches =
      zone.matchTerrainToTown && (brief.isStart || (contents.towns.length > 0 && roll.chance(1, 3)));
    const native = allowed.filter(({ name }) => matches && name === faction.terrain);
    const caves = allowed.filter((land) => land.level === 'underground' && roll.chance(3, 4));
    const terrain = firstPick(
      roll,
      native,
      caves,
      allowed,
      contents.lands.length < lands.length ? contents.lands : lands,
    );
    factions.set(zone.id, faction);
    terrains.set(zone.id, terrain);
    return { ...brief, level, faction, terrain };
  });

  return grounded.map((plan) => ({
    ...plan,
    townFactions: plan.contents.towns.map(({ owned }, at) => {
      const usual = owned || plan.zone.townsAreSameType ? [plan.faction] : plan.contents.factions;
      return at === 0 ? plan.faction : (hinted(plan, at) ?? firstPick(roll, usual));
    }),
  }));
};
