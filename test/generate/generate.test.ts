import { describe, expect, test } from 'vitest';
import { codec, isLeft, orThrow, showProblem } from '../../src';
import { checkMap } from '../../src/analysis';
import { classic, classicPack } from '../../src/classic';
import { generateMap, type GenerateOptions, templates } from '../../src/generate';
import { strengthFor } from '../../src/generate/objects/guards';
import { heroes3 } from '../../src/heroes3';
import { adventure, compose, defineKind, definePack, type WrittenScenario } from '../../src/map';

const home = (owner: number) => ({ type: 'playerStart', size: 10, owner, playerTowns: { castles: 1 } });

/** Two homes and a middle, with changes to the middle and to the whole. */
const simple = (middle: object = {}, rest: object = {}) => ({
  minSize: 's',
  maxSize: 'm+u',
  players: '2',
  zones: { 1: home(1), 2: home(2), 3: { type: 'treasure', size: 20, ...middle } },
  connections: [
    { a: '1', b: '3', guard: 6000 },
    { a: '2', b: '3', guard: 6000 },
  ],
  ...rest,
});

const made = (template: string | object, options?: GenerateOptions) =>
  orThrow(generateMap(classic, template, options));

const problem = (template: string | object, options?: GenerateOptions) => {
  const result = generateMap(classic, template, options);
  return isLeft(result) ? result.left.map(showProblem).join('\n') : 'none';
};

const inZone = ({ objects = [] }: WrittenScenario, id: number, kind?: string) =>
  objects.filter((object) => object.tags?.includes(`zone-${id}`) && object.kind === (kind ?? object.kind));

test('a seed decides the map', () => {
  expect(made(templates.rivals, { seed: 7 })).toEqual(made(templates.rivals, { seed: '7' }));
  expect(made(templates.rivals, { seed: 8 }).scenario.levels).not.toEqual(
    made(templates.rivals, { seed: 7 }).scenario.levels,
  );
});

test.each(Object.entries(templates))(
  'the template %s gives no warning, and nor does its map',
  (_name, template) => {
    const { scenario, warnings } = made(template);
    expect([...warnings, ...orThrow(checkMap(classic, scenario)).warnings]).toEqual([]);
  },
);

test('a road joins the towns', () => {
  const { scenario } = made(templates.rivals);
  const isRoad = (x: number, y: number) =>
    scenario.legend[scenario.levels[0]![y]?.[x] ?? '']?.road !== undefined;
  const towns = scenario.objects!.filter(({ kind }) => kind === 'town').map(({ at }) => at.y * 100 + at.x);
  const paved = new Set(towns.slice(0, 1));
  for (const cell of paved)
    for (const next of [-101, -100, -99, -1, 1, 99, 100, 101].map((step) => cell + step))
      if (isRoad(next % 100, Math.floor(next / 100))) paved.add(next);
  expect(towns.filter((town) => !paved.has(town))).toEqual([]);
});

test('a guard of 45,000 at the middle level has the strength 81,500', () => {
  expect(strengthFor(45_000, 3)).toBe(81_500);
});

describe('a file as people write it', () => {
  const clean = made({ Mine: simple() }).scenario;

  test('may have comments, trailing commas, a byte-order mark, and numbers as text or text as numbers', () => {
    const text = JSON.stringify({ Mine: simple() }, null, 1)
      .replace('"players": "2"', '// two\r\n"players": 2 /* only */')
      .replace('"minSize": "s"', '"minSize": "36x36x1"')
      .replaceAll('"b": "3"', '"b": 3')
      .replace(/"(guard|size)": (\d+)/g, '"$1": "$2"')
      .replace(/\n}$/, ',\n}');
    expect(made(new TextEncoder().encode(`\uFEFF${text}`)).scenario).toEqual(clean);
  });

  test('may have its keys in any order', () => {
    const template = simple({ mines: { wood: 1, ore: 1, gems: 1 } });
    const reversed = JSON.stringify(template, (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
    );
    expect(made(reversed).scenario).toEqual(made(template).scenario);
  });

  test('is warned of a key that is not known', () => {
    expect(made({ Mine: simple({ mnies: {} }) })).toEqual({
      scenario: clean,
      warnings: ['Zone 3 has the unknown key "mnies", which is ignored. Did you mean "mines"?'],
    });
  });

  test('with several templates gives the one that is named, or else the first that suits', () => {
    const file = { Small: simple({}, { maxSize: 's' }), Large: simple({}, { minSize: '40x40x1' }) };
    expect([{}, { size: 40 }, { name: 'Large' }].map((options) => made(file, options).scenario.name)).toEqual(
      ['Small', 'Large', 'Large'],
    );
    expect(problem(file, { name: 'Lrage' })).toBe(
      'name: the file has no template "Lrage". Did you mean "Large"?',
    );
  });
});

