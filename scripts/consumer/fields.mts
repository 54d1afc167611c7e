import { codec, orThrow } from 'tilemarch';

const fields = { depth: codec.amount, name: codec.optional(codec.text) } satisfies codec.Fields;
const well: codec.Decoded<typeof fields> = orThrow(codec.decode(codec.struct(fields), { depth: 3 }));

export const depth: number = well.depth;
// @ts-expect-error A depth is a number, so the type has not decayed to `any`.
export const word: string = well.depth;

export type Others = [
  codec.Defaulted<number>,
  codec.Flat<typeof well>,
  codec.Names,
  codec.Optional<number>,
  codec.Variant<'type', { well: typeof fields }>,
];
