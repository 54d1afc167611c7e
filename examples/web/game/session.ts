import { createStore, type Seat, seedDice, type Snapshot, type Store } from 'tilemarch';
import { battleBot } from 'tilemarch/classic';
import type { Position } from 'tilemarch/grid';
import type { Route } from 'tilemarch/map';
import { type Entry, entriesFor } from '../news/journal';
import { type Report, reportsFor } from '../news/reports';
import { toast } from '../panels/dom';
import { type Words, wordsFor } from '../text/words';
import { type Aim, targetsOf, widened } from './aim';
import { seatBots } from './bots';
import { type Opening, openedBy } from './places';
import { createPlayback, type Cue, usualDuration } from './playback';
import type { Action, Chart, Game, GameTable, News, Of, Rules, View } from './rules';
import { seatAt } from './start';

/** What a session needs of the page. */
export interface Screen {
  /** Redraws the canvas. */
  readonly paint: () => void;
  /** Redraws the canvas and the panels. */
  readonly render: () => void;
  /** Is told when the person's turn begins. */
  readonly onTurn: () => void;
}

/** A question before something that cannot be taken back. */
export interface Doubt {
  readonly question: string;
  readonly answer: string;
  readonly go: () => void;
}

type Remembered =
  'unread' | 'focus' | 'opened' | 'auto' | 'aim' | 'doubt' | 'drafts' | 'side' | 'isQuestLogOpen';

/** One person's game: the store, and all that the screen remembers beside it. */
export class Session {
  readonly seat: Seat;
  readonly store: Store<Game>;
  /** What is on the screen. */
  snapshot: Snapshot<Game>;
  cues: ReadonlyArray<Cue> = [];
  /** The latest first. */
  journal: ReadonlyArray<Entry> = [];
  /** Reports that wait to be read. */
  unread: ReadonlyArray<Report> = [];
  /** Who has left the game, and why. */
  eliminations: ReadonlyArray<Extract<News, { type: 'eliminated' }>> = [];
  /** The cell that the map was last asked to show. It decides the level. */
  focus: Position = { x: 0, y: 0, z: 0 };
  opened: Opening | null = null;
  isQuestLogOpen = false;
  aim: Aim | null = null;
  doubt: Doubt | null = null;
  /** What has been typed or picked in forms since the last action, by the form's key. */
  drafts: Readonly<Record<string, string>> = {};
  /** How many sides further round its target a blow comes from than the pointer says. */
  side = 0;
  /** Whether a bot fights this battle. */
  auto = false;
  /** Why the bots have stopped, if they have. */
  failure: string | null = null;

  /** Where each hero is bound, if a march did not get it there in one day. */
  readonly goals = new Map<string, Position>();

  private chosen: string | null = null;
  /** The journal as it was before each action that can be undone. */
  private earlier: Array<ReadonlyArray<Entry>> = [];
  private dismissBots?: () => void;
  private readonly playback = createPlayback({
    durationOf: (news) => (this.auto ? 0.35 : 1) * usualDuration(news, !!this.view.battle, this.focus.z),
    show: (snapshot) => this.show(snapshot),
    frame: (cues) => {
      this.cues = cues;
      this.screen.paint();
    },
  });

  constructor(
    readonly rules: Rules,
    table: GameTable,
    opening: ReadonlyArray<News>,
    private readonly screen: Screen,
  ) {
    this.seat = seatAt(rules, table);
    this.store = createStore(rules.engine, table, { seat: this.seat });
    this.snapshot = this.store.getSnapshot();
    this.focus = (this.hero ?? this.chart.select({ owner: 'self', kind: 'town' })[0])?.at ?? this.focus;
    const { description } = this.view;
    this.journal = [() => description];
    this.hear(this.view, opening);
    this.store.subscribe(this.playback.add);
    this.startBots();
  }

  get view(): View {
    return this.snapshot.view.board;
  }

  get chart(): Chart {
    return this.rules.ruleset.chart(this.view);
  }

  get words(): Words {
    return wordsFor(this.rules, this.view);
  }

  /** The hero who was picked, or else the first. */
  get hero(): Of<'hero'> | undefined {
    const afield = this.chart.select({ kind: 'hero', owner: 'self' }).filter(({ at }) => at !== null);
    return afield.find(({ id }) => id === this.chosen) ?? afield[0];
  }

