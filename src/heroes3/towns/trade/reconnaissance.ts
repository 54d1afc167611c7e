import { type ByName, codec as c, type Handler, named } from '../../..';
import { garrison, type GarrisonProps, type SeenTown, town, type TownProps } from '../../../classic';
import { areAllies } from '../../../conditions';
import {
  type Kind,
  objectsIn,
  on,
  type Onlooker,
  type Seen,
  type SeenArmy,
  update,
  type World,
} from '../../../map';
import { tavernsOf } from './thieves';

/** What a town or a garrison keeps of those who watch it. Nobody is shown it. */
interface Watched {
  /** By player: how many taverns report on its troops. */
  readonly informers?: ByName<number>;
}

/**
 * A garrison as it is seen under the pack of reconnaissance.
 *
 * @category Kinds
 */
export interface SeenGarrison extends GarrisonProps<SeenArmy> {
  /** Whether it has troops. */
  readonly defended: boolean;
}

/** With so many taverns a player learns the creatures, and then their brackets too. */
const TAVERNS = { creatures: 1, numbers: 2 };

const informers = c.optional(c.byName(c.amount, c.reference('player')));

const reported = (army: SeenArmy, watched: Watched, { owns, seat }: Onlooker): SeenArmy => {
  const taverns = (seat === null ? undefined : named(watched.informers ?? {}, seat)) ?? 0;
  if (owns || taverns >= TAVERNS.numbers) return army;
  return taverns >= TAVERNS.creatures ? army.map(({ creature }) => ({ creature, count: 0 })) : [];
};

/** The classic town, whose troops others know only through their taverns. */
export const watchedTown: Kind<'town', TownProps & Watched, SeenTown> = {
  ...town,
  props: { ...town.props, informers },
  show: ({ informers, ...props }: TownProps & Watched, onlooker) => {
    const shown = town.show?.(props, onlooker) ?? null;
    return shown && { ...shown, army: reported(shown.army, { informers }, onlooker) };
  },
};

/** The classic garrison, likewise. */
export const watchedGarrison: Kind<'garrison', GarrisonProps & Watched, SeenGarrison> = {
  ...garrison,
  isSeen: (object): object is Seen<SeenGarrison, 'garrison'> => garrison.isSeen(object),
  props: { ...garrison.props, informers },
  show: (props: GarrisonProps & Watched, onlooker) => ({
    army: reported(onlooker.army(props.army), props, onlooker),
    removable: props.removable,
    defended: props.army.length > 0,
  }),
};

/** Allies need no informers, so they count as having all. */
const inform = (start: World): World => {
  const taverns = start.players.map(({ name }) => [name, tavernsOf(start, name)] as const);
  return objectsIn(start, { kind: [town.name, garrison.name] }).reduce((world, post) => {
    if (!watchedTown.is(post) && !watchedGarrison.is(post)) return world;

    const counts = taverns.map(([name, count]) => {
      const isAlly = areAllies(world.players, name, post.owner);
      return [name, isAlly ? TAVERNS.numbers : Math.min(TAVERNS.numbers, count)] as const;
    });
    const isSame = counts.every(([name, count]) => (named(post.props.informers ?? {}, name) ?? 0) === count);
    return isSame ? world : update<Watched>(world, post, { informers: Object.fromEntries(counts) });
  }, start);
};

/** When the taverns are counted. */
export const reconnaissanceTriggers: ReadonlyArray<Handler> = [
  on('day-started', inform),
  on('captured', inform),
  on('changed', (world, { property }) => (property === 'buildings.tavern' ? inform(world) : world)),
];
