import { quote } from '../codec/codec';
import { advice } from '../codec/spelling';

/**
 * What every pack says of itself.
 *
 * @category Packs
 */
export interface PackHeader {
  /** Unique in a ruleset. Saves carry it. */
  readonly name: string;
  /** From 1. Raise it when the same actions come to give another result. */
  readonly version: number;
  /** The packs that must come before it, by name. */
  readonly requires?: ReadonlyArray<string>;
  /** The parts of earlier packs that its own take the place of, each as a sort and a name: `kind:monster`. */
  readonly replaces?: ReadonlyArray<string>;
}

/** Throws unless every pack has its own name, and stands after those that it requires. */
export const checkRequirements = (packs: ReadonlyArray<PackHeader>): void => {
  const names = packs.map(({ name }) => name);
  for (const [at, { name, requires = [] }] of packs.entries()) {
    if (names.indexOf(name) < at) throw new Error(`Two packs are named ${quote(name)}.`);

    for (const needed of requires) {
      const place = names.indexOf(needed);
      if (place < 0 || place >= at)
        throw new Error(
          `The pack ${quote(name)} requires the pack ${quote(needed)}, which ${place < 0 ? 'is not among the packs' : 'must come before it'}.`,
        );
    }
  }
};

/**
 * Gathers the parts of one sort from all packs, by name. A replacement keeps the place of what it replaces. It throws
 * where two packs define one name and the later does not say that it replaces it, or where both replace it and the later
 * does not require the earlier, since one would then undo the other in silence.
 */
export const mergeParts = <P extends PackHeader, Part>(
  sort: string,
  packs: ReadonlyArray<P>,
  partsOf: (pack: P) => ReadonlyArray<readonly [name: string, part: Part]> | undefined,
): ReadonlyMap<string, Part> => {
  const parts = new Map<string, Part>();
  const owners = new Map<string, P>();
  for (const pack of packs) {
    const { replaces = [], requires = [] } = pack;
    for (const name of replaces
      .filter((it) => it.startsWith(`${sort}:`))
      .map((it) => it.slice(sort.length + 1)))
      if (!parts.has(name))
        throw new Error(
          `The pack ${quote(pack.name)} replaces the ${sort} ${quote(name)}, which no earlier pack defines.${advice(name, parts.keys())}`,
        );

    for (const [name, part] of partsOf(pack) ?? []) {
      const [owner, label] = [owners.get(name), `${sort}:${name}`];
      const what = `the ${sort} ${quote(name)}`;
      if (owner === pack) throw new Error(`The pack ${quote(pack.name)} defines ${what} twice.`);

      const both = `The packs ${quote(owner?.name ?? '')} and ${quote(pack.name)} both`;
      if (owner && !replaces.includes(label))
        throw new Error(
          `${both} define ${what}. Rename one, or list ${quote(label)} in the later one's "replaces".`,
        );
      if (owner?.replaces?.includes(label) && !requires.includes(owner.name))
        throw new Error(
          `${both} replace ${what}. If the later builds on the earlier, list that in its "requires".`,
        );

      parts.set(name, part);
      owners.set(name, pack);
    }
  }
  return parts;
};
