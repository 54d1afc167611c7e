import { describe, expect, test } from 'vitest';
import { codec, modifierCodec } from '../../src';
import { classic, classicPack } from '../../src/classic';
import { heroes3 } from '../../src/heroes3';
import * as M from '../../src/map';
import { aboutEntry, aboutObject, createWords } from '../../src/text';
import { sketch } from '../map/sketch';
import { foreign } from './foreign';

const texts = (messages) => messages.map(({ text }) => text);
const hero = (owner) => ({ kind: 'hero', owner });
const chartWith = (object, rules = heroes3) =>
  sketch('R . x . B', {
    rules,
    cast: { R: hero('red'), B: hero('blue'), x: { ...object, id: 'x' } },
  }).chart();
const aboutOne = (object, rules) => {
  const chart = chartWith(object, rules);
  return texts(aboutObject(chart, chart.object('x')));
};
const chart = chartWith({ kind: 'pile' });

test.each([
  ['skill', 'archery', { rank: 'expert' }, ['+50% ranged damage']],
  ['skill', 'luck', {}, ['Basic: +1 luck', 'Advanced: +2 luck', 'Expert: +3 luck']],
  ['artifact', 'titans-gladius', {}, ['+12 attack', '−3 defence', 'Slot: weapon']],
  ['artifact', 'grail', {}, ['Lets a town build the Grail']],
  [
    'building',
    'dwelling-1',
    { faction: 'tower' },
    ['Recruits Gremlin', 'Cost: 300 gold, 5 wood, and 5 ore', 'Requires: Fort'],
  ],
  [
    'spell',
    'magic-arrow',
    {},
    ['Deals 10 + 10 × power damage', 'On one enemy', 'Level 1, earth, air, fire, or water magic, 5 mana'],
  ],
  [
    'spell',
    'slow',
    { rank: 'expert' },
    [
      '−50% speed',
      'On all enemies',
      'Only if not machine',
      'Lasts a round for each point of power',
      'Level 1, earth magic, 5 mana',
    ],
  ],
  ['spell', 'no-such-spell', {}, []],
])('the %s %s is described from its row', (sort, id, options, lines) => {
  expect(texts(aboutEntry(chart, sort, id, options))).toEqual(lines);
});

test('an object tells its terms, or if they are secret what such objects hold', () => {
  expect(aboutOne({ kind: 'mine', resource: 'wood' })).toEqual([
    'Works for whoever holds it',
    'Yields 2 wood a day',
  ]);
  expect(aboutOne({ kind: 'arena' })).toEqual([
    'Gives a choice of +2 attack or +2 defence',
    'Serves each hero once',
  ]);
  expect(aboutOne({ kind: 'shrine-of-magic-gesture' })).toEqual(['Teaches a spell of level 2']);
  expect(aboutOne({ kind: 'chest' }, classic)).toEqual(['Only a visit tells what it holds']);
  expect(aboutOne({ kind: 'seers-hut', quest: { level: 5, resources: { gems: 3 } }, gives: [] })).toContain(
    'Required: you have at least 3 gems and the visitor has at least 5 levels',
  );
});

