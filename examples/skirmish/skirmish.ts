import { type Chain, chain, type Draft, draft, type Placement, placement, type Ruleset } from 'tilemarch';
import { bySide, type Config, configure, loadConfig, SEATS } from './config';
import { emptyField, type Field, freeHomeCells } from './field';
import type { Muster, Play } from './game';
import { play } from './play';
import { isKind, LEADER } from './units';

/** The types of the whole game: a draft, then a placement, then play. The first two show the empty field. */
export type Skirmish = Chain<Draft<Config, Field>, Chain<Placement<Muster, Field>, Play>>;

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

export const skirmish: Ruleset<Skirmish> = {
  name: 'skirmish',
  version: 1,
  configure,
  loadConfig,
  seats: () => SEATS,
  board: chain(
    drafting,
    (config, picks): Muster => ({
      config,
      armies: bySide((side) => [LEADER, ...(picks[side] ?? []).filter(isKind)]),
    }),
    chain(placing, (muster, places) => ({ ...muster, places: bySide((side) => places[side] ?? {}) }), play),
  ),
};
