import { type Position, samePosition } from '../../../grid';
import type { Placed } from './layout';

/** Finds the heroes, towns and monsters that a file refers to, and gives an id to each that is asked for. */
export class Directory {
  /** Towns are tagged apart from heroes and monsters, so one number may be in both. */
  private readonly townsByTag = new Map<number, Placed>();
  private readonly foesByTag = new Map<number, Placed>();
  private readonly byIdentity = new Map<number, Placed>();
  private readonly ids = new Map<Placed, string>();

  /** Prisoners count as heroes only for rules that `free` them. */
  constructor(
    private readonly objects: ReadonlyArray<Placed>,
    private readonly frees: boolean,
  ) {
    for (const object of objects) {
      const { details, name } = object;
      if (name === 'Prison' && !frees) continue;
      if ('tag' in details && details.tag !== undefined)
        (name === 'Town' ? this.townsByTag : this.foesByTag).set(details.tag, object);
      if (details.type === 'hero' && details.identity !== undefined && name !== 'Prison')
        this.byIdentity.set(details.identity, object);
    }
  }

  all(name: string): ReadonlyArray<Placed> {
    return this.objects.filter((object) => object.name === name);
  }

  town(tag: number): Placed | undefined {
    return this.townsByTag.get(tag);
  }

  /** A hero or a monster that a quest wants defeated. */
  foe(tag: number): Placed | undefined {
    return this.foesByTag.get(tag);
  }

  hero(identity: number): Placed | undefined {
    return this.byIdentity.get(identity);
  }

  /** The object whose entrance is exactly there. A town's visitor also answers to the cell at which it is stored. */
  at(name: string, place: Position): Placed | undefined {
    const candidates = [...(name === 'Hero' && this.frees ? this.all('Prison') : []), ...this.all(name)];
    return (
      candidates.findLast(({ at }) => samePosition(at, place)) ??
      candidates.find(({ storedAt }) => storedAt !== undefined && samePosition(storedAt, place))
    );
  }

  /** The id by which the scenario refers to an object. */
  refer(object: Placed): string {
    const id = `${object.name.toLowerCase()}-${object.index}`;
    this.ids.set(object, id);
    return id;
  }

  /** An object's id, if anything has referred to it. */
  idOf(object: Placed): string | undefined {
    return this.ids.get(object);
  }
}
