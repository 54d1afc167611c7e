import * as G from 'tilemarch/grid';
import type { Id } from 'tilemarch/tile';
import type { Thing } from './world';

type Mutable<A> = { -readonly [K in keyof A]: A[K] };

export interface Options {
  readonly capacity?: number;
  readonly pickups?: 'block' | 'walk';
}

const same = (a: G.Position | null, b: G.Position): boolean => a?.x === b.x && a.y === b.y && a.z === b.z;

/**
 * Arrival as a loop over mutable things. It keeps no stacks and no counts: both are worked out from where things
 * are, and from the order in which they got there.
 */
export class Model {
  readonly visits: Array<[host: Id, visitor: Id]> = [];
  readonly things: Record<Id, Mutable<Thing>>;
  private order: Id[];

  constructor(
    private readonly obstacles: G.Grid<boolean>,
    things: Readonly<Record<Id, Thing>>,
    private readonly options: Options,
  ) {
    this.things = structuredClone(things);
    this.order = Object.keys(things);
  }

  stack(at: G.Position): Id[] {
    return this.order.filter((id) => same(this.things[id]!.at, at));
  }

  /** Whoever's footprint lies over a cell. */
  over({ x, y, z }: G.Position): Id[] {
    return Object.entries(this.things).flatMap(([id, { at, footprint = [] }]) =>
      footprint.filter(([dx, dy]) => same(at, { x: x - dx, y: y - dy, z })).map(() => id),
    );
  }

  leave(id: Id): void {
    this.things[id]!.at = null;
  }

  put(id: Id, at: G.Position): void {
    if (this.things[id]!.erased || !G.has(this.obstacles, at)) return;
    this.things[id]!.at = at;
    this.order = [...this.order.filter((other) => other !== id), id];
  }

  private erase(id: Id): void {
    this.things[id]!.erased = true;
    this.leave(id);
  }

  arrive(id: Id, at: G.Position): string {
    const visitor = this.things[id]!;
    if (!visitor.mobile || !visitor.active || visitor.erased || !G.has(this.obstacles, at)) return 'refused';

    const blocked = G.get(this.obstacles, at)! || this.over(at).some((other) => other !== id);
    const hosts = () => this.stack(at).filter((other) => other !== id && this.things[other]!.active);
    for (const name of hosts().reverse()) {
      const host = this.things[name]!;
      this.visits.push([name, id]);
      if (['host-erased', 'both-erased', 'host-erased-and-repel'].includes(host.habit)) this.erase(name);
      if (['visitor-erased', 'both-erased'].includes(host.habit)) this.erase(id);

      if (visitor.erased) return 'erased';
      if (host.habit === 'relocate') return 'relocated';
      if (blocked || host.habit === 'repel' || host.habit === 'host-erased-and-repel') return 'blocked';
      if (host.pickup && this.options.pickups !== 'walk') return 'blocked';
      if (!host.erased) break;
    }

    const crowd = hosts().filter((other) => !this.things[other]!.hidden).length;
    if (blocked || (!visitor.hidden && crowd >= (this.options.capacity ?? Infinity))) return 'blocked';
    this.put(id, at);
    return 'entered';
  }
}
