import { changesOf, isSpent, type MapQuery, type Seen, type SeenSite, site } from '../../map';
import { wish, type Wisher } from './wish';
import { lacksOf, noWishes, PRESSING, VITAL, type Wishes } from './wishes';

/** The worth of meeting a site's terms: because it is a barrier, or for what it gives or may give. */
const worthOfOpening = ({ chart, wishes }: Wisher, terms: SeenSite): number => {
  const { entry, vanishes, secret, gives = [], choose = [] } = terms;
  const lacks = lacksOf(wishes);
  const offered = [...gives, ...choose.flatMap((option) => option.gives)].flatMap((effect) =>
    changesOf(chart, effect),
  );
  const helps = lacks.filter(([property]) => offered.some(([name]) => name === property));
  const isBarrier = entry === 'through' || (entry === 'beside' && vanishes === true);
  const mayHelp = secret === true && lacks.length > 0;
  return Math.max(isBarrier || mayHelp ? PRESSING : 0, ...helps.map(([, { worth }]) => worth / 2));
};

/** Works back from a seat's goals, and then from the terms that sites would put to its leading hero. */
export const wishesOf = (chart: MapQuery, lead: Seen | undefined): Wishes => {
  const { view } = chart;
  const wishes = noWishes();
  const wisher: Wisher = {
    chart,
    wishes,
    worth: VITAL,
    subject: { player: view.seat ?? '', visitor: lead?.id },
  };
  for (const goal of view.victory) wish(wisher, goal, true);
  for (const goal of view.loss) wish(wisher, goal, false);
  if (lead === undefined) return wishes;

  const locks = new Set<SeenSite>();
  for (const object of view.objects)
    if (site.isSeen(object) && object.props.requires && !isSpent(object.props, lead, view))
      locks.add(object.props);

  // One site may ask for what another gives, so go round until no more of them turn out to matter.
  for (let before = Infinity; locks.size < before;) {
    before = locks.size;
    for (const lock of locks) {
      const worth = worthOfOpening(wisher, lock);
      if (worth > 0 && lock.requires && locks.delete(lock)) wish({ ...wisher, worth }, lock.requires, true);
    }
  }
  return wishes;
};
