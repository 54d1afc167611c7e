import { classicPack } from 'tilemarch/classic';
import { allowed, contentPack, drawArtifact } from 'tilemarch/heroes3';
import { compose, definePack, definePreset, siteOf } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { sketch } from '../../map/sketch';

const relic = definePreset({
  name: 'relic',
  props: {},
  build: (_, context) => siteOf({ look: drawArtifact(context, 'relic') }),
});
const rules = compose({
  name: 'draws',
  packs: [classicPack, contentPack, definePack({ name: 'relics', version: 1, presets: [relic] })],
});
const cast = {
  R: { kind: 'hero', owner: 'red' },
  x: { kind: 'relic', tags: ['drawn'] },
  w: { kind: 'artifact', artifact: 'angel-wings' },
};

const drawn = (drawing, artifacts) =>
  sketch(drawing, { rules, cast, content: { pools: { artifacts } } })
    .chart()
    .select({ tag: 'drawn' })
    .map(({ props }) => props.look)
    .sort();

test('an artifact is not drawn again until its class has run out', () => {
  const pool = ['tome-of-air', 'tome-of-fire', 'tome-of-water'];
  expect(drawn('R x x x x x x', [...pool, 'spyglass'])).toEqual(pool.flatMap((name) => [name, name]));
});

test('one that lies on the map counts as drawn', () => {
  expect(drawn('R x x w', ['angel-wings', 'tome-of-air'])).toEqual(['tome-of-air', 'tome-of-air']);
});

test('a class that is all banned gives way to what is allowed', () => {
  expect(drawn('R x', ['spyglass'])).toEqual(['spyglass']);
});

test('special rows are left out unless a pool lists them', () => {
  const chart = sketch('R', { rules, cast }).chart();
  expect(allowed(chart, 'heroes')).toHaveLength(144);
  expect(allowed(chart, 'artifacts')).not.toContain('armageddons-blade');
  expect(allowed(chart, 'spells')).not.toContain('titans-lightning-bolt');
});
