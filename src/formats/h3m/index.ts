/**
 * Reads Heroes of Might and Magic III maps as scenarios, and its campaigns.
 *
 * @module tilemarch/h3m
 */
export type { Reading } from '../reading';
export { type CampaignReading, readH3c } from './campaign/read';
export { type H3mOptions, type H3mReading, readH3m } from './read';
