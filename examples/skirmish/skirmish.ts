import { chain, draft, placement, type Ruleset } from 'tilemarch';
import { bySide, type Config, configure, loadConfig, SEATS } from './config';
import { emptyField, freeHomeCells } from './field';
import type { Muster, Skirmish } from './game';
import { play } from './play';
import { sampleOf } from './sample';
import { isKind, LEADER } from './units';

export type { Skirmish };

const drafting = draft((config: Config) => ({
  size: config.armySize,
  candidates: bySide((side) => config.candidates[side].slice(0, config.draft ? undefined : config.armySize)),
  setting: emptyField(config),
}));

const placing = placement(({ config, armies }: Muster) => ({
  camps: bySide((side) => ({
    units: armies[side],
    required: [LEADER],
    cells: freeHomeCells(emptyField(config), side),
  })),
  setting: emptyField(config),
}));

const stages = chain(
  drafting,
  (config, picks): Muster => ({
    config,
    armies: bySide((side) => [LEADER, ...(picks[side] ?? []).filter(isKind)]),
  }),
  chain(placing, (muster, places) => ({ ...muster, places: bySide((side) => places[side] ?? {}) }), play),
);

export const skirmish: Ruleset<Skirmish> = {
  name: 'skirmish',
  version: 1,
  configure,
  loadConfig,
  seats: () => SEATS,
  board: { ...stages, sample: sampleOf(stages) },
};
