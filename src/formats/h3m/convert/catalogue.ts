import type { ByName, Json } from '../../../base/json';
import type { MapFile } from '../parse/file';
import { type ArtifactRow, ARTIFACTS, BAGGAGE, GRAIL, PARTS } from '../tables/artifacts';
import { type CreatureRow, CREATURES } from '../tables/creatures';
import { FACTIONS, kebab, SKILLS } from '../tables/names';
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

const creatureRows = new Map(CREATURES.map((row) => [row[0], row]));
const artifactRows = new Map(ARTIFACTS.map((row) => [row[0], row]));
const factionNames = FACTIONS.map(({ name }) => kebab(name));

const nameOf = (row: CreatureRow | ArtifactRow): string => kebab(row[1]);

export const creatureName = (id: number): string | undefined => {
  const row = creatureRows.get(id);
  return row && nameOf(row);
};

export const artifactName = (id: number): string | undefined => {
  const title = id === GRAIL ? 'Grail' : (artifactRows.get(id)?.[1] ?? BAGGAGE.get(id)?.name);
  return title === undefined ? undefined : kebab(title);
};

/** A faction's creatures of one tier: the plain one, then its upgrade. */
const rank = (faction: number, tier: number): ReadonlyArray<CreatureRow> =>
  CREATURES.filter((row) => row[2] === factionNames[faction] && row[3] === tier);

const creatureEntry = (row: CreatureRow): Json => {
  const [, name, faction, tier, attack, defence, minDamage, maxDamage, health, speed, ...more] = row;
  const [growth, strength, gold, shots, minOnMap, maxOnMap, abilities] = more;
  return {
    name,
    ...(faction !== 'neutral' && { faction }),
    ...{ tier, attack, defence, minDamage, maxDamage, health, speed, shots },
    abilities: abilities?.split(' ') ?? [],
    ...{ growth, strength, cost: { gold }, minOnMap, maxOnMap },
  };
};

/** What an artifact adds to a primary skill, with all that its parts add. */
const skillBonus = (id: number, skill: number): number =>
  (PARTS.get(id) ?? []).reduce(
    (sum, part) => sum + skillBonus(part, skill),
    Number(artifactRows.get(id)?.[4 + skill] ?? 0),
  );

const artifactEntry = ([id, name, slot, rarity]: ArtifactRow): Json => ({
  name,
  slot,
  class: rarity,
  modifiers: SKILLS.map((stat, at) => ({ stat, add: skillBonus(id, at) })).filter(({ add }) => add !== 0),
});

/** The artifacts that a draw may give. One that is asked for is not among them, or luck could stand in for the deed. */
const lootOf = (file: MapFile): ReadonlyArray<ArtifactRow> => {
  const banned = new Set([...file.bannedArtifacts, ...prizesOf(file)]);
  return ARTIFACTS.filter(([id]) => id <= LAST[file.edition].artifact && !banned.has(id));
};

/**
 * Turns a file's ids into names, and remembers which were asked for, so that the scenario carries the content
 * that it needs and no more. An id that is not known has no name, and is counted.
 */
export class Catalogue {
  private readonly factions = new Set<number>();
  private readonly creatures = new Set<number>();
  private readonly artifacts = new Set<number>();
  private readonly loot: ReadonlyArray<ArtifactRow>;
  private readonly draws = new Set<'creatures' | 'artifacts'>();

  constructor(
    private readonly file: MapFile,
    private readonly omissions: Omissions,
    /** The combination artifacts that are given as their parts. */
    private readonly split: ReadonlySet<number>,
  ) {
    this.loot = lootOf(file);
  }

  /** Those of some factions that the edition has, or all of its own if that leaves none. */
  candidates(factions: ReadonlyArray<number> = []): ReadonlyArray<number> {
    const all = [...FACTIONS.keys()].filter((id) => id <= LAST[this.file.edition].faction);
    const chosen = all.filter((id) => factions.includes(id));
    return chosen.length > 0 ? chosen : all;
  }

  faction(id: number): string | undefined {
    const name = factionNames[id];
    if (name === undefined) this.omissions.note('Unknown factions', 'drawn instead');
    else this.factions.add(id);
    return name;
  }

  creature(id: number): string | undefined {
    const row = creatureRows.get(id);
    this.omissions.drop('Unknown creatures', row === undefined);
    if (row === undefined) return undefined;

    this.creatures.add(id);
    if (factionNames.includes(row[2])) this.faction(factionNames.indexOf(row[2]));
    return nameOf(row);
  }

