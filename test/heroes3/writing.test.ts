import { Ajv } from 'ajv';
import { isLeft, showProblem } from 'tilemarch';
import { heroes3 } from 'tilemarch/heroes3';
import { tiledVocabulary } from 'tilemarch/tiled';
import { expect, test } from 'vitest';
import { scenarioSchema } from '../../src/formats/json';
import { meadow, object, objects, properties, read } from '../formats/tiled/maps';

const problems = (scenario) => {
  const checked = heroes3.check(scenario);
  return isLeft(checked) ? checked.left.map(showProblem) : [];
};

const withHero = (keys) => ({
  rules: 'heroes3',
  legend: { '.': { terrain: 'grass' } },
  levels: [['..']],
  objects: [
    { kind: 'hero', at: { x: 0, y: 0 }, ...keys },
    { kind: 'windmill', at: { x: 1, y: 0 } },
  ],
});

test('the schema and the rules agree on a hand-written scenario', () => {
  // Compiling the branches of all the other kinds takes seconds.
  const isUsed = ({ if: when }) => ['hero', 'windmill', undefined].includes(when?.properties?.kind?.const);
  const schema = JSON.parse(JSON.stringify(scenarioSchema(heroes3)), (key, value) =>
    key === 'allOf' ? value.filter(isUsed) : value,
  );
  const fits = new Ajv({ inlineRefs: false, validateSchema: false, code: { optimize: false } }).compile(
    schema,
  );
  const verdicts = (keys) => [fits(withHero(keys)), problems(withHero(keys)).length === 0];
  expect(verdicts({ identity: 'solmyr', secondary: { wisdom: 'expert' }, patrol: { radius: 2 } })).toEqual([
    true,
    true,
  ]);
  expect(verdicts({ secondary: { wisdom: 'exprt' } })).toEqual([false, false]);
});

test('a wrong name gets its path and a suggestion', () => {
  expect(problems(withHero({ identity: 'solmir', spells: ['hast'] }))).toEqual([
    'objects[0].spells[0]: unknown spell "hast". Did you mean "haste"?',
    'objects[0].identity: unknown hero "solmir". Did you mean "solmyr"?',
  ]);
});

test('so does special ground, while other properties stay free', () => {
  const legend = { '.': { terrain: 'grass', properties: { ground: 'magic-plain', mood: 'calm' } } };
  expect(problems({ ...withHero({}), legend })).toEqual([
    'legend["."].properties.ground: unknown ground property "magic-plain". Did you mean "magic-plains"?',
  ]);
});

test("and so does an artifact's class", () => {
  const objects = [{ kind: 'artifact', class: 'relik', at: { x: 0, y: 0 } }];
  expect(problems({ ...withHero({}), objects })).toEqual([
    'objects[0].class: unknown artifact class "relik". Did you mean "relic"?',
  ]);
});

test("a Tiled map can use the rules' kinds, keys and components", () => {
  const things = objects(
    object(
      { id: 1, type: 'hero', x: 16, y: 16 },
      { identity: 'solmyr', spells: 'haste, bless', patrol: '{ "radius": 2 }' },
    ),
    object({ id: 2, type: 'windmill', x: 80, y: 16 }),
  );
  const map = meadow({}, properties({ rules: 'heroes3', grail: '{ "radius": 3 }' }), things);
  const { scenario, warnings } = read(map, tiledVocabulary(heroes3));
  expect([warnings, problems(scenario)]).toEqual([[], []]);
  expect(scenario).toMatchObject({
    rules: 'heroes3',
    grail: { radius: 3 },
    objects: [{ spells: ['haste', 'bless'], patrol: { radius: 2 } }, { kind: 'windmill' }],
  });
});
