import { type Checked, isLeft, orThrow, type Problem, type Seat } from 'tilemarch';
import { type CampaignRunner, createCampaign, type Progress } from 'tilemarch/campaign';
import { generateMap, type GenerateOptions, templates } from 'tilemarch/generate';
import { fieldsOf, type Game, type GameTable, type News, type Rules, rulesNamed } from './rules';

/** A campaign, and how far the person has come in it. */
export interface Saga {
  readonly runner: CampaignRunner<Game>;
  readonly progress: Progress;
}

/** What there is to play: a table, a campaign, or a table of a campaign. */
export interface Playable {
  readonly rules: Rules;
  readonly table?: GameTable;
  readonly saga?: Saga;
  /** What happened as the game was set up, such as the first day's message. */
  readonly opening?: ReadonlyArray<News>;
  /** What its file holds that the game does not. */
  readonly warnings?: ReadonlyArray<string>;
}

export type Opened = Playable | { readonly problems: ReadonlyArray<Problem> };

/** Goes on with a value, unless it has problems. */
export const given = <A>(checked: Checked<A>, next: (value: A) => Opened): Opened =>
  isLeft(checked) ? { problems: checked.left } : next(checked.right);

/** The person takes the first human seat. */
export const seatAt = ({ engine }: Rules, table: GameTable): Seat => {
  const { players } = engine.publicView(table).board;
  return (players.find(({ human }) => human) ?? players[0])?.name ?? '';
};

/** `?seed=7` in the address makes the luck repeatable. */
const newSeed = (): string => new URLSearchParams(location.search).get('seed') ?? `${Math.random()}`;

/** `engine.start` keeps no events, so the table is opened, filled and started step by step. */
export const begin = (scenario: unknown, more: Partial<Playable> = {}): Opened => {
  const { rules = rulesNamed(fieldsOf(scenario).rules) } = more;
  const { engine } = rules;
  return given(engine.open(scenario, { seed: newSeed() }), (empty) => {
    const full = engine
      .seats(empty)
      .reduce((table, seat) => orThrow(engine.tableAct(table, { type: 'join', seat })).table, empty);
    const step = orThrow(engine.tableAct(full, { type: 'start' }));
    return { ...more, rules, table: step.table, opening: engine.eventsFor(step, seatAt(rules, step.table)) };
  });
};

export const beginRandom = (rules: Rules, options: GenerateOptions): Opened => {
  const template = options.players === 2 ? templates.rivals : templates.ring;
  return given(generateMap(rules.ruleset, template, { ...options, seed: newSeed() }), ({ scenario }) =>
    begin(scenario, { rules }),
  );
};

export const beginCampaign = (rules: Rules, campaign: unknown, warnings?: ReadonlyArray<string>): Opened =>
  given(createCampaign<Game>(rules.ruleset, campaign), (runner) => ({
    rules,
    warnings,
    saga: { runner, progress: runner.begin() },
  }));

export const beginChapter = (rules: Rules, { runner, progress }: Saga, id: string, choice: number): Opened =>
  given(runner.start(progress, id, { choice }), (started) =>
    begin(started.scenario, { rules, saga: { runner, progress: started.progress } }),
  );

/** Takes a campaign's finished game in. One that others are still playing is simply given up. */
export const endChapter = (rules: Rules, { runner, progress }: Saga, table: GameTable): Opened => {
  const next = runner.finish(progress, table);
  return { rules, saga: { runner, progress: isLeft(next) ? { ...progress, playing: null } : next.right } };
};
