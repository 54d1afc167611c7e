import { named } from '../../../base/json';
import { ARTIFACTS, CREATURES, FACTIONS } from '../../../heroes3/content';
import type { MapFile } from '../parse/file';
import { artifactName, classicSpelling, creatureName, factionName, namesUpTo } from '../tables/ids';
import { prizesOf } from './combinations';
import type { Omissions } from './omissions';

/** The highest ids that a draw may give. Later artifacts belong to campaigns, or are put together from parts. */
const LAST = {
  RoE: { faction: 7, creature: 117, artifact: 126 },
  AB: { faction: 8, creature: 144, artifact: 127 },
  SoD: { faction: 8, creature: 144, artifact: 127 },
};

/** The great dragons, enchanters and sharpshooters, which no random monster turns out to be. */
const NEVER_WILD = [132, 133, 134, 135, 136, 137];
/** The spell book, the scroll, the Grail and the war machines. */
const NEVER_LOOT = [0, 1, 2, 3, 4, 5, 6];

/**
 * The artifacts that a draw may give. One that is asked for is not among them, or luck could stand in for the
 * deed, unless the map has banned every other.
 */
const lootOf = (file: MapFile): ReadonlyArray<string> => {
  const without = (ids: ReadonlyArray<number>): ReadonlyArray<string> =>
    namesUpTo(LAST[file.edition].artifact, artifactName, [...NEVER_LOOT, ...file.bannedArtifacts, ...ids]);
  const loot = without(prizesOf(file));
  return loot.length > 0 ? loot : without([]);
};

/**
 * Turns a file's ids into names, and remembers which were asked for, so that a scenario can carry the content that it
 * needs and no more. An id that is not known has no name, and is counted.
 */
export class Catalogue {
  readonly used = { factions: new Set<string>(), creatures: new Set<string>(), artifacts: new Set<string>() };
  /** The pools from which something will be drawn. */
  readonly draws = new Set<'creatures' | 'artifacts'>();
  /** What a draw may give. */
  readonly loot: ReadonlyArray<string>;
  readonly wild: ReadonlyArray<string>;

  constructor(
    private readonly file: MapFile,
    private readonly omissions: Omissions,
    /** The combination artifacts that are given as their parts. */
    private readonly split: ReadonlySet<string>,
  ) {
    this.loot = lootOf(file);
    this.wild = namesUpTo(LAST[file.edition].creature, creatureName, NEVER_WILD);
  }

  /** Those of some factions that the edition has, or all of its own if that leaves none. */
  candidates(factions: ReadonlyArray<number> = []): ReadonlyArray<number> {
    const all = Array.from({ length: LAST[this.file.edition].faction + 1 }, (_, id) => id);
    const chosen = all.filter((id) => factions.includes(id));
    return chosen.length > 0 ? chosen : all;
  }

  faction(id: number): string | undefined {
    const name = factionName(id);
    if (name === undefined) this.omissions.note('Unknown factions', 'drawn instead');
    else this.used.factions.add(name);
    return name;
  }

  creature(id: number): string | undefined {
    return this.useCreature(creatureName(id));
  }

  /** A faction's creature of a tier. */
  member(faction: number, tier: number, upgraded: boolean): string | undefined {
    return this.useCreature(named(FACTIONS, factionName(faction) ?? '')?.tiers[tier - 1]?.[Number(upgraded)]);
  }

  useCreature(name: string | undefined): string | undefined {
    this.omissions.drop('Unknown creatures', name === undefined);
    if (name === undefined) return undefined;

    const faction = named(CREATURES, name)?.faction;
    this.used.creatures.add(name);
    if (faction !== undefined) this.used.factions.add(faction);
    return this.omissions.isClassic ? classicSpelling(name) : name;
  }

  /** What an artifact is handed out and asked for as: itself, its parts, or nothing if it is not known. */
  pieces(id: number): ReadonlyArray<string> {
    const names = this.piecesOf(id);
    const what = 'Combination artifacts that a quest or the victory needs';
    this.omissions.standIn(what, 'kept as their parts', names.length > 1);
    this.omissions.drop('Unknown artifacts', names.length === 0);
    for (const name of names) this.used.artifacts.add(name);
    return names;
  }

  /** As {@link pieces}, for an artifact that need not be in the scenario. */
  piecesOf(id: number): ReadonlyArray<string> {
    const name = artifactName(id);
    if (name === undefined) return [];

    return (this.split.has(name) ? named(ARTIFACTS, name)?.parts : undefined) ?? [name];
  }

  /** The keys of a random artifact: of another class if all of its own are banned, and nothing if every one is. */
  drawArtifact(rarity: string | undefined): { readonly class?: string } | undefined {
    const { loot, omissions } = this;
    this.draws.add('artifacts');
    omissions.note('Random artifacts when every artifact is banned', 'give nothing', loot.length === 0);
    if (loot.length === 0) return undefined;
    if (rarity === undefined || loot.some((name) => named(ARTIFACTS, name)?.class === rarity))
      return { class: rarity };

    omissions.harmless('Random artifacts of a class that is all banned', 'of another class');
    return {};
  }
}
