import type { Position } from '../../../grid';
import type { Placed } from './layout';

/** How far from where a condition says it is an object may stand. Editors differ on which cell they name. */
const SLACK = 2;

/** Finds the heroes, towns and monsters that a file refers to, and gives an id to each that is asked for. */
export class Directory {
  private readonly byTag = new Map<number, Placed>();
  private readonly byIdentity = new Map<number, Placed>();
  private readonly ids = new Map<Placed, string>();

  constructor(private readonly objects: ReadonlyArray<Placed>) {
    for (const object of objects) {
      const { details, name } = object;
      if (name === 'Prison') continue;
      if ('tag' in details && details.tag !== undefined) this.byTag.set(details.tag, object);
      if (details.type === 'hero' && details.identity !== undefined)
        this.byIdentity.set(details.identity, object);
    }
  }

  all(name: string): ReadonlyArray<Placed> {
    return this.objects.filter((object) => object.name === name);
  }

  tagged(tag: number): Placed | undefined {
    return this.byTag.get(tag);
  }

  hero(identity: number): Placed | undefined {
    return this.byIdentity.get(identity);
  }

  near(name: string, { x, y, z }: Position): Placed | undefined {
    const gap = ({ at }: Placed): number => (at.z === z ? Math.abs(at.x - x) + Math.abs(at.y - y) : Infinity);
    return this.all(name)
      .filter((object) => gap(object) <= SLACK)
      .sort((a, b) => gap(a) - gap(b))[0];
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
