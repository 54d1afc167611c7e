import { codec as c } from '../../..';
import { definePreset, type PlaceableRow, type PresetType, type SetupContext } from '../../../map';
import { type Services, services, shop } from './services';

/** A sort of shop. */
export interface ShopRow<Look extends string = string> {
  /** Its `kind` in a scenario, and its `look`. */
  readonly look: Look;
  /** What it offers. */
  readonly offers: Partial<Services>;
  /** For a generator: what VCMI's templates call it, its value, its frequency, and the most in a zone. */
  readonly generator: readonly [alias: string, value: number, frequency: number, zoneLimit?: number];
  /** Draws the list that it has of its own, unless the scenario gives it. */
  readonly stock?: {
    readonly of: 'artifacts' | 'skills';
    draw(context: SetupContext): ReadonlyArray<string>;
  };
}

/** The preset of a shop, which may be given its stock. */
export type ShopPreset<Look extends string> = PresetType<
  Look,
  Partial<Pick<Services, 'artifacts' | 'skills'>>
>;

/** How a sort of shop is written. */
export const presetOf = <Look extends string>({ look, offers, stock }: ShopRow<Look>): ShopPreset<Look> => {
  const list = c.optional(c.list(c.reference(stock?.of === 'skills' ? 'skill' : 'artifact')));
  const props: Record<string, typeof list> = stock ? { [stock.of]: list } : {};
  return definePreset({
    name: look,
    props,
    build: (written, context) =>
      services.with(shop.make({ look }), {
        ...offers,
        ...(stock && { [stock.of]: written[stock.of] ?? stock.draw(context) }),
      }),
  });
};

/** What a generator knows of a sort of shop. */
export const placeableOf = ({
  look,
  generator: [alias, value, frequency, zoneLimit],
}: ShopRow): PlaceableRow => ({
  role: 'treasure',
  name: look,
  aliases: [alias],
  value,
  frequency,
  zoneLimit,
  object: { kind: look },
});

/** The marketplace on the map. */
export const TRADING_POST: ShopRow<'trading-post'> = {
  look: 'trading-post',
  offers: { offered: ['market'] },
  generator: ['tradingPost', 100, 100, 1],
};
