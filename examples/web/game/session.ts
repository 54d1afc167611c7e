import { createStore, type Seat, seedDice, type Snapshot, type Store } from 'tilemarch';
import { battleBot, classic, type ClassicGame, type ClassicView } from 'tilemarch/classic';
import type { Position } from 'tilemarch/grid';
import { seatBots } from './bots';
import { entriesFor } from './journal';
import { createPlayback, type Cue } from './playback';
import {
  type Action,
  battleRules,
  type ClassicChart,
  type ClassicTable,
  engine,
  type News,
  type Of,
} from './rules';

/** What a session needs of the page. */
export interface Screen {
  /** Redraws the canvas. */
  readonly paint: () => void;
  /** Redraws the canvas and the panels. */
  readonly render: () => void;
  readonly complain: (message: string) => void;
}

const lieutenant = battleBot(battleRules, 'normal');

/** One person's game: the store, and all that the screen remembers beside it. */
export class Session {
  readonly seat: Seat;
  readonly store: Store<ClassicGame>;
  /** What is on the screen. */
  snapshot: Snapshot<ClassicGame>;
  cues: ReadonlyArray<Cue> = [];
  journal: ReadonlyArray<string> = [];
  /** Messages that wait to be read. */
  unread: ReadonlyArray<string> = [];
  /** The cell that the map was last asked to show. It decides the level. */
  focus: Position = { x: 0, y: 0, z: 0 };
  /** The id of the town, dwelling or hero whose panel is open. */
  opened: string | null = null;
  /** Whether a bot fights this battle. */
  auto = false;

  private chosen: string | null = null;
  private readonly dismissBots: () => void;
  private readonly playback = createPlayback({
    durationOf: (news) => this.durationOf(news),
    show: (snapshot) => this.show(snapshot),
    frame: (cues) => {
      this.cues = cues;
      this.screen.paint();
    },
  });

  constructor(
    table: ClassicTable,
    private readonly screen: Screen,
  ) {
    const { players } = engine.publicView(table).board;
    this.seat = (players.find(({ human }) => human) ?? players[0])?.name ?? '';
    this.store = createStore(engine, table, { seat: this.seat });
    this.snapshot = this.store.getSnapshot();
    this.focus = (this.hero ?? this.chart.select({ owner: 'self', kind: 'town' })[0])?.at ?? this.focus;
    this.journal = [this.view.description];
    this.store.subscribe(this.playback.add);

    const others = engine.seats(table).filter((seat) => seat !== this.seat);
    this.dismissBots = seatBots(this.store, others, screen.complain);
  }

  get view(): ClassicView {
    return this.snapshot.view.board;
  }

  get chart(): ClassicChart {
    return classic.chart(this.view);
  }

  /** The hero who was picked, or else the first. */
  get hero(): Of<'hero'> | undefined {
    const own = this.chart.select({ kind: 'hero', owner: 'self' });
    const afield = own.filter(({ at }) => at !== null);
    return afield.find(({ id }) => id === this.chosen) ?? afield[0];
  }

  /** Whether the person may act on what is on the screen. */
  get ready(): boolean {
    return this.snapshot.view.mayAct && !this.playback.isBusy();
  }

  /** Whether the person's player has left the game, which others may still be playing. */
  get isOut(): boolean {
    return this.chart.object(this.seat) === undefined;
  }

  act(action: Action): void {
    const refusal = this.playback.isBusy() ? null : this.store.dispatch(action);
    if (refusal) this.screen.complain(refusal.message);
  }

  /** Changes what the screen remembers. */
  set(changes: Partial<Pick<Session, 'unread' | 'focus' | 'opened' | 'auto'>>): void {
    Object.assign(this, changes);
    this.screen.render();
    this.fightOn();
  }

  pick(hero: Of<'hero'>): void {
    this.chosen = hero.id;
    this.set({ opened: null, focus: { ...(hero.at ?? this.focus) } });
  }

  end(): void {
    this.auto = false;
    this.dismissBots();
    this.playback.stop();
  }

  private durationOf(news: News): number {
    if (news.type === 'moved') return news.to?.z === this.focus.z && !this.view.battle ? 90 : 0;
    if (news.type !== 'battle' || !this.view.battle) return 0;

    const pace = this.auto ? 0.35 : 1;
    if (news.event.type === 'walked') return pace * (160 + 50 * news.event.path.length);
    return news.event.type === 'hit' ? pace * 560 : 0;
  }

  private show(snapshot: Snapshot<ClassicGame>): void {
    const [before, level] = [this.snapshot, this.hero?.at?.z];
    [this.snapshot, this.cues] = [snapshot, []];
    // Most of what bots do is out of sight, and a panel that is left alone keeps its focus and its scroll.
    if (snapshot.view.board === before.view.board && snapshot.notices.length === 0 && !snapshot.view.mayAct)
      return;

    // A battle's last blows name stacks that only the view from before still has.
    const entries = entriesFor(
      this.chart,
      this.view.battle ? this.view : before.view.board,
      snapshot.notices,
    );
    this.journal = [...entries.reverse(), ...this.journal].slice(0, 60);
    for (const news of snapshot.notices) this.hear(news);
    const at = this.hero?.at;
    if (at && at.z !== level) this.focus = at;
    if (this.isOut) this.dismissBots();
    this.set({ auto: this.auto && this.view.battle !== null });
  }

  private hear(news: News): void {
    if (news.type === 'message') this.unread = [...this.unread, news.text];
    if (news.type === 'turn-started' || news.type === 'battle-started') this.opened = null;
    if (news.type === 'battle-started')
      this.chosen =
        [news.attacker, news.defender].find((id) => this.chart.object(id)?.owner === this.seat) ?? null;
    if (news.type !== 'visited') return;

    const host = this.chart.object(news.host);
    if (host?.owner === this.seat && ['town', 'dwelling', 'garrison', 'hero'].includes(host.kind))
      this.opened = host.id;
  }

  private fightOn(): void {
    const { battle } = this.view;
    if (!this.auto || !this.ready || !battle) return;

    // A timer lets the page hear a click that takes the battle back.
    setTimeout(() => {
      if (this.auto && this.view.battle === battle)
        this.act(lieutenant(battle, { dice: seedDice(0, 'auto') }).action);
    });
  }
}
