import { compareText } from '../../../base/json';

type Times = number | boolean | undefined;

/** Counts whatever a file holds that its scenario will not. `false` and nothing count as none. */
export class Omissions {
  private readonly counts = new Map<string, number>();
  /** The lines that are owed to the classic rules alone. */
  private readonly classicOnly = new Set<string>();

  constructor(readonly isClassic: boolean) {}

  /** Notes that something became of some things. */
  note(what: string, fate = 'left out', times: Times = 1): void {
    const line = `${what}: ${fate}`;
    if (Number(times) > 0) this.counts.set(line, (this.counts.get(line) ?? 0) + Number(times));
  }

  /** Notes that some things were left out, if there were any. */
  drop(what: string, times: Times): void {
    this.note(what, 'left out', times ?? 0);
  }

  /** As {@link note}, for what plays as in the original. Only a reading for the classic rules tells of that. */
  harmless(what: string, fate: string, times: Times = 1): void {
    if (this.isClassic) this.note(what, fate, times);
  }

  /** As {@link note}, for what the `heroes3` rules keep. */
  standIn(what: string, fate: string, times: Times = 1): void {
    this.classicOnly.add(`${what}: ${fate}`);
    this.harmless(what, fate, times);
  }

  /** As {@link drop}, for what the `heroes3` rules keep. */
  lack(what: string, times: Times): void {
    this.standIn(what, 'left out', times ?? 0);
  }

  /** One line for each sort of omission, with its count. */
  warnings(isWanted: (line: string) => boolean = () => true): ReadonlyArray<string> {
    return [...this.counts]
      .flatMap(([line, count]) => (isWanted(line) ? [`${line} (${count})`] : []))
      .sort(compareText);
  }

  /** Those of the warnings that the `heroes3` rules would not give. */
  keptByHeroes3(): ReadonlyArray<string> {
    return this.warnings((line) => this.classicOnly.has(line));
  }
}
