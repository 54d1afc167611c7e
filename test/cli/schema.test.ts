import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import * as t from 'io-ts';
import { codec } from '../../src';
import { classic, classicPack, victory } from '../../src/classic';
import { scenarioSchema } from '../../src/formats/json';
import { compose, defineComponent, definePack } from '../../src/map';
import { json, shipped, sketch } from './shell';

const read = (path: string) => JSON.parse(readFileSync(shipped(path), 'utf8'));

const schema = read('scenario.schema.json');
const fits = new Ajv({ inlineRefs: false, code: { optimize: false } }).compile(schema);

test('the committed schema is what `npm run schema` writes', () => {
  expect(schema).toEqual(scenarioSchema(classic));
});

test.each(['duel', 'straits', 'isle'])('%s.json points at the schema, and fits it', (name) => {
  const scenario = read(`scenarios/${name}.json`);
  expect(scenario.$schema).toBe('../scenario.schema.json');
  expect(fits(scenario), JSON.stringify(fits.errors)).toBe(true);
});

test('a converted Tiled map fits', () => {
  expect(fits(json('convert', shipped('scenarios/tiled/crossing.tmx')))).toBe(true);
});

const at = { x: 1, y: 0 };
const nested = (of: object) => ({ victory: [{ when: { type: 'not', of: { type: 'all', of: [of] } } }] });
const choice = (option: object) => ({ objects: [{ kind: 'one-of', at, options: [option] }] });
const gift = (effect: object) => ({ events: [{ day: 1, gives: [effect] }] });

test.each([
  ['a key', { name: 'x' }, { nmae: 'x' }],
  ['a kind', { objects: [{ kind: 'chest', at }] }, { objects: [{ kind: 'chets', at }] }],
  [
    "an object's key",
    { objects: [{ kind: 'pile', at, amount: 1 }] },
    { objects: [{ kind: 'pile', at, amont: 1 }] },
  ],
  ['a nested condition', nested(victory.flagMines().when), nested({ type: 'day', atLest: 2 })],
  ['an effect', gift({ type: 'key', colour: 'red' }), gift({ type: 'key', color: 'red' })],
  ['an option', choice({ kind: 'tent', colour: 'red' }), choice({ kind: 'tent' })],
  ['a setting', { content: { settings: { heroLimit: 2 } } }, { content: { settings: { heroLimit: 'two' } } }],
])('the schema and the engine agree on %s', (_part, right, wrong) => {
  const verdicts = (part: object) => [
    fits(sketch('R.', part)),
    classic.check(sketch('R.', part))._tag === 'Right',
  ];
  expect(verdicts(right)).toEqual([true, true]);
  expect(verdicts(wrong)).toEqual([false, false]);
});

test("a pack's schema has its components, one that contains itself too, and lets a foreign codec through", () => {
  const family = codec.recursive('a family', (self) => codec.struct({ heirs: codec.list(self) }));
  const props = { family: codec.optional(family), motto: codec.optional(t.number) };
  const components = [defineComponent({ name: 'house', on: 'hero', props })];
  const packs = [classicPack, definePack({ name: 'houses', version: 1, components })];
  const fitsPack = new Ajv({ inlineRefs: false }).compile(scenarioSchema(compose({ name: 'houses', packs })));
  const withHouse = (house) => ({ legend: {}, levels: [], objects: [{ kind: 'hero', at, house }] });

  expect(fitsPack(withHouse({ family: { heirs: [{ heirs: [] }] }, motto: 1 }))).toBe(true);
  expect(fitsPack(withHouse({ family: { heirs: [{ hairs: [] }] } }))).toBe(false);
});
