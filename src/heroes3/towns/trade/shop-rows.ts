import type { SetupContext } from '../../../map';
import { allowed } from '../../content';
import { drawStock } from './merchants';
import type { ShopRow } from './shops';

const COURSES = 4;

const drawCourses = (context: SetupContext): ReadonlyArray<string> => {
  const left = [...allowed(context, 'skills')];
  return Array.from({ length: Math.min(COURSES, left.length) }).flatMap(() =>
    left.splice(context.roll.between(0, left.length - 1), 1),
  );
};

/** What the shops of {@link SHOPS} are called. */
export type ShopLook =
  | 'altar-of-sacrifice'
  | 'black-market'
  | 'den-of-thieves'
  | 'freelancers-guild'
  | 'hill-fort'
  | 'university'
  | 'war-machine-factory';

/** The shops that need the rules of heroes. */
// prettier-ignore
export const SHOPS: ReadonlyArray<ShopRow<ShopLook>> = [
  { look: 'altar-of-sacrifice', offers: { offered: ['altar'] }, generator: ['altarOfSacrifice', 100, 20, 1] },
  { look: 'black-market', offers: {}, stock: { of: 'artifacts', draw: drawStock }, generator: ['blackMarket', 8000, 20] },
  { look: 'den-of-thieves', offers: { offered: ['thieves'] }, generator: ['denOfThieves', 100, 100, 1] },
  { look: 'freelancers-guild', offers: { offered: ['freelancers'] }, generator: ['freelancersGuild', 100, 100, 1] },
  { look: 'hill-fort', offers: { offered: ['hill-fort'] }, generator: ['hillFort', 7000, 20, 1] },
  {
    look: 'university', offers: { offered: ['university'] }, stock: { of: 'skills', draw: drawCourses },
    generator: ['university', 2500, 20],
  },
  {
    look: 'war-machine-factory', offers: { sells: { ballista: 2500, 'ammo-cart': 1000, 'first-aid-tent': 750 } },
    generator: ['warMachineFactory', 1500, 50, 1],
  },
];
