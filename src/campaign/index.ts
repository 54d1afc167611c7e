/**
 * Campaigns: scenarios with prerequisites, a choice of bonus, and heroes who carry over.
 *
 * @module tilemarch/campaign
 */
export type { Campaign, CampaignScenario, CarriedHero, HeroSlot, Progress, StartingChoice } from './campaign';
export {
  type CampaignGame,
  type CampaignRunner,
  createCampaign,
  type Started,
  type StartOptions,
} from './runner';
export type { SavedCampaign } from './save';
