// From a finished canvas to a scenario.
import { either as E } from 'fp-ts';
import type { AnyAdventure } from '../analysis';
import { type Checked, isLeft } from '../base/problem';
import type { Ground, Unplaced, WrittenObject, WrittenScenario } from '../map';
import { noise } from './chance';
import type { ZonePlan } from './plan/plan';
import type { Canvas, Cell, Item } from './terrain/canvas';

const COLOURS = ['red', 'blue', 'tan', 'green', 'orange', 'purple', 'teal', 'pink'];
const SYMBOLS = { open: ".,:_;'`-", road: '=+*/|!<>', obstacle: '^TYAMWXHKNVZ&%@$', water: '~', rock: '#' };
/** Where the letters with accents start. They serve when the usual symbols run out. */
const SPARE_SYMBOLS = 0x100;

const playerName = (index: number): string => COLOURS[index] ?? `player-${index + 1}`;

const groundsOf = (canvas: Canvas): Pick<WrittenScenario, 'legend' | 'levels'> => {
  const { catalogue, settings, symmetry } = canvas;
  const legend: Record<string, Ground> = {};
  const symbols = new Map<string, string>();
  const symbolOf = (
    sort: keyof typeof SYMBOLS,
    terrain: string,
    look: number,
    ground: () => Ground,
  ): string => {
    const key = `${sort} ${terrain} ${look}`;
    let symbol = symbols.get(key);
    if (symbol === undefined) {
      const written = ground();
      symbol =
        Object.keys(legend).find((known) => JSON.stringify(legend[known]) === JSON.stringify(written)) ??
        SYMBOLS[sort].split('').find((spare) => !(spare in legend)) ??
        String.fromCodePoint(SPARE_SYMBOLS + symbols.size);
      legend[symbol] = written;
      symbols.set(key, symbol);
    }
    return symbol;
  };

  const ranges = noise(canvas.roll, 9);
  const { water, rock, road, lands } = catalogue;
  const draw = ({
    x,
    y,
    z,
    use,
    area,
    isWater,
    isRoad,
  }: Omit<Cell, 'around' | 'isRim' | 'depth' | 'clearance' | 'mark'>): string => {
    const { name: terrain = '', obstacles = [] } = (isWater ? water : area?.plan.terrain) ?? lands[0] ?? {};
    if (isWater) return symbolOf('water', terrain, 0, () => ({ terrain }));
    if (isRoad && road !== undefined) return symbolOf('road', terrain, 0, () => ({ terrain, road }));
    if (use !== 'wall' && use !== 'thicket') return symbolOf('open', terrain, 0, () => ({ terrain }));
    if (rock && (z > 0 || area === undefined)) return symbolOf('rock', '', 0, () => ({ terrain: rock.name }));

    // Noise keeps near its middle, so it is stretched to give each picture its share.
    const look = Math.floor(Math.max(0, Math.min(0.99, 2 * ranges(x, y) - 0.5)) * obstacles.length);
    const picture = obstacles[look];
    return symbolOf('obstacle', terrain, look, () => ({
      terrain,
      obstacle: true,
      ...(picture !== undefined && { picture }),
    }));
  };

  const levels = Array.from({ length: settings.levels }, () =>
    Array.from({ length: settings.height }, () => new Array<string>(settings.width).fill('')),
  );
  for (const cell of canvas.cells) {
    const symbol = draw(cell);
    for (const copy of symmetry.copies) {
      const { x, y, z } = copy(cell);
      const row = levels[z]?.[y];
      if (row) row[x] = symbol;
    }
  }
  // What no copy covers is a wall, in the terrain of the map's west side.
  const spare = (x: number, y: number, z: number): string => {
    const { area } = canvas.at(1, symmetry.meets ? y : 0, z);
    return draw({ x, y, z, area, isWater: false, isRoad: false, use: 'wall' });
  };
  const filled = levels.map((rows, z) =>
    rows.map((row, y) => row.map((symbol, x) => symbol || spare(x, y, z)).join('')),
  );
  return { legend, levels: filled };
};

const copiesOf = ({ symmetry: { copies } }: Canvas, item: Item): ReadonlyArray<WrittenObject> =>
  copies.flatMap((copy, index): WrittenObject[] => {
    const { x, y, z } = copy(item.cell);
    if (index > 0 && x === item.cell.x && y === item.cell.y) return [];

    const { footprint: _, kind, ...keys } = item.inCopy?.(index) ?? item.object;
    const footprint = item.footprint.map(copy).map((cell) => [cell.x - x, cell.y - y] as const);
    return [
      {
        kind,
        at: z === 0 ? { x, y } : { x, y, z },
        ...(item.owner !== undefined && { owner: playerName(item.owner + index) }),
        ...keys,
        tags: item.tags,
        ...(footprint.length > 0 && { footprint }),
      },
    ];
  });

/** Draws what presets leave to chance, such as the size of a pile, so that every copy of an object is the same. */
const settled = (
  rules: AnyAdventure,
  canvas: Canvas,
  scenario: WrittenScenario,
): Checked<ReadonlyArray<Item>> => {
  const drawn = rules.check({
    ...scenario,
    objects: canvas.items.flatMap((item) => copiesOf(canvas, item).slice(0, 1)),
  });
  if (isLeft(drawn)) return drawn;

  // A kind that shares its name with a preset cannot be written as it is drawn.
  const presets = new Set(rules.rules.presets?.map(({ name }) => name));
  return E.right(
    canvas.items.map((item, index) => {
      const placed = drawn.right.objects[index];
      if (placed === undefined || placed.kind === item.object.kind || presets.has(placed.kind)) return item;

      const { at: _at, id: _id, owner: _owner, tags: _tags, ...keys } = placed;
      const object: Unplaced = { ...keys };
      return { ...item, object };
    }),
  );
};

/** The scenario of a finished canvas. `starts` are the zones of the players that were drawn. */
export const writeScenario = (
  rules: AnyAdventure,
  canvas: Canvas,
  starts: ReadonlyArray<ZonePlan>,
): Checked<WrittenScenario> => {
  const { template, topology, players, mirrored } = canvas.settings;
  const { content } = canvas.catalogue;
  const humans = Math.max(...(template.humans ?? [players]));
  const bare: WrittenScenario = {
    format: 1,
    // A scenario that names no rules is for the classic ones.
    ...(rules.name !== 'classic' && { rules: rules.name }),
    name: template.name,
    description: template.description,
    topology,
    ...groundsOf(canvas),
    players: Array.from({ length: players }, (_, index) => {
      const start = starts[mirrored ? 0 : index];
      const human = mirrored || (start?.zone.type === 'playerStart' && index < humans);
      return { name: playerName(index), human, ...start?.faction.player };
    }),
    ...(Object.keys(content).length > 0 && { content }),
  };
  const items = mirrored ? settled(rules, canvas, bare) : E.right(canvas.items);
  return isLeft(items)
    ? items
    : E.right({ ...bare, objects: items.right.flatMap((item) => copiesOf(canvas, item)) });
};
