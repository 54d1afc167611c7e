import { createCampaign } from 'tilemarch/campaign';
import { readScenario } from 'tilemarch/json';
import { fieldsOf, type Game, rulesNamed } from './rules';
import { given, type Opened, type Playable } from './start';

const AUTOSAVE = 'tilemarch.game';

/** A runner's save does not hold its campaign, so the page's own does. */
const textOf = ({ rules, table, saga }: Playable): string =>
  saga
    ? JSON.stringify({
        ruleset: { name: rules.ruleset.name },
        campaign: saga.runner.campaign,
        progress: saga.runner.save(saga.progress, table),
      })
    : (table && rules.engine.save(table)) || '';

export const load = (text: string): Opened =>
  given(readScenario(text), (json) => {
    const { ruleset, campaign, progress } = fieldsOf(json);
    const rules = rulesNamed(fieldsOf(ruleset).name ?? ruleset);
    if (campaign === undefined) return given(rules.engine.load(text), (table) => ({ rules, table }));

    return given(createCampaign<Game>(rules.ruleset, campaign), (runner) =>
      given(runner.load(String(progress)), ({ progress, table }) => ({
        rules,
        table,
        saga: { runner, progress },
      })),
    );
  });

/** Hands a save to the browser as a download. */
export const download = (game: Playable): void => {
  const link = document.createElement('a');
  const day = game.table && game.rules.engine.publicView(game.table).board.day;
  link.href = URL.createObjectURL(new Blob([textOf(game)], { type: 'application/json' }));
  link.download = day ? `tilemarch-day-${day}.json` : 'tilemarch-campaign.json';
  link.click();
  URL.revokeObjectURL(link.href);
};

/** Keeps a game for the next visit. It is false if the browser has no room, or allows no storage. */
export const autosave = (game: Playable): boolean => {
  try {
    localStorage.setItem(AUTOSAVE, textOf(game));
    return true;
  } catch {
    return false;
  }
};

/** The game of the last visit, if one was kept. */
export const resume = (): Opened | null => {
  try {
    const text = localStorage.getItem(AUTOSAVE);
    return text ? load(text) : null;
  } catch {
    return null;
  }
};
