import type { ByName } from '../../base/json';
import type { AdventureRules } from '../../map';
import { PLAYER } from '../../object/player';

/**
 * The words of a ruleset. What a map says in other words is left out, with a warning.
 *
 * @category Tiled
 */
export interface TiledVocabulary {
  /** Each kind of object, with the keys that it has beside those of every object. */
  readonly kinds: ByName<ReadonlyArray<string>>;
  /** The terrains. A cell that names none gets the first. */
  readonly terrains: ReadonlyArray<string>;
  /** The roads. */
  readonly roads: ReadonlyArray<string>;
  /** The components of the whole game, each of which may be a property of the map. */
  readonly components?: ReadonlyArray<string>;
}

/**
 * The words of `tilemarch/classic`, which {@link readTiled} knows by default.
 *
 * @example
 * ```ts
 * readTiled(bytes, { kinds: { ...CLASSIC_VOCABULARY.kinds, well: ['depth'] } });
 * ```
 * @category Tiled
 */
export const CLASSIC_VOCABULARY: TiledVocabulary = {
  kinds: {
    hero: ['name', 'faction', 'army', 'skills', 'experience', 'artifacts', 'formation'],
    town: ['name', 'faction', 'army', 'buildings', 'fort', 'forbidden'],
    mine: ['resource', 'army'],
    dwelling: ['creatures', 'army', 'minTier', 'maxTier', 'factions', 'like'],
    garrison: ['army', 'removable'],
    monster: ['creature', 'tier', 'count', 'grows', 'gives'],
    gate: ['exit'],
    monolith: ['colour', 'way'],
    boat: [],
    landmark: ['name'],
    site: [
      'look',
      'entry',
      'for',
      'requires',
      'guards',
      'takes',
      'gives',
      'choose',
      'greeting',
      'declinable',
      'otherwise',
      'once',
      'vanishes',
      'secret',
      'hidden',
    ],
    pile: ['resource', 'amount', 'guards', 'message'],
    artifact: ['artifact', 'class', 'guards', 'message'],
    chest: [],
    tent: ['colour'],
    'border-guard': ['colour'],
    'border-gate': ['colour'],
    'one-of': ['options'],
  },
  terrains: ['grass', 'dirt', 'lava', 'subterranean', 'rough', 'sand', 'snow', 'swamp', 'water', 'rock'],
  roads: ['dirt', 'gravel', 'cobblestone'],
};

/**
 * The words of any ruleset, for {@link readTiled}.
 *
 * @example
 * ```ts
 * readTiled(bytes, { ...tiledVocabulary(heroes3), file });
 * ```
 * @category Tiled
 */
export const tiledVocabulary = ({ rules }: { readonly rules: AdventureRules }): TiledVocabulary => {
  const { kinds, presets = [], components = [], content } = rules;
  const componentsOn = (kind: string): string[] =>
    components.filter(({ on }) => on !== 'game' && on.includes(kind)).map(({ name }) => name);
  const keys = [...kinds, ...presets]
    .filter(({ name }) => name !== PLAYER)
    .map(({ name, props }) => [name, [...Object.keys(props), ...componentsOn(name)]] as const);
  const terrains = Object.keys(content.terrains ?? {});
  return {
    kinds: { 'one-of': ['options'], ...Object.fromEntries(keys) },
    terrains: [
      ...new Set([...CLASSIC_VOCABULARY.terrains.filter((name) => terrains.includes(name)), ...terrains]),
    ],
    roads: Object.keys(content.roads ?? {}),
    components: components.filter(({ on }) => on === 'game').map(({ name }) => name),
  };
};
