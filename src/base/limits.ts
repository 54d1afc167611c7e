/**
 * What the engine accepts. Input past a limit gets a problem that names it, and an amount stops at its cap.
 *
 * @category Data
 */
export const LIMITS = {
  /** Width × height × levels of a map. */
  cells: 4_194_304,
  /** Objects in a scenario. */
  objects: 500_000,
  /** Bytes of input, after decompression. */
  bytes: 64 * 1024 * 1024,
  /** Depth of nested data, and length of a chain of effects. */
  nesting: 64,
  /** Players at a table. */
  players: 16,
  /** Any stock of gold, creatures or experience. */
  amount: 1_000_000_000,
} as const;

/**
 * Keeps a stock between zero and `LIMITS.amount`.
 *
 * @category Data
 */
export const capped = (amount: number): number => Math.max(0, Math.min(LIMITS.amount, amount));