describe('a zone', () => {
  const rich = { treasure: [{ min: 2000, max: 22000, density: 9 }] };

  test('copies from another', () => {
    const zones = {
      1: { ...home(1), mines: { ore: 2 } },
      2: { ...home(2), minesLikeZone: 1 },
      3: { minesLikeZone: 2 },
    };
    expect(inZone(made(simple({}, { zones })).scenario, 3, 'mine')).toMatchObject([
      { resource: 'ore' },
      { resource: 'ore' },
    ]);
  });

  test('has the level, terrain, town and monsters that it asks for', () => {
    const { scenario } = made(
      simple({
        ...rich,
        forcedLevel: 'underground',
        terrainTypes: ['core:lava'],
        neutralTowns: { castles: 1 },
        allowedTowns: ['barrow'],
        allowedMonsters: ['vale'],
      }),
      { levels: 2 },
    );
    const [town] = inZone(scenario, 3, 'town');
    const { creatures } = orThrow(classic.check(scenario)).content as unknown as {
      creatures: Record<string, { faction?: string }>;
    };
    expect(town).toMatchObject({
      faction: 'barrow',
      at: { z: 1 },
      buildings: expect.arrayContaining(['fort']),
    });
    expect(scenario.legend[scenario.levels[1]![town!.at.y]![town!.at.x]!]!.terrain).toBe('lava');
    expect(
      new Set(inZone(scenario, 3, 'monster').map(({ creature }) => creatures[String(creature)]!.faction)),
    ).toEqual(new Set(['vale']));
  });

  test('follows a hint about its town', () => {
    const zones = { 1: home(1), 2: { ...home(2), townHints: [{ notLikeZone: 1 }] }, 3: {} };
    for (const seed of [1, 2, 3, 4])
      expect(
        new Set(made(simple({}, { zones }), { seed }).scenario.players!.map(({ faction }) => faction)).size,
      ).toBe(2);
  });

  test('holds its required objects, and none that it bans', () => {
    const customObjects = {
      bannedCategories: ['all'],
      commonObjects: [{ id: 'core:object.treasureChest', rmg: { value: 3000, rarity: 100, zoneLimit: 2 } }],
      requiredObjects: { randomArtifactRelic: { count: 3, guard: 9000 } },
    };
    const kinds = inZone(
      made(simple({ ...rich, monsters: 'none', customObjects }), { water: 'none' }).scenario,
      3,
    ).map(({ kind }) => kind);
    expect(kinds.sort().join()).toBe('artifact,artifact,artifact,chest,chest,monster,monster,monster');
  });

  test('that is sealed holds nothing', () => {
    const { zones } = simple();
    expect(
      inZone(made(simple({}, { zones: { ...zones, 4: { type: 'sealed', size: 9, ...rich } } })).scenario, 4),
    ).toEqual([]);
  });

  test('draws no banned artifact, even if that leaves a class empty', () => {
    const { scenario } = made(simple(rich, { bannedArtifacts: ['emberCrown', 'stormAxe'] }));
    expect(inZone(scenario, 3, 'artifact')).not.toEqual([]);
    expect(JSON.stringify(orThrow(classic.check(scenario)).objects)).not.toMatch(/ember-crown|storm-axe/);
  });
});

