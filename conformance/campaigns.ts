import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { orThrow } from 'tilemarch';
import { type CampaignGame, createCampaign, type Progress } from 'tilemarch/campaign';
import { classic } from 'tilemarch/classic';
import { readH3c } from 'tilemarch/h3m';
import { heroes3 } from 'tilemarch/heroes3';
import { type Check, tally } from './tally';

const RULESETS = { classic, heroes3 };

/**
 * Goes through a campaign, with every choice of every scenario unless it is a sample. Each is declared won at
 * once, so the heroes who carry over are those that a map starts with.
 */
const walk = (bytes: Uint8Array, rules: 'classic' | 'heroes3', sample: boolean): number => {
  const saga = orThrow(
    createCampaign<CampaignGame>(
      RULESETS[rules] as never,
      JSON.parse(JSON.stringify(orThrow(readH3c(bytes, { rules })).campaign)),
    ),
  );
  let progress: Progress = saga.begin();
  for (let [next] = saga.available(progress); next !== undefined; [next] = saga.available(progress)) {
    const { id, choices = [] } = next;
    const count = sample ? 1 : Math.max(1, choices.length);
    const starts = Array.from({ length: count }, (_, choice) =>
      orThrow(saga.start(progress, id, { choice })),
    );
    const [started] = starts;
    if (started === undefined) break;

    const { table, player } = started;
    if (
      !saga.engine
        .view(table, player)
        .board.objects.some(({ owner, kind }) => owner === player && (kind === 'hero' || kind === 'town'))
    )
      throw new Error(`${id}: ${player} has nothing to play with`);

    const won = {
      ...table,
      state: { ...table.state, outcome: { winners: [player], losers: [], reason: '' } },
    };
    progress = orThrow(saga.load(saga.save(orThrow(saga.finish(started.progress, won))))).progress;
  }
  return progress.won.length;
};

export const check: Check = (data, { sample }) => {
  const load = (file: string): Buffer => readFileSync(join(data, 'campaigns', file));
  const expected: Array<{ file: string; scenarios: number }> = JSON.parse(load('expected.json').toString());
  const wanted = new Map(expected.map(({ file, scenarios }) => [file, scenarios]));
  const files = sample ? ['Evil.h3c', 'Assassins.h3c'] : [...wanted.keys()];
  return (['classic', 'heroes3'] as const).map((rules) =>
    tally(`campaigns read for ${rules}, and every scenario starts`, files, (file) => {
      const found = walk(load(file), rules, sample);
      return found === wanted.get(file) ? '' : `${found} scenarios`;
    }),
  );
};
