// Checks the sequences of a Zstandard block and adds up their lengths, copying nothing.
// See RFC 8878, 3.1.1.3.2 and 4.1.

/** One state of an entropy decoder: its symbol, and how to find the next state. */
interface State {
  readonly symbol: number;
  readonly bits: number;
  readonly base: number;
}

/** The decoders of literal lengths, offsets and match lengths. A block may keep those of the one before it. */
type Tables = Array<ReadonlyArray<State>>;

/** What the blocks of a frame so far leave to the next. */
export interface History {
  /** How many bytes they unpack to. */
  size: number;
  /** The last three distances from which bytes were copied, latest first. */
  offsets: ReadonlyArray<number>;
  readonly tables: Tables;
}

/** Gives up on data that breaks the format. */
export const damaged = (): never => {
  throw new RangeError('Damaged Zstandard data.');
};

const times = (count: number, value: number): number[] => Array<number>(count).fill(value);

const log2 = (number: number): number => 31 - Math.clz32(number);

/** Up to 24 bits from a place, counted in bits. Those outside the bytes are zero. */
const bitsAt = (bytes: Uint8Array, place: number, count: number): number => {
  const at = place >> 3;
  const word =
    (bytes[at] ?? 0) |
    ((bytes[at + 1] ?? 0) << 8) |
    ((bytes[at + 2] ?? 0) << 16) |
    ((bytes[at + 3] ?? 0) << 24);
  return (word >>> (place & 7)) & ((1 << count) - 1);
};

/** A decoder from each symbol's share of its states. A share of -1 is one state, at the end. */
const tableOf = (shares: ReadonlyArray<number>): State[] => {
  const size = shares.reduce((sum, share) => sum + Math.abs(share), 0);
  const symbols = times(size, 0);
  let free = size;
  for (const [symbol, share] of shares.entries()) if (share < 0) symbols[--free] = symbol;

  let at = 0;
  for (const [symbol, share] of shares.entries())
    for (let placed = 0; placed < share; placed++) {
      symbols[at] = symbol;
      do at = (at + (size >> 1) + (size >> 3) + 3) % size;
      while (at >= free);
    }

  const seen = shares.map(Math.abs);
  return symbols.map((symbol) => {
    const next = seen[symbol] ?? damaged();
    seen[symbol] = next + 1;
    const bits = log2(size) - log2(next);
    return { symbol, bits, base: (next << bits) - size };
  });
};

/** The shares that a block spells out, and how many bytes they take. */
const sharesAt = (bytes: Uint8Array): { shares: number[]; length: number } => {
  let place = 0;
  const take = (count: number): number => bitsAt(bytes, (place += count) - count, count);
  const accuracy = take(4) + 5;
  const shares: number[] = [];
  for (let left = 1 << accuracy; left > 0;) {
    if (accuracy > 9 || shares.length > 52) damaged();

    // The smallest values are written with one bit fewer.
    const bits = log2(left + 1);
    const short = (2 << bits) - 2 - left;
    const low = take(bits);
    const share = (low >= short && take(1) === 1 ? low + (1 << bits) - short : low) - 1;
    shares.push(share);
    left -= Math.abs(share);
    for (let zeros = share === 0 ? 3 : 0; zeros === 3 && shares.length < 256;)
      shares.push(...times((zeros = take(2)), 0));
  }
  return { shares, length: (place + 7) >> 3 };
};

/** For each code of a length, the least that it stands for and the bits that are added. */
const codesOf = (least: number, extraBits: number[]): Array<{ least: number; bits: number }> =>
  extraBits.map((bits) => ({ least: (least += 1 << bits) - (1 << bits), bits }));

const LONG_CODES = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const LITERAL_CODES = codesOf(0, [...times(16, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 6, ...LONG_CODES]);
const MATCH_CODES = codesOf(3, [...times(32, 0), 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, ...LONG_CODES]);

const PREDEFINED = [
  [4, 3, ...times(11, 2), 1, 1, 1, ...times(9, 2), 3, 2, ...times(5, 1), ...times(4, -1)],
  [...times(6, 1), 2, 2, 2, ...times(15, 1), ...times(5, -1)],
  [1, 4, 3, ...times(6, 2), ...times(37, 1), ...times(7, -1)],
].map(tableOf);

/** Brings the tables up to date from the modes that start some bytes, and gives the bytes after them. */
const readTables = (bytes: Uint8Array, tables: Tables): Uint8Array => {
  let rest = bytes.subarray(1);
  for (const [which, predefined] of PREDEFINED.entries()) {
    const mode = bitsAt(bytes, 6 - 2 * which, 2);
    if (mode === 0) tables[which] = predefined;
    if (mode === 1) {
      tables[which] = [{ symbol: rest[0] ?? damaged(), bits: 0, base: 0 }];
      rest = rest.subarray(1);
    }
    if (mode === 2) {
      const { shares, length } = sharesAt(rest);
      tables[which] = tableOf(shares);
      rest = rest.subarray(length);
    }
  }
  return rest;
};

/** The latest offsets after a sequence. Values up to 3 repeat an earlier offset, and the rest spell one out. */
const offsetsAfter = (offsets: History['offsets'], value: number, literals: number): History['offsets'] => {
  const [first = 0, second = 0, third = 0] = offsets;
  if (value > 3) return [value - 3, first, second];

  const repeated = literals === 0 ? value : value - 1;
  if (repeated < 2) return repeated === 0 ? offsets : [second, first, third];
  return [repeated === 2 ? third : first - 1, first, second];
};

/** How many bytes the sequences of a block copy from earlier output. They may use up to `literals` literals. */
export const matchedBytes = (section: Uint8Array, literals: number, history: History): number => {
  const { tables } = history;
  const [first = damaged(), second = 0, third = 0] = section;
  if (first === 0) return section.length === 1 ? 0 : damaged();

  const header = first < 128 ? 1 : first < 255 ? 2 : 3;
  const count = [first, ((first - 128) << 8) + second, 0x7f00 + second + (third << 8)][header - 1] ?? 0;
  const stream = readTables(section.subarray(header), tables);

  // The stream is read backwards, from below the highest bit that is set.
  let place = 8 * (stream.length - 1) + log2(stream.at(-1) || damaged());
  const take = (bits: number): number => bitsAt(stream, (place -= bits), bits);
  const [literalTable = damaged(), offsetTable = damaged(), matchTable = damaged()] = tables;
  const next = (table: ReadonlyArray<State>, { base, bits } = { base: 0, bits: log2(table.length) }): State =>
    table[base + take(bits)] ?? damaged();
  const lengthOf = ({ least, bits }: (typeof MATCH_CODES)[number] = damaged()): number => least + take(bits);

  let [literal, offset, match] = [next(literalTable), next(offsetTable), next(matchTable)];
  let matched = 0;
  let unused = literals;
  for (let done = 1; ; done++) {
    const value = offset.symbol > 24 ? damaged() : (1 << offset.symbol) + take(offset.symbol);
    const copied = lengthOf(MATCH_CODES[match.symbol]);
    const written = lengthOf(LITERAL_CODES[literal.symbol]);
    unused -= written;

    // fzstd would copy zeros from before the start.
    history.offsets = offsetsAfter(history.offsets, value, written);
    const [distance = 0] = history.offsets;
    if (distance < 1 || distance > history.size + literals - unused + matched) damaged();
    matched += copied;
    if (done >= count) break;

    literal = next(literalTable, literal);
    match = next(matchTable, match);
    offset = next(offsetTable, offset);
  }
  return place === 0 && unused >= 0 && count > 0 ? matched : damaged();
};
