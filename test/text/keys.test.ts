import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { heroes3 } from '../../src/heroes3';
import { checkLanguage, english, messageKeys } from '../../src/text';
import { uses, usesIn } from './uses';

const keys = messageKeys();

/** What is wrong with some uses. An ending is given its arguments anew for each reader. */
const faultsIn = (found) =>
  found.flatMap(({ key, args, isWhole, file }) => {
    if (key === null) return [];
    if (!Object.hasOwn(keys, key)) return `${file}: ${key} is not listed`;
    if (file === 'map/turn/reason.ts') return [];

    const optional = key === 'site.needs.mana' ? ['percent'] : [];
    const lacking = isWhole ? keys[key].filter((name) => ![...args, ...optional].includes(name)) : [];
    return [
      ...args
        .filter((name) => !keys[key].includes(name))
        .map((name) => `${file}: ${key} has ${name} unlisted`),
      ...lacking.map((name) => `${file}: ${key} lacks ${name}`),
    ];
  });

/** The keys that are worked out as the program runs, by the file that does so. */
const COMPUTED = {
  'base/problem.ts': [],
  'classic/orders/presence.ts': [],
  'colyseus/moves.ts': Array.from(
    readFileSync('src/colyseus/moves.ts', 'utf8').matchAll(/^ {2}'([\w-]+)': '/gm),
    ([, key]) => key,
  ),
  'map/define/site-visit.ts': [],
  'map/turn/reason.ts': ['ending.victory', 'ending.loss'],
  'map/world/load.ts': [],
  'text/effects.ts': heroes3.rules.effects.map(({ type }) => `effect.${type}`).filter((key) => key in keys),
  'text/goals.ts': Object.keys(heroes3.rules.atoms).map((name) => `atom.${name}`),
};

test('every key in the source is listed, with just the arguments that it is given', () => {
  expect(uses.length).toBeGreaterThan(300);
  expect(faultsIn(uses)).toEqual([]);
});

test('that check finds a new key, a new argument and a missing one', () => {
  const source = `
    message('well.dry', 'The well is dry.');
    refusal('blocked', 'No.', { why }, 'blocked.shore');
    refuse('out-of-stock', 'Sold out.');`;
  expect(faultsIn(usesIn('well.ts', source))).toEqual([
    'well.ts: well.dry is not listed',
    'well.ts: blocked.shore has why unlisted',
    'well.ts: out-of-stock lacks stock',
  ]);
});

test('keys are worked out only where that is known, and those are listed too', () => {
  const files = uses.filter(({ key }) => key === null).map(({ file }) => file);
  expect([...new Set(files)].sort()).toEqual(Object.keys(COMPUTED));
  expect(Object.keys(keys)).toEqual(expect.arrayContaining(Object.values(COMPUTED).flat()));
});

test('no key is listed that nothing uses', () => {
  const used = new Set([...uses.map(({ key }) => key), ...Object.values(COMPUTED).flat()]);
  expect(Object.keys(keys).filter((key) => !used.has(key))).toEqual([]);
});

test('a phrase for an effect reads only keys that the effect has', () => {
  for (const { type, fields } of heroes3.rules.effects.filter(
    ({ type }) => !['bonus', 'secondary-skill'].includes(type),
  ))
    expect(Object.keys(fields)).toEqual(expect.arrayContaining(keys[`effect.${type}`] ?? []));
});

test('English survives JSON, and is complete', () => {
  expect(JSON.parse(JSON.stringify(english))).toEqual(english);
  expect(checkLanguage(english)).toEqual([]);
});

test('a translator is told of a missing key and of a misspelt argument', () => {
  const { stale, ...phrases } = english.phrases;
  expect(
    checkLanguage({ locale: 'de', phrases: { ...phrases, 'out-of-stock': 'Nur {stok}.', mine: '{x}' } }),
  ).toEqual([
    { path: 'phrases["stale"]', message: 'missing.' },
    { path: 'phrases["out-of-stock"]', message: 'unknown argument "stok". Did you mean "stock"?' },
  ]);
});
