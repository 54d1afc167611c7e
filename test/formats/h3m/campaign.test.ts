import fc from 'fast-check';
import { gzipSync } from 'fflate';
import { isLeft, orThrow, showProblem } from 'tilemarch';
import { createCampaign } from 'tilemarch/campaign';
import { classic } from 'tilemarch/classic';
import { readH3c } from 'tilemarch/h3m';
import { heroes3 } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { ANGEL, ARCHER, AXE, BLUE, hero, pile, RED, thing, town, WINGS } from './things';
import {
  type Bytes,
  type Edition,
  EDITIONS,
  flatten,
  later,
  mask,
  NONE,
  type Sketch,
  text,
  u16,
  u32,
  unpacked,
  write,
  zeros,
} from './writer';

interface Region {
  map: Sketch;
  after?: number[];
  kept?: number;
  creatures?: number[];
  artifacts?: number[];
  start?: Bytes;
}

const STRONGEST = u16(0xfffd);

/** A campaign on the first campaign map, which has three regions. */
const h3c = (
  regions: Array<Region | undefined>,
  edition: Edition = 'SoD',
  pack = [true, true],
): Uint8Array => {
  const maps = regions.map((one) =>
    one === undefined ? [] : (pack[1] ? write : unpacked)({ edition, ...one.map }),
  );
  const entries = zeros(3).map((_, at) => {
    const { after, kept = 0, creatures, artifacts, start = 0 } = regions[at] ?? {};
    return [
      [text('map.h3m'), u32(maps[at]?.length ?? 0), mask(1, after), 0, 1, text('A region.')],
      [
        1,
        0,
        0,
        text('Once.'),
        0,
        kept,
        mask(19, creatures),
        mask(edition === 'SoD' ? 18 : 17, artifacts),
        start,
      ],
    ];
  });
  const head = Uint8Array.from(
    flatten([u32(4 + EDITIONS.indexOf(edition)), 1, text('Saga'), text(), later(1), 0, entries], edition),
  );
  return Uint8Array.from([...(pack[0] ? gzipSync(head) : head), ...maps.flatMap((map) => [...map]), 0, 0, 0]);
};

const placeholder = (x: number, who: Bytes) => ({ ...hero(x, 1), class: 214, details: [RED, who] });
const GET_RICH = [2, 0, 0, 6, u32(90_000)];
const first: Region = {
  map: {
    victory: GET_RICH,
    things: [
      hero(1, 1, {
        identity: 74,
        name: 'Zed',
        experience: 5000,
        skills: [1, 1, 1, 1],
        secondary: [[2, 3]],
        spells: [9],
        army: [
          [ANGEL, 2],
          [ARCHER, 5],
        ],
        backpack: [AXE, WINGS],
      }),
      hero(1, 3, { identity: 3, backpack: [12] }),
      pile(2, 1, 6, 1000),
    ],
  },
};
const failure = (bytes: Uint8Array): string => {
  const result = readH3c(bytes);
  return isLeft(result) ? result.left.map(showProblem).join() : 'it was read';
};

/** Wins the first scenario, and gives red's objects at the start of the third. */
const sequel = (second: Region, choice = 0, rules: 'classic' | 'heroes3' = 'classic') => {
  const saga = orThrow(
    createCampaign(
      { classic, heroes3 }[rules],
      orThrow(readH3c(h3c([first, undefined, { after: [0, 1], ...second }]), { rules })).campaign,
    ),
  );
  const own = (table) => saga.engine.view(table, 'red').board.objects.filter(({ owner }) => owner === 'red');
  const { progress, table } = orThrow(saga.start(saga.begin(), 'scenario-1'));
  const { id } = own(table).find(({ props }) => props.name === 'Zed');
  const won = orThrow(
    saga.engine.act(table, 'red', { type: 'move', hero: id, to: { x: 2, y: 1, z: 0 } }),
  ).table;
  return own(orThrow(saga.start(orThrow(saga.finish(progress, won)), 'scenario-3', { choice })).table);
};
const ofKind = (kind: string, objects) =>
  objects.filter((object) => object.kind === kind).map(({ props }) => props);

test.each(EDITIONS)('a campaign of %s reads the same whichever parts are packed', (edition) => {
  const regions = [first, undefined, { ...first, after: [0, 1] }];
  const [reading, ...others] = [
    [true, true],
    [true, false],
    [false, true],
    [false, false],
  ].map((pack) => orThrow(readH3c(h3c(regions, edition, pack))));
  expect(others).toEqual([reading, reading, reading]);
  expect(reading!.campaign).toMatchObject({
    name: 'Saga',
    scenarios: [
      { id: 'scenario-1', prologue: 'Once.' },
      { id: 'scenario-3', after: ['scenario-1'] },
    ],
  });
});

