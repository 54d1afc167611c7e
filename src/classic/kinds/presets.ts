import type { Army } from '../../battle';
import type { Effect, PresetType } from '../../map';
import type { Resources } from '../content/settings';
import type { HeroProps } from './hero';

/**
 * Any preset of the classic rules, with the keys that a scenario may give it.
 *
 * @category Ruleset
 */
export type ClassicPreset =
  | PresetType<
      'player',
      {
        faction?: string;
        factions?: ReadonlyArray<string>;
        resources?: Resources;
        keys?: ReadonlyArray<string>;
      }
    >
  | PresetType<'hero', Partial<Omit<HeroProps, 'bonuses' | 'station'>>>
  | PresetType<
      'town',
      {
        name?: string;
        faction?: string;
        army?: Army;
        buildings?: ReadonlyArray<string>;
        fort?: boolean;
        forbidden?: ReadonlyArray<string>;
      }
    >
  | PresetType<
      'dwelling',
      {
        creatures?: ReadonlyArray<string>;
        army?: Army;
        minTier?: number;
        maxTier?: number;
        factions?: ReadonlyArray<string>;
        like?: string;
      }
    >
  | PresetType<
      'monster',
      { creature?: string; tier?: number; count?: number; grows?: boolean; gives?: ReadonlyArray<Effect> }
    >
  | PresetType<'pile', { resource?: string; amount?: number; guards?: Army; message?: string }>
  | PresetType<'artifact', { artifact?: string; class?: string; guards?: Army; message?: string }>
  | PresetType<'chest'>
  | PresetType<'tent' | 'border-guard' | 'border-gate', { colour: string }>;
