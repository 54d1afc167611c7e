import type { ByName, Json } from '../../../base/json';
import type { MapFile } from '../parse/file';
import { type ArtifactRow, ARTIFACTS, BAGGAGE, GRAIL } from '../tables/artifacts';
import { type CreatureRow, CREATURES } from '../tables/creatures';
import { FACTIONS, kebab, SKILLS } from '../tables/names';
import type { Omissions } from './omissions';

/** The highest ids that a draw may give. Later artifacts belong to campaigns, or are put together from parts. */
const LAST = {
  RoE: { faction: 7, creature: 117, artifact: 126 },
  AB: { faction: 8, creature: 144, artifact: 127 },
  SoD: { faction: 8, creature: 144, artifact: 127 },
};

const creatureRows = new Map(CREATURES.map((row) => [row[0], row]));
const artifactRows = new Map(ARTIFACTS.map((row) => [row[0], row]));
const factionNames = FACTIONS.map(({ name }) => kebab(name));

const nameOf = (row: CreatureRow | ArtifactRow): string => kebab(row[1]);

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

const artifactEntry = ([, name, slot, rarity, ...skills]: ArtifactRow): Json => ({
  name,
  slot,
  class: rarity,
  modifiers: SKILLS.map((stat, at) => ({ stat, add: skills[at] ?? 0 })).filter(({ add }) => add !== 0),
});

/**
 * Turns a file's ids into names, and remembers which were asked for, so that the scenario carries the content
 * that it needs and no more. An id that is not known has no name, and is counted.
 */
export class Catalogue {
  private readonly factions = new Set<number>();
  private readonly creatures = new Set<number>();
  private readonly artifacts = new Set<number>();
  private readonly banned: Set<number>;
  private readonly draws = new Set<'creatures' | 'artifacts'>();

  constructor(
    private readonly file: MapFile,
    private readonly omissions: Omissions,
  ) {
    this.banned = new Set(file.bannedArtifacts);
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
    if (id === GRAIL) return 'grail';

    const name = artifactRows.get(id)?.[1] ?? BAGGAGE.get(id)?.name;
    this.omissions.drop('Unknown artifacts', name === undefined);
    this.artifacts.add(id);
    return name === undefined ? undefined : kebab(name);
  }

  /** An artifact that a quest or a victory asks for. No draw gives one, or luck could stand in for the deed. */
  prize(id: number): string | undefined {
    this.banned.add(id);
    return this.artifact(id);
  }

  /** Says that something will be drawn from a pool. */
  draw(pool: 'creatures' | 'artifacts'): void {
    this.draws.add(pool);
  }

  /** The scenario's `content`. To be asked for last. */
  content(): ByName<Json> {
    const last = LAST[this.file.edition];
    const wild = this.draws.has('creatures') ? CREATURES.filter(([id]) => id <= last.creature) : [];
    const loot = this.draws.has('artifacts')
      ? ARTIFACTS.filter(([id]) => id <= last.artifact && !this.banned.has(id))
      : [];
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
    const idle = baggage.length + rows.filter(([, , , , ...skills]) => skills.length === 0).length;
    this.omissions.note('Sorts of artifact that raise no primary skill', 'carried, to no effect', idle);
    return Object.fromEntries([
      ...baggage.map(([, entry]) => [kebab(entry.name), entry] as const),
      ...rows.map((row) => [nameOf(row), artifactEntry(row)] as const),
    ]);
  }
}
