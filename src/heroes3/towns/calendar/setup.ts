import { type ByName, codec as c, type Handler, named } from '../../..';
import {
  contentOf,
  earn,
  entry,
  equip,
  hero,
  incomeHook,
  player,
  type Resources,
  resourcesCodec,
  town,
  writtenPlayer,
} from '../../../classic';
import { areAllies, type Player } from '../../../conditions';
import {
  type Component,
  type ContentTable,
  creating,
  defineComponent,
  definePreset,
  defineSettings,
  draw,
  type MapContent,
  objectIn,
  objectsIn,
  on,
  type Source,
  update,
  type World,
} from '../../../map';
import { drawArtifact } from '../../content';

/**
 * How hard a game is for its human players.
 *
 * @category Calendar
 */
export type Difficulty = 'easy' | 'normal' | 'hard' | 'expert' | 'impossible';

type Stocks = readonly [woodAndOre: number, rare: number, gold: number];

interface Level {
  readonly human: Stocks;
  readonly computer: Stocks;
  /** A computer's income in gold, in percent. */
  readonly income: number;
  /** A computer with no human ally builds only on odd days. */
  readonly slow?: boolean;
  /** What a human adds to its heroes' Diplomacy. */
  readonly diplomacy?: number;
}

const LEVELS: Readonly<Record<Difficulty, Level>> = {
  easy: { human: [30, 15, 30_000], computer: [5, 2, 5000], income: 75, slow: true, diplomacy: 1 },
  normal: { human: [20, 10, 20_000], computer: [10, 4, 7500], income: 100, slow: true },
  hard: { human: [15, 7, 15_000], computer: [15, 7, 10_000], income: 100 },
  expert: { human: [10, 4, 10_000], computer: [15, 7, 10_000], income: 125 },
  impossible: { human: [0, 0, 0], computer: [15, 7, 10_000], income: 150 },
};

/**
 * The settings `setup`. With no `difficulty`, players start with the stocks of classic's settings, and computers play
 * on the same terms as humans.
 *
 * @category Calendar
 */
export const setupSettings: ContentTable<'setup', { readonly difficulty?: Difficulty }> = defineSettings({
  name: 'setup',
  fields: { difficulty: c.optional(c.oneOf('easy', 'normal', 'hard', 'expert', 'impossible')) },
});

const levelIn = (holder: { readonly content: MapContent }): Level | undefined => {
  const { difficulty } = setupSettings.of(holder);
  return difficulty && LEVELS[difficulty];
};

/**
 * The terms on which a player starts.
 *
 * @category Calendar
 */
export interface Outset {
  /** What it is given on the first day. */
  readonly bonus?: 'artifact' | 'gold' | 'resource' | 'random';
  /** The percentage that it gets of its starting stocks, and of its income in gold. */
  readonly handicap?: number;
}

const outsetFields = {
  bonus: c.optional(c.oneOf('artifact', 'gold', 'resource', 'random')),
  handicap: c.optional(c.integer(1, 100)),
};

/**
 * The component `outset`, which only its player sees.
 *
 * @category Calendar
 */
export const outset: Component<'outset', 'player', Outset, Outset> = defineComponent({
  name: 'outset',
  on: 'player',
  optional: true,
  props: outsetFields,
  show: (props, { owns }) => (owns ? props : null),
});

const stocksOf = ([common, rare, gold]: Stocks): Resources => ({
  ...{ gold, wood: common, ore: common },
  ...{ mercury: rare, sulfur: rare, crystal: rare, gems: rare },
});

const mapped = (amounts: Resources, change: (amount: number) => number): ByName<number> =>
  Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, change(amount)]));

/** How a player is written: as in classic, with the keys of an {@link Outset}. */
export const startingPlayer = definePreset({
  name: 'player',
  props: { ...writtenPlayer.props, resources: c.optional(resourcesCodec), ...outsetFields },
  build: ({ bonus, handicap, ...written }, context) => {
    const usual = levelIn(context)?.[context.owner?.human ? 'human' : 'computer'];
    const made = writtenPlayer.build(
      { ...written, resources: written.resources ?? (usual && stocksOf(usual)) },
      context,
    );
    if (!player.is(made) || (bonus ?? handicap) === undefined) return made;

    const resources = mapped(made.props.resources, (amount) =>
      Math.floor((amount * (handicap ?? 100)) / 100),
    );
    return outset.with(player.make({ ...made.props, resources }), { bonus, handicap });
  },
});

const giveBonus = (start: World, { name }: Player): World => {
  const purse = objectIn(start, name);
  const wish = outset.get(purse)?.bonus;
  if (!player.is(purse) || wish === undefined) return start;

  const [bearer] = objectsIn(start, { kind: hero.name, owner: 'self' }, name);
  const [bonus, drawn] = draw(start, (roll) =>
    wish === 'random' ? roll.pick(['artifact', 'gold', 'resource']) : wish,
  );
  if (bonus === 'artifact' && bearer) {
    const [artifact, world] = creating(drawn, name, (context) => drawArtifact(context, 'treasure'));
    return artifact === undefined ? world : equip(world, bearer.id, artifact, 1);
  }

  // A player with no hero to carry an artifact gets gold.
  const { silo } = entry(contentOf(start).factions, purse.props.faction);
  const isRare = bonus === 'resource' && Object.keys(silo).length === 1;
  const [lots, world] = draw(drawn, (roll) => (isRare ? roll.between(3, 6) : roll.between(5, 10)));
  return earn(world, name, bonus === 'resource' ? mapped(silo, () => lots) : { gold: 100 * lots });
};

const holdBack = (start: World): World => {
  const humans = start.players.filter(({ human }) => human);
  if (start.day % 2 === 1 || !levelIn(start)?.slow || humans.length === 0) return start;

  return objectsIn(start, { kind: town.name })
    .filter(
      ({ owner }) => owner !== null && !humans.some(({ name }) => areAllies(start.players, name, owner)),
    )
    .reduce((world, post) => (town.is(post) ? update(world, post, { built: true }) : world), start);
};

/** Starting bonuses, which come before the first day's events, and the slower building of computers. */
export const setupTriggers: ReadonlyArray<Handler> = [
  on('day-started', (world, { day }) => (day === 1 ? world.players.reduce(giveBonus, world) : world), {
    priority: -5,
  }),
  on('day-started', holdBack, { priority: 5 }),
];

const isHuman = (players: ReadonlyArray<Player>, seat: string | null): boolean =>
  players.some(({ name, human }) => human && name === seat);

/** Difficulty and handicap scale the gold that all other packs have counted. */
export const scaledIncome: Handler = incomeHook.handle(
  (income, { map, holder: { owner } }) => {
    const gold = named(income, 'gold');
    if (gold === undefined || owner === null) return income;

    const percent = isHuman(map.players, owner) ? 100 : (levelIn(map)?.income ?? 100);
    const handicap = outset.seen(map.holdings(owner, [player.name])[0])?.handicap ?? 100;
    return { ...income, gold: Math.floor((gold * percent * handicap) / 10_000) };
  },
  { priority: 100 },
);

/** What the difficulty gives to a human's heroes. */
export const difficultySource: Source = {
  on: [hero.name],
  steady: true,
  modifiers: ({ owner }, map) => {
    const add = levelIn(map)?.diplomacy;
    return add !== undefined && isHuman(map.players, owner)
      ? [{ stat: 'diplomacy', add, source: 'difficulty' }]
      : [];
  },
};