test('what a template names and the rules lack is warned of', () => {
  const middle = { allowedTowns: ['castle', 'tower'], terrainTypes: ['highlands'], mines: { mithril: 1 } };
  expect(
    made(simple(middle, { bannedSpells: ['fly'], settings: { heroes: {} } })).warnings.toSorted(),
  ).toEqual([
    'The rules have no faction "castle" or "tower", which the template names.',
    'The rules have no mine of "mithril", which the template names.',
    'The rules have no spell "fly", which the template names.',
    'The rules have no terrain "highlands", which the template names.',
    'The template\'s "settings" are for VCMI\'s rules, and are ignored.',
  ]);
});

test.each<[string, string | object, GenerateOptions?]>([
  ['this is no template', '[]'],
  ['Mine.minSize: expected a size such as', { Mine: simple({}, { minSize: 'huge' }) }],
  ['connections[0].b: there is no zone "9".', simple({}, { connections: [{ a: '1', b: '9' }] })],
  [
    'none leads from the first player\'s zone "1" to zone "2"',
    simple({}, { connections: [{ a: '1', b: '3' }] }),
  ],
  [
    'copy from each other in a circle',
    simple({}, { zones: { 1: { minesLikeZone: 2 }, 2: { minesLikeZone: 1 } }, connections: [] }),
  ],
  ['players: the template is not for 3: it allows 2.', simple(), { players: 3 }],
  ['3 players need as many starting zones', simple({}, { players: '3' })],
  ['size: 20 × 20 × 1 is too small: the template needs 36 × 36 × 1', simple(), { size: 20 }],
  ['size: expected a whole number from 8 to 512', simple(), { size: 5000 }],
  [
    'water: the template does not allow "islands"',
    simple({}, { allowedWaterContent: ['none'] }),
    { water: 'islands' },
  ],
  ["too small for the template's 5006 towns, mines", simple({ mines: { gold: 5000 } })],
  ['cannot be met at 14 × 14 × 1: ', simple({ mines: { gold: 20 } }, { minSize: '14x14x1' })],
])('the problem is "%s"', (expected, template, options) => {
  expect(problem(template, options)).toContain(expected);
});

describe('other rules', () => {
  test("such as heroes3 answer to VCMI's names, and start", () => {
    const middle = {
      allowedTowns: ['necropolis'],
      neutralTowns: { towns: 1 },
      treasure: [{ min: 500, max: 30000, density: 9 }],
    };
    const bans = {
      bannedSpells: ['dimensionDoor'],
      bannedSkills: ['diplomacy'],
      bannedHeroes: ['core:orrin'],
    };
    const { scenario, warnings } = orThrow(generateMap(heroes3, simple(middle, bans)));
    expect([...warnings, ...orThrow(checkMap(heroes3, scenario)).warnings]).toEqual([]);
    expect(inZone(scenario, 3, 'town')).toMatchObject([{ faction: 'necropolis' }]);
    expect(JSON.stringify(scenario)).not.toMatch(/dimension-door|diplomacy|orrin/);
    expect(scenario.content).toMatchObject({ pools: { spells: expect.arrayContaining(['fly']) } });
  });

  test("have a pack's own objects placed", () => {
    const well = defineKind({ name: 'well', props: { drinks: codec.amount } });
    const wells = definePack({
      name: 'wells',
      version: 1,
      kinds: [well],
      placeables: [
        { role: 'treasure', name: 'well', value: 300, frequency: 100, object: { kind: 'well', drinks: 3 } },
      ],
    });
    const rules = compose({ name: 'mine', packs: [classicPack, wells] });
    const { scenario } = orThrow(
      generateMap(rules, simple({ treasure: [{ min: 300, max: 500, density: 5 }] })),
    );
    expect(new Set(inZone(scenario, 3).map(({ kind }) => kind))).toContain('well');
    expect(orThrow(checkMap(rules, scenario))).toMatchObject({ playable: true, warnings: [] });
  });

  test('that say nothing of what can be placed get a problem', () => {
    const result = generateMap(adventure({ ...classic.rules, placeables: [] }), simple());
    expect(isLeft(result) && result.left[0]!.message).toContain('no placeable with the role "terrain"');
  });
});
