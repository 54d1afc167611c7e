// XXH64 with a seed of 0, the checksum of a Zstandard frame. fzstd skips it.

const P1 = 0x9e3779b185ebca87n;
const P2 = 0xc2b2ae3d27d4eb4fn;
const P3 = 0x165667b19e3779f9n;
const P4 = 0x85ebca77c2b2ae63n;
const P5 = 0x27d4eb2f165667c5n;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint => wrap(value << bits) | (wrap(value) >> (64n - bits));
const round = (sum: bigint, word: bigint): bigint => wrap(rotate(sum + word * P2, 31n) * P1);

/** The hash of the whole 32-byte stripes, each of which feeds four lanes. */
const stripesOf = (view: DataView, end: number): bigint => {
  let [a, b, c, d] = [P1 + P2, P2, 0n, -P1];
  for (let at = 0; at < end; at += 32) {
    a = round(a, view.getBigUint64(at, true));
    b = round(b, view.getBigUint64(at + 8, true));
    c = round(c, view.getBigUint64(at + 16, true));
    d = round(d, view.getBigUint64(at + 24, true));
  }
  const merged = rotate(a, 1n) + rotate(b, 7n) + rotate(c, 12n) + rotate(d, 18n);
  return [a, b, c, d].reduce((hash, lane) => (hash ^ round(0n, lane)) * P1 + P4, merged);
};

/** The low 32 bits of the hash, which are what a frame stores. */
export const checksumOf = (bytes: Uint8Array): number => {
  const { length } = bytes;
  const view = new DataView(bytes.buffer, bytes.byteOffset, length);
  let at = length - (length % 32);
  let hash = (at === 0 ? P5 : stripesOf(view, at)) + BigInt(length);

  for (; at + 8 <= length; at += 8)
    hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * P1 + P4;
  for (; at + 4 <= length; at += 4)
    hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * P1), 23n) * P2 + P3;
  for (; at < length; at++) hash = rotate(hash ^ (BigInt(view.getUint8(at)) * P5), 11n) * P1;

  const mix = (value: bigint, bits: bigint): bigint => wrap(value) ^ (wrap(value) >> bits);
  return Number(BigInt.asUintN(32, mix(mix(mix(hash, 33n) * P2, 29n) * P3, 32n)));
};
