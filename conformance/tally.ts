/** How one set of outside cases fared. */
export interface Tally {
  readonly name: string;
  readonly total: number;
  /** A line for each case that gave another result than the published one. */
  readonly misses: ReadonlyArray<string>;
  /** How many must pass. By default, all. */
  readonly needed?: number;
}

/** Runs the cases of one folder of outside data. A sample is quick enough for every CI run. */
export type Check = (
  data: string,
  options: { readonly sample: boolean },
) => ReadonlyArray<Tally> | Promise<ReadonlyArray<Tally>>;

/** Judges each file. A judge gives the reasons for a miss, or throws one. */
export const tally = (
  name: string,
  files: ReadonlyArray<string>,
  judge: (file: string) => string,
): Tally => ({
  name,
  total: files.length,
  misses: files.flatMap((file) => {
    try {
      const reason = judge(file);
      return reason === '' ? [] : `${file}: ${reason}`;
    } catch (error) {
      return `${file}: ${String(error).slice(0, 400)}`;
    }
  }),
});
