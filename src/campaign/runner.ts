import { either as E, option as O } from 'fp-ts';
import { type Checked, isLeft, reject } from '../base/problem';
import * as c from '../codec';
import type { Adventure, AdventureState, Seen } from '../map';
import type { Game } from '../table/board';
import { createEngine, type Engine } from '../table/engine';
import type { Ruleset } from '../table/ruleset';
import type { Table, TableOptions } from '../table/table';
import type { Campaign, CampaignScenario, Progress } from './campaign';
import { checkCampaign } from './check';
import { survivors } from './heroes';
import { prepare } from './prepare';
import { load, save, type SavedCampaign } from './save';

/**
 * The game of any ruleset that is played on an adventure map.
 *
 * @category Campaigns
 */
export interface CampaignGame extends Game {
  /** The map's state. */
  readonly state: AdventureState;
  /** A seat's view of it. */
  readonly view: { readonly objects: ReadonlyArray<Seen> };
}

/**
 * How a scenario of a campaign is started.
 *
 * @category Campaigns
 */
export interface StartOptions extends TableOptions {
  /** Which of its `choices`, from 0. It may be left out only if there is at most one. */
  readonly choice?: number;
}

/**
 * A scenario of a campaign that has just started.
 *
 * @category Campaigns
 */
export interface Started<G extends Game> {
  /** Keep it for `finish`. */
  readonly progress: Progress;
  /** The seat that the campaign's player has. */
  readonly player: string;
  /** The game. */
  readonly table: Table<G>;
  /** What the table was started from, with the carried heroes and the bonus in it. A server can open it instead. */
  readonly scenario: unknown;
}

/**
 * Runs one campaign. Like an engine it holds no game: every function is pure.
 *
 * @category Campaigns
 */
export interface CampaignRunner<G extends Game> {
  /** The campaign, as it was checked. */
  readonly campaign: Campaign;
  /** Plays its tables. */
  readonly engine: Engine<G>;
  /** The progress when nothing is won. */
  readonly begin: () => Progress;
  /** The scenarios that are not won, and whose `after` are. */
  readonly available: (progress: Progress) => ReadonlyArray<CampaignScenario>;
  /** Starts one of those. Any that was under way is given up. */
  readonly start: (progress: Progress, id: string, options?: StartOptions) => Checked<Started<G>>;
  /** Takes in a game that is over. A won scenario's heroes are kept, and a lost one may be tried again. */
  readonly finish: (progress: Progress, table: Table<G>) => Checked<Progress>;
  /** Whether every scenario is won. */
  readonly isWon: (progress: Progress) => boolean;
  /** The progress as JSON text, with the game that is under way if there is one. */
  readonly save: (progress: Progress, table?: Table<G>) => string;
  /** Checks a save of this campaign. Never throws. */
  readonly load: (text: string) => Checked<SavedCampaign<G>>;
}

const runnerOf = <G extends CampaignGame>(
  ruleset: Ruleset<G> & Pick<Adventure, 'rules'>,
  campaign: Campaign,
): CampaignRunner<G> => {
  const engine = createEngine(ruleset);
  const hasWon = ({ won }: Progress, id: string): boolean => won.some((one) => one.id === id);
  const missing = (progress: Progress, { after = [] }: CampaignScenario): ReadonlyArray<string> =>
    after.filter((id) => !hasWon(progress, id));

  const start: CampaignRunner<G>['start'] = (progress, id, { choice, ...options } = {}) => {
    const known = c.decode(c.reference('scenario'), id, {
      scenario: new Set(campaign.scenarios.map((one) => one.id)),
    });
    const part = campaign.scenarios.find((one) => one.id === id);
    if (part === undefined) return E.left(isLeft(known) ? known.left : []);
    if (hasWon(progress, id)) return reject('', `${id} is won already.`);
    if (missing(progress, part).length > 0)
      return reject('', `${missing(progress, part).join(' and ')} must be won before ${id}.`);

    const { choices = [] } = part;
    const chosen = choices[choice ?? (choices.length > 1 ? -1 : 0)];
    if (chosen === undefined && (choices.length > 0 || (choice ?? 0) !== 0)) {
      const offered = choices.map(({ label }, at) => `${at} (${label})`).join(', ');
      return reject('choice', offered === '' ? `${id} offers no choice.` : `pick one of ${offered}.`);
    }

    const { scenario, player } = prepare(ruleset.rules, campaign, progress, part, chosen);
    const table = engine.start(scenario, options);
    if (isLeft(table)) return table;

    return E.right({
      progress: { ...progress, playing: { id, player } },
      player,
      table: table.right,
      scenario,
    });
  };

  const finish: CampaignRunner<G>['finish'] = ({ won, playing }, table) => {
    const outcome = engine.outcome(table);
    if (playing === null) return reject('', 'no scenario is under way. Pass the progress that `start` gave.');
    if (O.isNone(outcome)) return reject('', `${playing.id} is not over yet.`);

    const { id, player } = playing;
    if (!outcome.value.winners.includes(player)) return E.right({ won, playing: null });

    const heroes = survivors(ruleset.rules, table.state, player, engine.view(table, player).board.objects);
    return E.right({ won: [...won, { id, heroes }], playing: null });
  };

  return {
    campaign,
    engine,
    begin: () => ({ won: [], playing: null }),
    available: (progress) =>
      campaign.scenarios.filter((part) => !hasWon(progress, part.id) && missing(progress, part).length === 0),
    start,
    finish,
    isWon: (progress) => campaign.scenarios.every(({ id }) => hasWon(progress, id)),
    save: (progress, table) => save(engine, campaign, { progress, table }),
    load: (text) => load(engine, campaign, text),
  };
};

/**
 * Checks a {@link Campaign}, with all its maps, and makes its runner for any adventure ruleset.
 *
 * @example
 * ```ts
 * const saga = orThrow(createCampaign(classic, campaign));
 * const { progress, table } = orThrow(saga.start(saga.begin(), 'landing', { choice: 0, seed: 7 }));
 * ```
 * @category Campaigns
 */
export const createCampaign = <G extends CampaignGame>(
  ruleset: Ruleset<G> & Pick<Adventure, 'rules' | 'check'>,
  campaign: unknown,
): Checked<CampaignRunner<G>> => {
  const checked = checkCampaign(ruleset, campaign);
  return isLeft(checked) ? checked : E.right(runnerOf(ruleset, checked.right));
};
