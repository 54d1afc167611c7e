export const at = (x: number, y: number) => ({ x, y });

export const army = (troops: Record<string, number>) =>
  Object.entries(troops).map(([creature, count]) => ({ creature, count }));

/** A map that fits on a phone. Blue is walled off in the north-east corner. */
export const glade = (objects: object[], more: object = {}) => ({
  name: 'The glade',
  legend: { '.': { terrain: 'grass' }, '#': { terrain: 'grass', obstacle: true } },
  levels: [['.....#.', '.....##', '.......', '.......']],
  players: [{ name: 'red', human: true }, { name: 'blue' }],
  objects: [
    ...objects,
    { kind: 'town', id: 'lair', name: 'Lair', at: at(6, 0), owner: 'blue', buildings: [] },
  ],
  ...more,
});

export const ada = (troops: Record<string, number>, more: object = {}) => ({
  kind: 'hero',
  id: 'ada',
  name: 'Ada',
  owner: 'red',
  at: at(2, 3),
  army: army(troops),
  ...more,
});

export const keep = (more: object = {}) => ({
  kind: 'town',
  id: 'keep',
  name: '<b>Keep</b>',
  owner: 'red',
  faction: 'vale',
  at: at(1, 2),
  footprint: [
    [-1, 0],
    [1, 0],
    [-1, -1],
    [0, -1],
    [1, -1],
  ],
  buildings: ['village-hall', 'fort', 'dwelling-1'],
  ...more,
});

export const monster = (creature: string, count: number, more: object = {}) => ({
  kind: 'monster',
  id: 'pack',
  at: at(5, 3),
  creature,
  count,
  ...more,
});
