// Checked by the compiler alone: `npm run typecheck:examples`.
import * as t from 'io-ts';
import { codec, createEngine, orThrow } from 'tilemarch';
import { classic, createClassic, hero } from 'tilemarch/classic';
import { defineEffect, defineKind, defineOrder, definePreset, goOn, update } from 'tilemarch/map';
import { expectTypeOf } from 'vitest';

const well = defineKind({
  name: 'well',
  props: { drinks: codec.withDefault(codec.amount, 3), motto: codec.optional(t.string), sweet: t.boolean },
  show: ({ drinks }, { owns }) => ({ dry: drinks === 0, drinks: owns ? drinks : null }),
  visit: (world, host, visitor) => {
    expectTypeOf(host.props).toEqualTypeOf<{
      readonly drinks: number;
      readonly sweet: boolean;
      readonly motto?: string;
    }>();
    expectTypeOf(visitor.props).toBeUnknown();
    if (hero.is(visitor)) expectTypeOf(visitor.props.experience).toBeNumber();

    // @ts-expect-error A well has no such property.
    update(world, host, { depth: 1 });
    // @ts-expect-error Its drinks are a number.
    update(world, host, { drinks: 'few' });
    return goOn(update(world, host, { drinks: 0 }));
  },
});

definePreset({
  name: 'deep-well',
  props: { depth: codec.amount },
  // @ts-expect-error A blueprint needs every property that is not optional.
  build: ({ depth }) => well.make({ drinks: depth }),
});

defineEffect({
  type: 'rain',
  fields: { litres: codec.amount },
  apply: (world, effect) => {
    expectTypeOf(effect).toEqualTypeOf<{ readonly litres: number }>();
    return world;
  },
});

const dig = defineOrder({
  type: 'dig',
  fields: { hero: codec.text },
  candidates: () => [{ type: 'dig', hero: 'anyone' }],
  check: (_chart, action) => (action.hero === '' ? { code: 'nobody', message: 'Nobody digs.' } : null),
  apply: (world) => world,
});

const engine = createEngine(createClassic({ kinds: [well], orders: [dig] }));
const table = orThrow(engine.start({}));

for (const object of engine.view(table, 'red').board.objects) {
  if (object.kind === 'well')
    expectTypeOf(object.props).toEqualTypeOf<{ dry: boolean; drinks: number | null }>();
  if (object.kind === 'mine') expectTypeOf(object.props.resource).toBeString();
}
for (const action of engine.legal(table, 'red'))
  if (action.type === 'dig') expectTypeOf(action.hero).toBeString();

const [post] = classic.chart(engine.view(table, 'red').board).select({ kind: 'town', owner: 'self' });
expectTypeOf(post?.props.fortified).toEqualTypeOf<boolean | undefined>();

const plain = createEngine(classic);
// @ts-expect-error The classic rules have no wells.
plain.view(orThrow(plain.start({})), 'red').board.objects.some((object) => object.kind === 'well');