  /** The id of a faction's creature of a tier. */
  member(faction: number, tier: number, upgraded: boolean): number | undefined {
    return rank(faction, tier)[Number(upgraded)]?.[0];
  }

  artifact(id: number): string | undefined {
    const name = artifactName(id);
    this.omissions.drop('Unknown artifacts', name === undefined);
    this.artifacts.add(id);
    return name;
  }

  isSplit(id: number): boolean {
    return this.split.has(id);
  }

  /** The names of {@link pieces}, for one that need not be in the scenario. */
  namesOf(id: number): ReadonlyArray<string> {
    return ((this.isSplit(id) ? PARTS.get(id) : undefined) ?? [id]).flatMap(
      (piece) => artifactName(piece) ?? [],
    );
  }

  /** What an artifact is handed out and asked for as: itself, its parts, or nothing if it is not known. */
  pieces(id: number): ReadonlyArray<string> {
    const parts = this.isSplit(id) ? PARTS.get(id) : undefined;
    if (parts !== undefined)
      this.omissions.standIn(
        'Combination artifacts that a quest or the victory needs',
        'kept as their parts',
      );

    return (parts ?? [id]).flatMap((piece) => this.artifact(piece) ?? []);
  }

  /** Says that a monster will be drawn. */
  drawCreature(): void {
    this.draws.add('creatures');
  }

  /** The keys of a random artifact: of another class if all of its own are banned, and nothing if every one is. */
  drawArtifact(rarity: string | undefined): { readonly class?: string } | undefined {
    this.draws.add('artifacts');
    this.omissions.note(
      'Random artifacts when every artifact is banned',
      'give nothing',
      this.loot.length === 0,
    );
    if (this.loot.length === 0) return undefined;
    if (rarity === undefined || this.loot.some((row) => row[3] === rarity)) return { class: rarity };

    this.omissions.note('Random artifacts of a class that is all banned', 'of another class');
    return {};
  }

  /** The scenario's `content`. To be asked for last. */
  content(): ByName<Json> {
    const last = LAST[this.file.edition];
    const wild = this.draws.has('creatures')
      ? CREATURES.filter(([id]) => id <= last.creature && !NEVER_WILD.includes(id))
      : [];
    const loot = this.draws.has('artifacts') ? this.loot : [];
    for (const [id] of wild) this.creature(id);
    for (const [id] of loot) this.artifact(id);

    const pools = {
      factions: this.candidates().flatMap((id) => (this.factions.has(id) ? (factionNames[id] ?? []) : [])),
      creatures: wild.map(nameOf),
      artifacts: loot.map(nameOf),
    };
    return {
      factions: this.factionTable(),
      creatures: this.creatureTable(),
      artifacts: this.artifactTable(),
      pools: Object.fromEntries(Object.entries(pools).filter(([, names]) => names.length > 0)),
    };
  }

  private factionTable(): Json {
    const entries = FACTIONS.flatMap((faction, id) => {
      const tiers = [1, 2, 3, 4, 5, 6, 7].map((tier) => rank(id, tier).map(nameOf));
      return this.factions.has(id) ? [[kebab(faction.name), { ...faction, tiers }] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  private creatureTable(): Json {
    const rows = CREATURES.filter(
      ([id, , faction]) => this.creatures.has(id) || this.factions.has(factionNames.indexOf(faction)),
    );
    return Object.fromEntries(rows.map((row) => [nameOf(row), creatureEntry(row)]));
  }

  private artifactTable(): Json {
    const baggage = [...BAGGAGE].filter(([id]) => this.artifacts.has(id));
    const rows = ARTIFACTS.filter(([id]) => this.artifacts.has(id));
    const raises = ([id]: ArtifactRow): boolean => SKILLS.some((_, skill) => skillBonus(id, skill) !== 0);
    const idle = baggage.length + rows.filter((row) => !raises(row)).length;
    const partial = rows.filter((row) => raises(row) && row[0] > LAST.SoD.artifact).length;
    this.omissions.standIn('Sorts of artifact that raise no primary skill', 'carried, to no effect', idle);
    this.omissions.standIn('Sorts of artifact with further powers', 'only raise primary skills', partial);
    return Object.fromEntries([
      ...baggage.map(([, entry]) => [kebab(entry.name), entry] as const),
      ...rows.map((row) => [nameOf(row), artifactEntry(row)] as const),
    ]);
  }
}