  /** Whether the person may act on what is on the screen. */
  get ready(): boolean {
    return this.snapshot.view.mayAct && !this.playback.isBusy();
  }

  /** Whether the game is over for the person. Others may still be playing. */
  get isOver(): boolean {
    return this.snapshot.view.outcome !== null || this.chart.object(this.seat) === undefined;
  }

  act(action: Action): void {
    if (this.playback.isBusy()) return;
    const { journal } = this;
    const refusal = this.store.dispatch(action);
    toast(refusal && this.words.say(refusal));
    if (refusal === null) this.earlier = this.store.getSnapshot().canUndo ? [...this.earlier, journal] : [];
  }

  /** Follows a route as far as today's points allow. */
  march({ id }: Of<'hero'>, { action, day, steps }: Route): void {
    const goal = steps.at(-1)?.at;
    if (goal && day > this.view.day) this.goals.set(id, goal);
    else this.goals.delete(id);
    this.act(action);
  }

  undo(): void {
    if (!this.playback.isBusy() && this.store.undo() === null)
      this.journal = this.earlier.pop() ?? this.journal;
  }

  /** Takes the action that an aim has come down to, or else waits for a click on the board. */
  takeAim(aim: Aim): void {
    const [action] = targetsOf(this.view, aim).length === 0 ? aim.actions : [];
    this.set({ aim: action ? null : widened(this.rules, this.view, aim), opened: null });
    if (action) this.act(action);
  }

  /** Changes what the screen remembers. */
  set(changes: Partial<Pick<Session, Remembered>>): void {
    Object.assign(this, changes);
    this.screen.render();
    this.fightOn();
  }

  draft(key: string, value: string): void {
    this.set({ drafts: { ...this.drafts, [key]: value } });
  }

  pick(hero: Of<'hero'>): void {
    this.chosen = hero.id;
    this.set({ opened: null, aim: null, focus: { ...(hero.at ?? this.focus) } });
  }

  startBots(): void {
    const others = this.rules.engine.seats(this.store.getTable()).filter((seat) => seat !== this.seat);
    this.failure = null;
    this.dismissBots = seatBots(this.rules, this.store, others, (cause) => {
      this.failure = cause;
      this.screen.render();
    });
  }

  end(): void {
    this.auto = false;
    this.dismissBots?.();
    this.playback.stop();
  }

  private show(snapshot: Snapshot<Game>): void {
    const [before, level, { notices }] = [this.view, this.hero?.at?.z, snapshot];
    [this.snapshot, this.cues] = [snapshot, []];
    // Most of what bots do is out of sight.
    if (this.view === before && notices.length === 0 && !snapshot.view.mayAct) return;

    this.hear(before, notices);
    const at = this.hero?.at;
    if (at && at.z !== level) this.focus = at;
    if (this.isOver) this.dismissBots?.();
    if (notices.some((news) => news.type === 'turn-started' && news.player === this.seat))
      this.screen.onTurn();
    this.set({ auto: this.auto && this.view.battle !== null, aim: null, drafts: {}, side: 0 });
  }

  private hear(before: View, notices: ReadonlyArray<News>): void {
    const told = { rules: this.rules, before, after: this.view, notices };
    this.journal = [...entriesFor(told).reverse(), ...this.journal].slice(0, 80);
    this.unread = [...this.unread, ...reportsFor(told)];
    this.eliminations = [...this.eliminations, ...notices.filter((news) => news.type === 'eliminated')];
    this.opened = openedBy(told, this.opened);
    for (const news of notices)
      if (news.type === 'battle-started')
        this.chosen =
          [news.attacker, news.defender].find((id) => this.chart.object(id)?.owner === this.seat) ?? null;
  }

  private fightOn(): void {
    const { battle } = this.view;
    if (!this.auto || !this.ready || !battle) return;

    // A timer lets the page hear a click that takes the battle back.
    setTimeout(() => {
      if (!this.auto || this.view.battle !== battle) return;

      // The bot would flee from a lost battle, which is the person's to decide.
      const { config, side } = battle;
      const stay = side
        ? { ...battle, config: { ...config, [side]: { ...config[side], mayRetreat: false } } }
        : battle;
      this.act(battleBot(this.rules.battle, 'normal')(stay, { dice: seedDice(0, 'auto') }).action);
    });
  }
}
