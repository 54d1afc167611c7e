import type { Building, Content } from './content';
import type { Resources } from './settings';

const DWELLING_COSTS: ReadonlyArray<Resources> = [
  { gold: 500, wood: 5 },
  { gold: 1000, wood: 5, ore: 5 },
  { gold: 1000, ore: 5 },
  { gold: 2000, wood: 5, ore: 5 },
  { gold: 3000, wood: 5, ore: 5, mercury: 2, sulfur: 2 },
  { gold: 5000, wood: 10, ore: 10, crystal: 4 },
  { gold: 10_000, ore: 10, mercury: 4, sulfur: 4, crystal: 4, gems: 8 },
];

const dwellings = DWELLING_COSTS.flatMap((cost, below): Array<[string, Building]> => {
  const tier = below + 1;
  return [
    [
      `dwelling-${tier}`,
      { cost, requires: [tier === 1 ? 'fort' : `dwelling-${below}`], dwelling: { tier, upgraded: false } },
    ],
    [`upgrade-${tier}`, { cost, requires: [`dwelling-${tier}`], dwelling: { tier, upgraded: true } }],
  ];
});

/** The building tree. A hall's income is what it adds to the one before: 500, 1,000, 2,000 and 4,000 in all. */
export const buildings: Content['buildings'] = {
  'village-hall': { cost: {}, requires: [], income: { gold: 500 } },
  'town-hall': { cost: { gold: 2500 }, requires: ['village-hall', 'tavern'], income: { gold: 500 } },
  'city-hall': { cost: { gold: 5000, wood: 5 }, requires: ['town-hall'], income: { gold: 1000 } },
  capitol: {
    cost: { gold: 10_000 },
    requires: ['city-hall', 'castle'],
    income: { gold: 2000 },
    unique: true,
  },
  fort: { cost: { gold: 5000, wood: 20, ore: 20 }, requires: [], fortifies: true },
  citadel: { cost: { gold: 2500, ore: 5 }, requires: ['fort'], growth: 50 },
  castle: { cost: { gold: 5000, wood: 10, ore: 10 }, requires: ['citadel'], growth: 50 },
  tavern: { cost: { gold: 500, wood: 5 }, requires: [], hires: true },
  silo: { cost: { gold: 5000, ore: 5 }, requires: ['town-hall'], silo: true },
  horde: { cost: { gold: 1000 }, requires: ['dwelling-1'], horde: { tier: 1, add: 6 } },
  grail: { cost: {}, requires: [], artifact: 'grail', income: { gold: 5000 }, totalGrowth: 50 },
  ...Object.fromEntries(dwellings),
};
