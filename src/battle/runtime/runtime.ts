import type { PackRuntime } from '../rules';
import { carryOutAny, legalAny, performAny, playAutomatic } from './act';
import { startWithComponents } from './components';
import { afterWound } from './deaths';
import { hindrancesOf } from './hindrances';
import { hitWithPacks } from './hit';
import { loadAll, saveAll } from './save';
import { engaged, withStatuses } from './stats';
import { announce, run } from './triggers';
import { aged, begin, roundBegan, turnBegan } from './turns';
import { guessed, viewOf } from './view';
import { walkPastTraps } from './walk';

/** What `composeBattle` gives its rules, so that the battle runs their packs. */
export const RUNTIME: PackRuntime = {
  start: startWithComponents,
  begin,
  carryOut: carryOutAny,
  perform: performAny,
  playAutomatic,
  view: viewOf,
  sample: guessed,
  legal: legalAny,
  save: saveAll,
  load: loadAll,
  withStatuses,
  aged,
  engaged,
  hindrances: hindrancesOf,
  walk: walkPastTraps,
  run,
  announce,
  hit: hitWithPacks,
  afterWound,
  roundBegan,
  turnBegan,
};
