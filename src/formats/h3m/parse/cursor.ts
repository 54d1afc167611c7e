import { either as E } from 'fp-ts';
import { LIMITS } from '../../../base/limits';
import { type Checked, reject } from '../../../base/problem';

/** Restoration of Erathia, Armageddon's Blade or Shadow of Death. */
export type Edition = 'RoE' | 'AB' | 'SoD';

/** What stops a parse. It never leaves the parser, which turns it into a problem. */
class Damage extends Error {
  constructor(
    readonly path: string,
    message: string,
  ) {
    super(message);
  }
}

/** Runs a parse, and gives a problem if it fails. */
export const attempt = <A>(read: () => A): Checked<A> => {
  try {
    return E.right(read());
  } catch (error) {
    if (error instanceof Damage) return reject(error.path, error.message);
    throw error;
  }
};

/** An id of all ones stands for none, or for "random". */
const NO_BYTE = 0xff;
const LAST_BYTE_ID = 0xf0;
const LONGEST_LABEL = 64;

/** Reads a file from front to back, and remembers which part of it it is in. */
export class Cursor {
  private readonly view: DataView;
  private readonly parts: Array<string | number> = [];
  private offset = 0;
  /** Where the value that was read last began. */
  private start = 0;
  /** Entries of all lists so far. An entry takes far more room in memory than in the file. */
  private listed = 0;

  constructor(
    private readonly data: Uint8Array,
    private readonly decode: (bytes: Uint8Array) => string,
    readonly edition: Edition,
  ) {
    this.view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  }

  /** Gives up, blaming the value that was read last. */
  fail(message: string): never {
    const path = this.parts.map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`)).join('');
    throw new Damage(path.slice(1), `${message} (at byte ${this.start} of the unpacked file)`);
  }

  /** Reads a part under a name, by which a problem inside it is addressed. */
  part<A>(name: string | number, read: (cursor: Cursor) => A): A {
    this.parts.push(name);
    const value = read(this);
    this.parts.pop();
    return value;
  }

  /** Passes over some bytes, and says where they began. */
  skip(length: number): number {
    this.start = this.offset;
    if (length > this.data.length - this.offset)
      this.fail('the file ends too soon; it is cut short or damaged');

    this.offset += length;
    return this.start;
  }

  bytes(length: number): Uint8Array {
    return this.data.subarray(this.skip(length), this.offset);
  }

  u8(): number {
    return this.view.getUint8(this.skip(1));
  }

  i8(): number {
    return this.view.getInt8(this.skip(1));
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), true);
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), true);
  }

  i32(): number {
    return this.view.getInt32(this.skip(4), true);
  }

  /** Only the lowest bit counts, since some editors leave junk in the others. */
  flag(): boolean {
    return (this.u8() & 1) === 1;
  }

  /** A signed byte, brought within its range. */
  within(least: number, most: number): number {
    return Math.max(least, Math.min(most, this.i8()));
  }

  /** A byte that may say "none". */
  choice(): number | undefined {
    const value = this.u8();
    return value === NO_BYTE ? undefined : value;
  }

  /**
   * The id of a creature or an artifact, which the first edition keeps in one byte. The highest values are read as
   * -1, which is none, down to -15.
   */
  id(): number {
    if (this.edition !== 'RoE') return this.view.getInt16(this.skip(2), true);

    const value = this.u8();
    return value > LAST_BYTE_ID ? value - 0x100 : value;
  }

  text(): string {
    const length = this.count(this.u32());
    return length === 0 ? '' : this.decode(this.bytes(length));
  }

  /** A file's name, which is not in the map's encoding. */
  label(): string {
    return String.fromCharCode(...this.bytes(this.count(this.u32())).subarray(0, LONGEST_LABEL));
  }

  /** The numbers of the bits that are set in a mask of some bytes. */
  bits(length: number): ReadonlyArray<number> {
    const set: number[] = [];
    this.bytes(length).forEach((byte, at) => {
      for (let bit = 0; byte >> bit !== 0; bit++) if ((byte >> bit) & 1) set.push(at * 8 + bit);
    });
    return set;
  }

  /** A value that is present only if a flag before it says so. */
  optional<A>(read: (cursor: Cursor) => A): A | undefined {
    return this.flag() ? read(this) : undefined;
  }

  /** As many entries as a count that has just been read says. */
  list<A>(count: number, read: (cursor: Cursor) => A): ReadonlyArray<A> {
    this.listed += count;
    if (count > LIMITS.objects) this.fail(`${count} entries are more than the limit of ${LIMITS.objects}`);
    if (this.listed > LIMITS.cells)
      this.fail(`its lists have more than the limit of ${LIMITS.cells} entries`);

    return Array.from({ length: this.count(count) }, (_, at) => this.part(at, read));
  }

  /** A length that has just been read, if the rest of the file could hold that much. */
  private count(length: number): number {
    const left = this.data.length - this.offset;
    if (length > left) this.fail(`a length of ${length} runs past the end; the file is cut short or damaged`);

    return length;
  }
}
