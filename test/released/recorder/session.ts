import { ANY_ID, canonical, enginesOf, shortHash, viewersOf, viewOf } from '../game';
import type { Engine, Library, PinnedGame, Recorded, Table, Turn } from '../game';

type Setup = Pick<PinnedGame, 'name' | 'scenario'> & Partial<Pick<PinnedGame, 'rules' | 'options' | 'begin'>>;

/** Chooses an action for a seat that is to act. */
export type Policy = (game: Session, seat: string) => Recorded;

/** One game being played and written down. */
export class Session {
  readonly engine: Engine;
  readonly turns: Turn[] = [];
  table: Table;
  private readonly head;
  private readonly first: Table;
  private readonly memories: Record<string, Recorded> = {};
  private readonly owners = new Map<string, string | null>();
  private readonly stopped = new Set<string>();
  private dice;

  constructor(
    readonly library: Library,
    setup: Setup,
  ) {
    this.head = { rules: 'classic', begin: 'start', options: { seed: setup.name }, ...setup } as const;
    this.engine = enginesOf(library)[this.head.rules];
    this.first = this.table = library.orThrow(
      this.engine[this.head.begin](setup.scenario, this.head.options),
    );
    this.dice = library.seedDice(setup.name, 'recorder');
    this.noteOwners();
  }

  get isOver() {
    return this.engine.publicView(this.table).outcome !== null;
  }

  view(seat: string) {
    return this.engine.view(this.table, seat).board;
  }

  pick<A>(options: ReadonlyArray<A>): A {
    const [choice, dice] = this.library.rolling(this.dice, (roll) => roll.pick(options));
    this.dice = dice;
    return choice!;
  }

  /** What the release's own bot would do. */
  advice(seat: string) {
    const { classicBot, battleBot, classicBattle, seedDice } = this.library;
    const bot = this.head.rules === 'classic' ? classicBot() : battleBot(classicBattle(), 'normal');
    const { action, memory } = bot(this.view(seat), this.memories[seat] ?? { dice: seedDice(1, seat) });
    this.memories[seat] = memory;
    return action;
  }

  act(seat: string | null, action: Recorded) {
    const { engine } = this;
    const refused = seat === null ? undefined : this.refusal(seat);
    const step = this.library.orThrow(
      seat === null ? engine.tableAct(this.table, action) : engine.act(this.table, seat, action),
    );
    this.table = step.table;
    this.noteOwners();
    const told = viewersOf(engine, step.table).map((to) => this.mask(engine.eventsFor(step, to), to));
    const stop = this.stop();
    const hash = stop || this.turns.length % 8 === 0 ? shortHash(engine, step.table) : undefined;
    this.turns.push({ seat, action, events: [...step.events], told, hash, refused, stop });
    return step.events;
  }

  /** Plays on until the game is over, `isDone` or the actions run out. */
  play(policy: Policy, most = 2000, isDone = () => false) {
    for (let left = most; left > 0 && !this.isOver && !isDone(); left--) {
      const seat = this.engine.toAct(this.table)[0]!;
      this.act(seat, policy(this, seat));
    }
    return this;
  }

  /** Takes seats out, last first, until the game is over. */
  resign(type: 'concede' | 'time-out' | 'leave') {
    for (const seat of this.engine.seats(this.table).toReversed())
      if (!this.isOver) this.act(null, { type, seat });
    return this;
  }

  finish(): PinnedGame {
    const { outcome } = this.engine.publicView(this.table);
    if (outcome === null) throw new Error(`${this.head.name} did not end.`);
    const record = this.engine.record(this.first, this.turns, this.table);
    return { ...this.head, turns: this.turns, outcome, record };
  }

  private noteOwners() {
    for (const seat of this.engine.seats(this.table))
      for (const { id, kind, owner } of this.view(seat).objects ?? [])
        if (kind === 'hero' || kind === 'boat') this.owners.set(id, kind === 'hero' ? owner : null);
  }

  private mask(value: unknown, viewer: string | null) {
    const isOthers = (id: string) =>
      this.owners.has(id) && (viewer === null || this.owners.get(id) !== viewer);
    return JSON.parse(JSON.stringify(value), (_key, part) => (isOthers(part) ? ANY_ID : part));
  }

  /** Tries one of the seat's earlier actions again, which is often refused by now. */
  private refusal(seat: string) {
    const earlier = this.pick(this.turns.filter((turn) => turn.seat === seat).slice(-40));
    if (!earlier || canonical(this.mask(earlier.action, seat)).includes(ANY_ID)) return undefined;
    const tried = this.engine.act(this.table, seat, earlier.action);
    return this.library.isLeft(tried) ? { action: earlier.action, code: tried.left.code } : undefined;
  }

  /** Stops in the first battle and choice, at the end, and every 150 actions. */
  private stop(): Turn['stop'] {
    const { engine, table } = this;
    const boards = engine.seats(table).map((seat) => this.view(seat));
    const moments = [
      boards.some(({ battle, round }) => (battle?.round ?? round) > 1) && 'battle',
      boards.some(({ choice }) => choice) && 'choice',
      this.isOver && 'over',
      `part ${Math.floor(this.turns.length / 150)}`,
    ].filter((moment) => moment !== false && !this.stopped.has(moment)) as string[];
    if (moments.length === 0) return undefined;

    for (const moment of moments) this.stopped.add(moment);
    const views = viewersOf(engine, table).map((viewer) => {
      const { board, ...rest } = viewOf(engine, table, viewer);
      // The save holds the content already.
      return this.mask({ ...rest, board: { ...board, content: undefined } }, viewer);
    });
    const legal = engine.seats(table).map((seat) =>
      this.mask(engine.legal(table, seat), seat)
        .map(canonical)
        .filter((action: string) => !action.includes(ANY_ID)),
    );
    return { save: engine.save(table), views, legal };
  }
}

export const wisely: Policy = (game, seat) => game.advice(seat);

/** Any type of action is as likely as any other, but for those named. */
export const wildly =
  (...never: string[]): Policy =>
  (game, seat) => {
    const legal = game.engine.legal(game.table, seat).filter(({ type }) => !never.includes(type));
    const type = game.pick([...new Set(legal.map(({ type }) => type))]);
    return game.pick(legal.filter((action) => action.type === type));
  };

export const mixed =
  (...policies: Policy[]): Policy =>
  (game, seat) =>
    game.pick(policies)(game, seat);

/** Defends in battle, and does nothing on the map. */
export const idly: Policy = (game, seat) => ({
  type: game.view(seat).battle === null ? 'end-turn' : 'defend',
});
