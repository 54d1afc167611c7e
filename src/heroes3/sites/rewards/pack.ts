import { definePack, type PackWith } from '../../../map';
import { siteTable } from '../rows/table';
import { redrawSites, rowPresets } from './build';
import { siteEffects, type SiteEffectType } from './effects';
import { listing } from './listing';
import { pickupPresets, PILES } from './pickups';
import { sitePlaceables } from './placeables';
import { noteVisit, recent, recentVisitRules } from './recent-visits';
import { recogniseHero } from './returning';
import { siteSteps } from './steps';
import { fitTerms } from './terms';

/**
 * The pack `heroes3-sites`: the table `sites`, a kind for each of its rows, quests, and the original's piles.
 *
 * @category Packs
 */
export const sitesPack: PackWith<{
  presets: (typeof rowPresets | typeof pickupPresets)[number];
  tables: typeof siteTable;
  components: typeof listing | typeof recent;
  effects: SiteEffectType | typeof noteVisit;
}> = definePack({
  name: 'heroes3-sites',
  version: 1,
  requires: ['heroes3', 'heroes3-heroes', 'heroes3-grail'],
  replaces: [
    ...['pile', 'artifact', 'chest'].map((name) => `preset:${name}`),
    ...Object.keys(PILES).map((name) => `resources:${name}`),
  ],
  tables: [siteTable],
  content: { resources: PILES },
  presets: [...rowPresets, ...pickupPresets],
  components: [listing, recent],
  effects: [...siteEffects, noteVisit],
  sources: recentVisitRules.sources,
  hooks: [fitTerms, siteSteps, ...recentVisitRules.hooks],
  triggers: [redrawSites, recogniseHero, ...recentVisitRules.triggers],
  placeables: [sitePlaceables],
});
