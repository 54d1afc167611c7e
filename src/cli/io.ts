/** A reader that has seen enough, such as `head`, has closed standard output. That is no failure. */
export class OutputClosed extends Error {}

/** The process that the command runs in. */
export interface Io {
  /** Writes to standard output, or throws {@link OutputClosed}. */
  readonly out: (text: string) => void;
  /** Writes to standard error. */
  readonly err: (text: string) => void;
  /** Whether standard output is a terminal that shows colours. */
  readonly colour: boolean;
  /** Whether standard error is a terminal, on which a line can be written over. */
  readonly live: boolean;
  /** Where a file of the installed package is. */
  readonly shipped: (path: string) => string;
  /** Runs the module at an absolute path, and gives its exports. */
  readonly load: (path: string) => unknown;
}