describe.each([classic, heroes3])('in $name', (rules) => {
  const isPlain = (kind) =>
    rules.check({
      legend: { '.': { terrain: 'grass' } },
      levels: [['.']],
      objects: [{ kind, at: { x: 0, y: 0 } }],
    })._tag === 'Right';
  const kinds = [...rules.rules.kinds, ...rules.rules.presets]
    .map(({ name }) => name)
    .filter((kind) => kind !== 'hero' && isPlain(kind));
  const chart = sketch(`R${' .'.repeat(2 * kinds.length + 2)}`, {
    rules,
    standardVictory: false,
    players: [{ name: 'red' }],
    objects: [
      { ...hero('red'), at: { x: 0, y: 0 } },
      ...kinds.map((kind, at) => ({ kind, at: { x: 2 * at + 2, y: 0 } })),
    ],
  }).chart();
  const rows = ['building', 'artifact', 'skill', 'spell', 'creature'].flatMap((sort) =>
    Object.entries(chart.content[`${sort}s`] ?? {})
      // A name such as `special-1` only stands for a faction's own building.
      .filter(([id]) => !/^(special|horde)-\d$/.test(id) || rules === classic)
      .map(([id, { factions }]) => [
        id,
        aboutEntry(chart, sort, id, { faction: Object.keys(factions ?? chart.content.factions)[0] }),
      ]),
  );
  const all = [...rows, ...chart.view.objects.map((object) => [object.id, aboutObject(chart, object)])];

  test('everything has a description, with nothing raw in it', () => {
    expect(all.filter(([, lines]) => lines.length === 0)).toEqual([]);
    expect(
      all
        .flatMap(([, lines]) => texts(lines))
        .filter((text) => /undefined|null|NaN|[{[]|\b[a-z]+\.[a-z]/.test(text)),
    ).toEqual([]);
  });

  test('every description can be translated whole, also after JSON', () => {
    const { say } = createWords({ chart, language: foreign() });
    const lines = JSON.parse(JSON.stringify(all.flatMap(([, lines]) => lines)));
    expect(lines.map(say).filter((text) => /[a-z]/i.test(text))).toEqual([]);
  });
});

describe("a user's pack is described with no code", () => {
  const acclaim = M.defineEffect({
    type: 'acclaim',
    fields: { fame: codec.amount },
    changes: ({ fame }) => [['fame', fame]],
    apply: (world) => world,
  });
  const titles = M.defineTable({
    name: 'titles',
    sort: 'title',
    fields: {
      description: codec.text,
      modifiers: codec.list(modifierCodec),
      fee: codec.byName(codec.amount),
      reward: codec.list(M.effectCodec),
      mount: codec.reference('creature'),
      forLife: codec.flag,
    },
    entries: {
      'hawk-eyed': {
        description: 'Given at the spring fair.',
        modifiers: [{ stat: 'keen-sight', percent: 20, when: { terrain: 'swamp' }, scope: 'army' }],
        fee: { gold: 1500 },
        reward: [{ type: 'acclaim', fame: 3 }],
        mount: 'war-hawk',
        forLife: true,
      },
    },
  });
  const well = M.defineKind({ name: 'well', props: {}, show: () => ({ drinksLeft: 3, dry: false }) });
  const pack = M.definePack({
    name: 'fame',
    version: 1,
    tables: [titles],
    effects: [acclaim],
    kinds: [well],
    stats: { 'keen-sight': {} },
  });
  const rules = M.compose({ name: 'famous', packs: [classicPack, pack] });

  test('in its rows', () => {
    expect(texts(aboutEntry(chartWith({ kind: 'well' }, rules), 'title', 'hawk-eyed'))).toEqual([
      '+20% keen sight (on swamp) for the whole army',
      'Given at the spring fair.',
      'Fee: 1,500 gold',
      'Reward: +3 fame',
      'Mount: War Hawk',
      'For life',
    ]);
  });

  test('in its kinds and its effects, which a language may word better', () => {
    expect(aboutOne({ kind: 'well' }, rules)).toEqual(['Drinks left: 3']);

    const chart = chartWith({ kind: 'site', once: 'always', gives: [{ type: 'acclaim', fame: 2 }] }, rules);
    const lines = aboutObject(chart, chart.object('x'));
    const { say } = createWords({
      chart,
      language: { locale: 'en', phrases: { 'effect.acclaim': '{fame} cheers' } },
    });
    expect([texts(lines), lines.map(say)]).toEqual([['Gives +2 fame'], ['Gives 2 cheers']]);
  });
});

test('an ability is named with its arguments, and a property by what it counts', () => {
  const { name } = createWords({ chart });
  expect(name('ability', 'hate:devil|arch-devil:50')).toBe('Hate (Devil and Arch Devil) (50)');
  expect(
    ['spells.magic-arrow', 'secondary.wisdom', 'resources.gold'].map((it) => name('property', it)),
  ).toEqual(['Magic Arrow', 'Wisdom', 'Gold']);
});
