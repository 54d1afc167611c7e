import { compareText } from '../../../base/json';

/** Counts whatever a file holds that its scenario will not. */
export class Omissions {
  private readonly counts = new Map<string, number>();

  /** Notes that something became of some things. `false` and nothing count as none. */
  note(what: string, fate = 'left out', times: number | boolean = 1): void {
    const line = `${what}: ${fate}`;
    if (Number(times) > 0) this.counts.set(line, (this.counts.get(line) ?? 0) + Number(times));
  }

  /** Notes that some things were left out, if there were any. */
  drop(what: string, times: number | boolean | undefined): void {
    this.note(what, 'left out', times ?? 0);
  }

  /** One line for each sort of omission, with its count. */
  warnings(): ReadonlyArray<string> {
    return [...this.counts].map(([line, count]) => `${line} (${count})`).sort(compareText);
  }
}
