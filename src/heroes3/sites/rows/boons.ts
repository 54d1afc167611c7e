import { LIMITS } from '../../..';
import type { Effect } from '../../../map';
import { luck, morale, movement } from './effects';
import { rows, type SiteRow } from './row';

const boon = (name: string, h3m: number, generator: number[], ...gives: Effect[]): SiteRow => ({
  name,
  h3m: [h3m],
  serves: 'battle',
  gives,
  generator: [...generator, 1],
});

const cartographer = (name: string, subtype: number, part: string, generator: number[]): SiteRow => ({
  name: `${name} Cartographer`,
  h3m: [13, subtype],
  serves: 'game',
  price: { gold: 1000 },
  gives: [{ type: 'reveal-map', part }],
  generator: [...generator, 1],
});

const lookout = (name: string, h3m: number): SiteRow => ({
  name,
  h3m: [h3m],
  serves: 'always',
  gives: [{ type: 'reveal', radius: 20 }],
  generator: [750, 100, 1],
});

const afloat = { entry: 'beside', water: 'open' } as const;
const [idolLuck, idolMorale] = [luck(1, 'idol-of-fortune'), morale(1, 'idol-of-fortune')];
const champions = { type: 'promote', from: 'cavalier', to: 'champion' };

/** Sites that give morale, luck, movement, spell points, shelter or knowledge of the map. */
// prettier-ignore
export const BOONS = rows({
  'buoy': { ...boon('Buoy', 11, [100, 100], morale(1, 'buoy')), ...afloat },
  'mermaids': { ...boon('Mermaids', 52, [100, 20], luck(1, 'mermaids')), ...afloat },
  'faerie-ring': boon('Faerie Ring', 28, [100, 100], luck(1, 'faerie-ring')),
  'swan-pond': boon('Swan Pond', 14, [100, 100], luck(2, 'swan-pond'), movement(-LIMITS.amount)),
  'fountain-of-youth': boon('Fountain of Youth', 31, [100, 50], morale(1, 'fountain-of-youth'), movement(400)),
  'watering-hole': boon('Watering Hole', 110, [500, 50], morale(1, 'watering-hole'), movement(400)),
  'oasis': boon('Oasis', 56, [100, 50], morale(1, 'oasis'), movement(800)),
  'rally-flag': boon('Rally Flag', 64, [100, 100], morale(1, 'rally-flag'), luck(1, 'rally-flag'), movement(400)),
  'fountain-of-fortune': {
    ...boon('Fountain of Fortune', 30, [100, 100]), redraw: 'week', shown: 'never',
    outcomes: [-1, 1, 2, 3].map((add) => ({ gives: [luck(add, 'fountain-of-fortune')] })),
  },
  'idol-of-fortune': {
    ...boon('Idol of Fortune', 38, [100, 100]), redraw: 'day',
    outcomes: [
      { weekdays: [1, 3, 5], gives: [idolLuck] },
      { weekdays: [2, 4, 6], gives: [idolMorale] },
      { weekdays: [7], gives: [idolLuck, idolMorale] },
    ],
  },
  'temple': {
    ...boon('Temple', 96, [100, 100]), redraw: 'day',
    outcomes: [
      { weekdays: [1, 2, 3, 4, 5, 6], gives: [morale(1, 'temple')] },
      { weekdays: [7], gives: [morale(2, 'temple')] },
    ],
  },
  'stables': {
    name: 'Stables', h3m: [94], serves: 'week', generator: [200, 40, 1],
    gives: [movement(400), champions], otherwise: [champions], grants: [{ stat: 'movement', add: 400 }],
  },
  'magic-well': {
    name: 'Magic Well', h3m: [49], serves: 'day', generator: [250, 100, 1],
    needs: { manaBelow: 100 }, gives: [{ type: 'mana', fill: 100 }],
  },
  'magic-spring': {
    name: 'Magic Spring', h3m: [48], serves: 'weekly', needs: { manaBelow: 200 }, gives: [{ type: 'mana', fill: 200 }],
  },
  'sanctuary': { name: 'Sanctuary', h3m: [80], serves: 'always', shelters: true, generator: [100, 50, 1] },
  'sign': { name: 'Sign', h3m: [91], serves: 'always' },
  'obelisk': { name: 'Obelisk', h3m: [57], serves: 'team', gives: [{ type: 'puzzle' }], generator: [3500, 200] },
  'redwood-observatory': lookout('Redwood Observatory', 58),
  'pillar-of-fire': lookout('Pillar of Fire', 60),
  'cartographer-water': { ...cartographer('Water', 0, 'water', [5000, 20]), water: 'open' },
  'cartographer-land': cartographer('Land', 1, 'surface', [10000, 2]),
  'cartographer-underground': cartographer('Underground', 2, 'underground', [7500, 20]),
  'eye-of-the-magi': { name: 'Eye of the Magi', h3m: [27], serves: 'always' },
  'hut-of-the-magi': {
    name: 'Hut of the Magi', h3m: [37], serves: 'always',
    gives: [{ type: 'reveal-sites', look: 'eye-of-the-magi', radius: 10 }],
  },
  'cover-of-darkness': { name: 'Cover of Darkness', h3m: [15], serves: 'always', gives: [{ type: 'darkness', radius: 20 }] },
});