describe('carry-over', () => {
  test('a placeholder takes the hero that it names, with what the scenario keeps', () => {
    const map = { things: [placeholder(1, 74), placeholder(3, 99)] };
    expect(ofKind('hero', sequel({ map, kept: 1, creatures: [ANGEL], artifacts: [AXE, 12] }))).toMatchObject([
      {
        name: 'Zed',
        faction: 'necropolis',
        experience: 5000,
        army: [{ creature: 'angel', count: 2 }],
        artifacts: ['centaurs-axe', 'titans-gladius'],
      },
    ]);
  });

  test.each([
    [31, { logistics: 'expert' }, ['town-portal']],
    [16, { sorcery: 'basic', necromancy: 'basic' }, ['slow']],
  ])('under heroes3, with the flags %i a hero has %j and %j', (kept, secondary, spells) => {
    const map = { victory: GET_RICH, things: [placeholder(1, 74), hero(5, 5, { identity: 74 })] };
    const heroes = sequel({ map, kept }, 0, 'heroes3').filter(({ kind }) => kind === 'hero');
    const carried = heroes.filter(({ components }) => components.career.identity === 'sandro');
    expect([heroes.length, carried.length]).toEqual([2, 1]);
    expect(carried[0].props).toMatchObject({
      name: 'Zed',
      artifacts: ['centaurs-axe', 'angel-wings'],
      worn: [],
    });
    expect([carried[0].components.career.secondary, carried[0].components.spellbook.spells]).toEqual([
      secondary,
      spells,
    ]);
  });

  test('ranked placeholders take the strongest first', () => {
    const map = { things: [placeholder(1, [NONE, 2]), placeholder(3, [NONE, 1])] };
    const heroes = sequel({ map, kept: 31 }).filter(({ kind }) => kind === 'hero');
    expect(heroes.find(({ at }) => at.x === 3).props).toMatchObject({
      name: 'Sylvia',
      artifacts: ['titans-gladius'],
    });
    expect(heroes).toHaveLength(2);
  });

  test('a placeholder that the loss names stays, though nobody fills it', () => {
    const map = { things: [placeholder(1, 0)], loss: [1, 1, 1, 0] };
    expect(ofKind('hero', sequel({ map }))).toMatchObject([{ name: 'Orrin' }]);
  });
});

describe('choices', () => {
  const map: Sketch = {
    seats: [{ town: [5, 5, 0] }],
    things: [town(5, 5, { owner: RED, faction: 0, built: [] }), placeholder(1, 74)],
  };
  const bonuses = [
    [1, u16(74), u16(ARCHER), u16(9)],
    [2, 5],
    [3, u16(0xfffe), u16(WINGS)],
    [5, STRONGEST, 0, 7, 0, 0],
    [7, 0xfd, u32(1000)],
    [0, STRONGEST, 9],
  ];
  const region = { map, kept: 3, start: [1, RED, bonuses.length, bonuses] };

  test('each bonus has a label, and what the rules lack is counted', () => {
    const { campaign, keptByHeroes3 } = orThrow(readH3c(h3c([region])));
    expect(campaign.scenarios[0]!.choices!.map(({ label }) => label)).toEqual([
      '9 × archer for Sandro',
      'castle',
      'angel wings',
      '+7 defence',
      '1000 wood, 1000 ore',
      'the spell town portal',
    ]);
    expect(keptByHeroes3).toContain('scenario-1: Spells in a reward: left out (1)');
  });

  test('each bonus reaches its receiver', () => {
    const zed = (choice: number) => ofKind('hero', sequel(region, choice)).find(({ name }) => name === 'Zed');
    expect(zed(0).army).toContainEqual({ creature: 'archer', count: 9 });
    expect(ofKind('town', sequel(region, 1))[0].buildings).toEqual([
      'village-hall',
      'fort',
      'citadel',
      'castle',
    ]);
    expect(sequel(region, 2).find(({ id }) => id === 'first-hero-of-red').props.artifacts).toEqual([
      'angel-wings',
    ]);
    expect(zed(3).skills.defence - zed(4).skills.defence).toBe(7);
    expect(ofKind('player', sequel(region, 4))[0].resources.ore).toBeGreaterThanOrEqual(1000);
  });

  test('a starting hero takes the place of the generated one', () => {
    const heroes = ofKind('hero', sequel({ map, start: [3, 2, RED, u16(0xffff), RED, u16(5)] }, 1));
    expect(heroes.map(({ name }) => name).sort()).toEqual(['Sorsha', 'Zed']);
  });

  test('a choice of heroes names their scenario and the player', () => {
    const both = { seats: [{}, {}], things: [thing(8, 1, 1)] };
    const { campaign } = orThrow(readH3c(h3c([first, { map: both, start: [2, 1, BLUE, 0] }])));
    expect(campaign.scenarios[1]!.choices).toEqual([
      { label: 'the heroes of Sketch', from: 'scenario-1', player: 'blue' },
    ]);
  });
});

describe('damage', () => {
  test('a problem names the part', () => {
    const whole = h3c([first, first]);
    expect(failure(whole.subarray(0, 40))).toMatch(/^header: .*damaged or cut short/);
    expect(failure(whole.subarray(0, -50))).toMatch(/^scenarios\[1\]\.map: the file ends too soon/);
    expect(failure(h3c([{ ...first, start: [1, 0, 1, 9] }]))).toMatch(
      /^scenarios\[0\]\.choices\[0\]: there is no bonus of type 9/,
    );
    expect(failure(h3c([first, { map: { things: [thing(215, 1, 1, { details: 77 })] } }]))).toMatch(
      /^scenarios\[1\]\.map\.objects\[0\]: there is no quest/,
    );
    expect(failure(write({}))).toContain('not a Heroes III campaign');
    expect(failure(Uint8Array.of(10, 0, 0, 0))).toContain('Horn of the Abyss');
    expect(failure(h3c([]))).toBe('scenarios: the campaign has none');
  });

  test('changed bytes give a problem or plain JSON', () => {
    const source = fc.constantFrom(h3c([first, first]), h3c([first, first], 'SoD', [false, true]));
    fc.assert(
      fc.property(source, fc.noBias(fc.nat(500)), fc.nat(255), (original, at, value) => {
        const result = readH3c(original.with(at % original.length, value));
        if (isLeft(result)) expect(result.left[0]!.path).not.toBe('');
        else expect(JSON.parse(JSON.stringify(result.right))).toStrictEqual(result.right);
      }),
      { numRuns: 60 },
    );
  });
});
