import fc from 'fast-check';
import { codec, explain, grantedBy, matches, modified, modifierCodec, showExplanation } from 'tilemarch';
import { expect, test } from 'vitest';

const attack = (modifiers, facets) =>
  modified(
    10,
    'attack',
    modifiers.map((modifier) => ({ stat: 'attack', ...modifier })),
    facets,
  );

test.each([
  ['floors come after percentages', [{ percent: -100 }, { atLeast: 3 }, { atLeast: 2 }], 3],
  ['the lowest cap wins, even over a floor', [{ atLeast: 20 }, { atMost: 0 }, { atMost: 5 }], 0],
  [
    'only the strongest of a group counts',
    [{ add: 2, group: 'orb' }, { add: -5, group: 'orb' }, { add: 1 }],
    6,
  ],
  [
    'a percentage has a strength too',
    [
      { add: 2, group: 'orb' },
      { percent: -50, group: 'orb' },
    ],
    5,
  ],
  [
    'of two as strong in a group, the first counts',
    [
      { add: 2, group: 'orb' },
      { add: -2, group: 'orb' },
    ],
    12,
  ],
  [
    'groups add up with each other',
    [
      { add: 2, group: 'orb' },
      { add: 3, group: 'ring' },
    ],
    15,
  ],
  [
    'a modifier whose filter fails takes no part in its group',
    [
      { add: 9, group: 'orb', when: { attack: 'shot' } },
      { add: 1, group: 'orb' },
    ],
    11,
  ],
  [
    "another stat's group is another group",
    [
      { add: 1, group: 'orb' },
      { stat: 'luck', add: 9, group: 'orb' },
    ],
    11,
  ],
])('%s', (_, modifiers, total) => {
  expect(attack(modifiers)).toBe(total);
});

test.each([
  [{}, true],
  [{ creature: 'wolf' }, true],
  [{ creature: undefined }, true],
  [{ creature: ['lancer', 'wolf'] }, true],
  [{ creature: ['lancer'] }, false],
  [{ creature: 'wolf', ability: 'undead' }, false],
  [{ ability: 'flying' }, true],
  [{ terrain: 'grass' }, false],
  [{ constructor: 'Object' }, false],
  [{ not: { terrain: 'grass' } }, true],
  [{ not: { creature: 'wolf' } }, false],
  [{ any: [{ creature: 'lancer' }, { ability: 'shooter' }] }, true],
  [{ any: [] }, false],
  [{ all: [{ creature: 'wolf' }, { ability: 'shooter' }] }, true],
  [{ all: [{ creature: 'wolf' }, { ability: 'undead' }] }, false],
])('the filter %j gives %s for a flying, shooting wolf', (filter, holds) => {
  const facets = { creature: 'wolf', ability: ['flying', 'shooter'] };
  expect([matches(filter, facets), attack([{ add: 1, when: filter }], facets)]).toEqual([
    holds,
    holds ? 11 : 10,
  ]);
});

test('a row is granted with its source and at its level', () => {
  expect(
    grantedBy(
      'skill:offence',
      [
        { stat: 'attack', add: 1, perLevel: 2 },
        { stat: 'luck', percent: 5, source: 'own' },
      ],
      3,
    ),
  ).toStrictEqual([
    { source: 'skill:offence', stat: 'attack', add: 7 },
    { source: 'own', stat: 'luck', percent: 5 },
  ]);
});

test('an explanation names each source once, and leaves out what changed nothing', () => {
  const modifiers = [
    { stat: 'attack', atMost: 20, source: 'limit' },
    { stat: 'attack', percent: 50, source: 'status:frenzy' },
    { stat: 'attack', add: 3, source: 'artifact:axe' },
    { stat: 'attack', add: 5, source: 'status:bloodlust' },
    { stat: 'attack', atLeast: 1, source: 'idle' },
  ];
  expect(showExplanation(explain(6, 'attack', modifiers.slice(2)))).toBe(
    'attack 14 = 6 + 3 (axe) + 5 (bloodlust)',
  );
  expect(showExplanation(explain(6, 'attack', modifiers))).toBe(
    'attack 20 = 6 + 3 (axe) + 5 (bloodlust) + 7 (frenzy) - 1 (limit)',
  );
  expect(showExplanation(explain(6, 'luck', modifiers))).toBe('luck 6');
  expect(
    explain(0, 'luck', [
      { stat: 'luck', add: 1 },
      { stat: 'luck', add: 1 },
    ]).parts,
  ).toEqual([{ source: 'other', amount: 2 }]);
});

test('the parts of an explanation add up to the number that it explains', () => {
  const small = fc.integer({ min: -30, max: 30 });
  const modifier = fc.record(
    {
      stat: fc.constantFrom('attack', 'luck'),
      add: small,
      percent: small,
      atLeast: small,
      atMost: small,
      group: fc.constantFrom('a', 'b'),
      source: fc.constantFrom('x', 'y'),
      when: fc.constantFrom({ attack: 'shot' }, { attack: 'strike' }),
    },
    { requiredKeys: ['stat'] },
  );
  fc.assert(
    fc.property(small, fc.array(modifier), (base, modifiers) => {
      const { total, parts } = explain(base, 'attack', modifiers, { attack: 'shot' });
      expect(total).toBe(modified(base, 'attack', modifiers, { attack: 'shot' }));
      expect(parts.reduce((sum, { amount }) => sum + amount, base)).toBe(total);
    }),
  );
});

test('a misspelt stat, facet or word of a filter is reported with its path', () => {
  const names = { stat: new Set(['attack']), facet: new Set(['creature']), creature: new Set(['wolf']) };
  const when = {
    not: { creatur: 'wolf' },
    any: [{ creature: ['wolf', 'wolv'] }],
    all: [{ creature: 'wolf' }],
  };
  expect(codec.decode(modifierCodec, { stat: 'atack', when }, names).left).toEqual([
    { path: 'stat', message: 'unknown stat "atack". Did you mean "attack"?' },
    { path: 'when.not.creatur', message: 'unknown facet "creatur". Did you mean "creature"?' },
    { path: 'when.any[0].creature[1]', message: 'unknown creature "wolv". Did you mean "wolf"?' },
  ]);
});
