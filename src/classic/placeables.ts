import type { MapContent, Placeable, PlaceableRow, Unplaced } from '../map';
import { type Content, contentOf, entry, poolOf } from './content/content';

type Footprint = Unplaced['footprint'];
type Rows = ReadonlyArray<PlaceableRow>;

/** A block of cells whose entrance is in the middle of its south side. */
const block = (reach: number, depth: number): Footprint =>
  Array.from({ length: (2 * reach + 1) * depth }, (_, at): readonly [number, number] => [
    Math.floor(at / depth) - reach,
    0 - (at % depth),
  ]).filter(([dx, dy]) => dx !== 0 || dy !== 0);

const OBSTACLES: Readonly<Record<string, ReadonlyArray<string>>> = {
  grass: ['forest', 'forest', 'mountain'],
  dirt: ['forest', 'mountain'],
  snow: ['forest', 'mountain'],
  swamp: ['dead-wood', 'forest'],
};

const ground = ({ terrains }: Content): Rows => [
  ...Object.keys(terrains).map((name): PlaceableRow => ({
    role: 'terrain',
    name,
    obstacles: OBSTACLES[name] ?? ['mountain'],
    ...(name === 'subterranean'
      ? { level: 'underground', aliases: ['subterra'] }
      : name !== 'lava' && { level: 'surface' }),
  })),
  { role: 'gate', name: 'gate', object: ({ exit }) => ({ kind: 'gate', exit }) },
  { role: 'portal', name: 'monolith', object: ({ channel }) => ({ kind: 'monolith', colour: channel }) },
  { role: 'boat', name: 'boat', object: { kind: 'boat' } },
];

const peoples = (content: Content): Rows =>
  poolOf(content, 'factions').flatMap((faction): Rows => {
    const { native, tiers } = entry(content.factions, faction);
    const dwellings = tiers.flatMap((tier) => tier.slice(0, 1));
    return [
      {
        role: 'faction',
        name: faction,
        ...(native !== undefined && { terrain: native }),
        player: { faction },
        hero: { kind: 'hero', faction },
        town: ({ fort, owned }) => ({
          kind: 'town',
          faction,
          buildings: ['village-hall', 'dwelling-1', ...(fort ? ['fort'] : []), ...(owned ? ['tavern'] : [])],
          footprint: block(2, 3),
        }),
      },
      ...dwellings.map((creature): PlaceableRow => {
        const { strength, growth } = entry(content.creatures, creature);
        return {
          role: 'treasure',
          name: `${creature}-dwelling`,
          category: 'dwelling',
          faction,
          value: 2 * strength * growth,
          frequency: 40,
          zoneLimit: 1,
          object: { kind: 'dwelling', creatures: [creature], footprint: block(0, 2) },
        };
      }),
    ];
  });

const guards = (content: Content): Rows =>
  poolOf(content, 'creatures').map((creature) => {
    const { faction, strength, minOnMap, maxOnMap } = entry(content.creatures, creature);
    return {
      role: 'guard',
      name: creature,
      ...(faction !== undefined && { faction }),
      strength,
      fewest: (minOnMap + maxOnMap) / 2,
      object: (count) => ({ kind: 'monster', creature, count }),
    };
  });

const pickup = (
  name: string,
  category: string,
  value: number,
  frequency: number,
  object: Unplaced,
  ...aliases: string[]
): Extract<PlaceableRow, { role: 'treasure' }> => ({
  role: 'treasure',
  pickup: true,
  ...{ name, aliases, category, value, frequency, object },
});

const goods = ({ resources }: Content): Rows =>
  Object.entries(resources).flatMap(([resource, { mine }]): Rows => {
    // Gold comes by the hundred, a common resource by twos and a rare one singly.
    const [mineValue, pileValue] = mine >= 100 ? [7000, 750] : mine > 1 ? [1500, 1400] : [3500, 2000];
    const pile = { kind: 'pile', resource };
    const object = { kind: 'mine', resource, footprint: block(1, 2) };
    return [
      { role: 'mine', name: resource, value: mineValue, object, pile },
      pickup(`pile-${resource}`, 'resource', pileValue, 500, pile, `resource.${resource}`),
    ];
  });

const RANKS = { treasure: 2000, minor: 5000, major: 10000, relic: 20000 };

const box = (gives: object): Unplaced => ({
  kind: 'site',
  look: 'pandoras-box',
  entry: 'beside',
  vanishes: true,
  gives: [gives],
});

const prizes = (content: Content): Rows => [
  pickup('treasure-chest', 'resource', 1500, 1000, { kind: 'chest' }),
  { ...pickup('sea-chest', 'resource', 1500, 500, { kind: 'chest' }), afloat: true },
  ...Object.entries(RANKS)
    .filter(([rank]) =>
      poolOf(content, 'artifacts').some((name) => entry(content.artifacts, name).class === rank),
    )
    .map(([rank, value]) => {
      const object = { kind: 'artifact', class: rank };
      return pickup(`random-${rank}-artifact`, 'randomArtifact', value, 150, object, `randomArtifact${rank}`);
    }),
  ...[5000, 10000, 15000, 20000].flatMap((amount) => {
    const [gold, experience] = [
      box({ type: 'resources', amounts: { gold: amount } }),
      box({ type: 'experience', amount }),
    ];
    return [
      pickup(`gold-box-${amount}`, 'pandorasBox', amount, 5, gold, 'pandoraBox'),
      pickup(`experience-box-${amount}`, 'pandorasBox', (amount * 6) / 5, 20, experience, 'pandoraBox'),
    ];
  }),
  {
    role: 'pool',
    name: 'artifacts',
    members: poolOf(content, 'artifacts'),
    content: (artifacts) => ({ pools: { artifacts } }),
  },
];

const rowsOf = (content: MapContent): Rows =>
  [ground, peoples, guards, goods, prizes].flatMap((rows) => rows(contentOf({ content })));

/** What a map generator may place. The rows follow from the content, so a pack's new creatures are used too. */
export const placeables: ReadonlyArray<Placeable> = [rowsOf];
