import { capped, named } from '../..';
import * as c from '../../codec';
import {
  defineKind,
  definePreset,
  type Kind,
  type MapQuery,
  objectIn,
  report,
  type SetupContext,
  update,
  type World,
} from '../../map';
import { contentOf, poolOf } from '../content/content';
import { type Resources, resourcesCodec } from '../content/settings';

/**
 * What a player has. Nobody else sees any of it.
 *
 * @category Kinds
 */
export interface PlayerProps {
  /** The faction of those of its heroes and towns that name none. */
  readonly faction: string;
  /** Its wealth. */
  readonly resources: Resources;
  /** The colours of its keys. */
  readonly keys: ReadonlyArray<string>;
}

const keys = c.withDefault(c.list(c.text), []);

/**
 * A player's own object.
 *
 * @category Kinds
 */
export const player: Kind<'player', PlayerProps, Partial<PlayerProps>> = defineKind({
  name: 'player',
  props: { faction: c.reference('faction'), resources: resourcesCodec, keys },
  show: (props, { owns }): Partial<PlayerProps> => (owns ? props : {}),
});

/**
 * How a player is written.
 *
 * @category Kinds
 */
export const writtenPlayer = definePreset({
  name: 'player',
  props: {
    faction: c.optional(c.reference('faction')),
    factions: c.optional(c.list(c.reference('faction'))),
    resources: c.optional(resourcesCodec),
    keys,
  },
  build: (written, context) => {
    const content = contentOf(context);
    const faction = written.faction ?? context.roll.pick(written.factions ?? poolOf(content, 'factions'));
    const usual = context.owner?.human ? content.settings.humanResources : content.settings.computerResources;
    const none = Object.fromEntries(Object.keys(content.resources).map((name) => [name, 0]));
    const resources = { ...none, ...(written.resources ?? usual) };
    return faction === undefined ? undefined : player.make({ faction, resources, keys: written.keys });
  },
});

/** The faction of a hero or a town that names none: its owner's, or else any. */
export const factionFor = (context: SetupContext): string | undefined => {
  const owner = context.owner && context.lookUp(context.owner.name);
  return player.is(owner) ? owner.props.faction : context.roll.pick(poolOf(contentOf(context), 'factions'));
};

/**
 * Some resources, so many times over. A negative factor turns a price into a payment.
 *
 * @category Content
 */
export const times = (amounts: Resources, factor: number): Resources =>
  Object.fromEntries(Object.entries(amounts).map(([name, amount]) => [name, amount * factor]));

/**
 * Changes a player's resources and reports it. A stock stops at zero and at `LIMITS.amount`.
 *
 * @category World
 */
export const earn = (start: World, seat: string | null, amounts: Resources): World =>
  Object.entries(amounts).reduce((world, [name, amount]) => {
    const purse = objectIn(world, seat);
    if (!player.is(purse)) return world;

    const { resources } = purse.props;
    const before = named(resources, name) ?? 0;
    const after = capped(before + amount);
    const stored = update<PlayerProps>(world, purse, { resources: { ...resources, [name]: after } });
    return after === before ? world : report(stored, purse, `resources.${name}`, after - before);
  }, start);

/**
 * What the seat of a chart has.
 *
 * @category Queries
 */
export const wealthOf = (chart: MapQuery): Resources => {
  const purse = chart.object(chart.view.seat);
  return (player.isSeen(purse) ? purse.props.resources : undefined) ?? {};
};

/**
 * How many times over the seat of a chart can pay a price. `Infinity` if it is free.
 *
 * @category Queries
 */
export const affordable = (chart: MapQuery, cost: Resources): number => {
  const resources = wealthOf(chart);
  return Object.entries(cost).reduce(
    (most, [name, price]) =>
      price > 0 ? Math.min(most, Math.floor((named(resources, name) ?? 0) / price)) : most,
    Infinity,
  );
};
