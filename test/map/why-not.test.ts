import fc from 'fast-check';
import { isLeft, orThrow } from 'tilemarch';
import { classic, classicPack } from 'tilemarch/classic';
import { heroes3 } from 'tilemarch/heroes3';
import { compose, whyNot, zonesOfControl } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { at, like, sketch, troop } from './sketch';

const LAND = `
  H . , # ~ ~ . . .
  . R c # b ~ $ . .
  r . . ~ ~ . . m .
  . M . B # . . . K
`;

const shooters = (creature) => [troop(9, creature), troop(3, creature)];
const mage = (id, owner, artifacts) => ({
  kind: 'hero',
  id,
  owner,
  army: shooters('archer'),
  artifacts: ['spell-book', ...artifacts],
  spellbook: { spells: ['magic-arrow', 'haste', 'teleport', 'view-air'] },
});

const GAMES = [
  { rules: classic, cast: {}, codes: ['no-route', 'must-choose', 'in-battle', 'out-of-reach'] },
  {
    rules: compose({ name: 'zones', packs: [classicPack, zonesOfControl()] }),
    cast: { R: like('R', { army: [troop(5)] }) },
    codes: ['nothing-to-visit'],
  },
  {
    rules: heroes3,
    cast: {
      R: mage('R', 'red', ['angel-wings']),
      r: mage('r', 'red', ['boots-of-levitation']),
      B: mage('B', 'blue', []),
      H: { kind: 'town', id: 'H', owner: 'red' },
      K: { kind: 'town', id: 'K', owner: 'blue' },
      m: { kind: 'monster', creature: 'pikeman', count: 9 },
    },
    codes: ['already-cast', 'no-battle'],
  },
];

const cell = fc.record({ x: fc.integer({ min: -1, max: 9 }), y: fc.integer({ min: -1, max: 4 }) });
const hero = fc.constantFrom('R', 'R', 'r', 'B', 'H', 'nobody');
const stack = fc.constantFrom('A0', 'A1', 'D0', 'D1', 'Z');
const probe = fc.oneof(
  { weight: 4, arbitrary: fc.record({ type: fc.constant('move'), hero, to: cell }) },
  fc.record({ type: fc.constant('move'), hero, to: cell, via: fc.array(cell, { maxLength: 2 }) }),
  fc.record({ type: fc.constant('visit'), hero }),
  fc.record({ type: fc.constant('choose'), option: fc.nat(3) }),
  fc.record({ type: fc.constant('walk'), to: cell }),
  fc.record({ type: fc.constantFrom('strike', 'shoot'), target: stack }),
  fc.record({
    type: fc.constant('cast'),
    spell: fc.constantFrom('magic-arrow', 'haste', 'fly'),
    target: stack,
  }),
  fc.constantFrom({ type: 'wait' }, { type: 'retreat' }, { type: 'end-turn' }, { type: 'mvoe' }, null),
);

test.each(GAMES)('whyNot gives the refusal that act does, in $rules.name', ({ rules, cast, codes }) => {
  const met = new Set();
  for (const seed of [1, 2, 3]) {
    const game = sketch(LAND, { rules, cast: { ...cast, c: { kind: 'chest' } }, fog: seed > 1, seed });
    const once = [];
    const turns = fc.sample(fc.tuple(fc.nat(), fc.array(probe, { minLength: 10, maxLength: 10 })), {
      seed,
      numRuns: 40,
    });
    for (const [turn, [pick, probes]] of turns.entries()) {
      const seat = game.seat();
      if (seat === undefined) break;

      // What was legal earlier is a rich source of what is nearly legal now.
      const legal = game.engine.legal(game.table, seat);
      const stale = once.filter((_, index) => (index + pick) % once.length < 5);
      for (const [asker, actions] of [
        [seat, [...probes, ...stale]],
        [seat === 'red' ? 'blue' : 'red', [legal[0]]],
      ])
        for (const action of actions) {
          const result = game.engine.act(game.table, asker, action);
          const refused = isLeft(result) ? result.left : null;
          expect(whyNot(rules, game.view(asker), action), JSON.stringify(action)).toEqual(refused);
          met.add(refused?.code ?? 'allowed');
        }

      // The first game walks into a choice and the second into a battle, which chance alone might not.
      const opening = { type: 'move', hero: 'R', to: [at(2, 1), at(3, 3)][seed - 1] };
      const lasting = legal.filter(({ type }) => !/retreat|surrender|dismiss/.test(type));
      once.push(...legal);
      game.table = orThrow(
        game.engine.act(
          game.table,
          seat,
          turn === 3 && opening.to && !whyNot(rules, game.view(seat), opening)
            ? opening
            : lasting[pick % lasting.length],
        ),
      ).table;
    }
  }
  expect([...met]).toEqual(
    expect.arrayContaining(['allowed', 'not-your-turn', 'malformed-action', ...codes]),
  );
});

test.each([true, false])(
  'so it does for every move of heroes who fly or walk on water, with fog %s',
  (fog) => {
    const { rules, cast } = GAMES[2];
    const game = sketch(`R # # ~ ~ # # # . . \n r ~ ~ b ~ m ~ ~ ~ B`, { rules, cast, fog });
    const met = new Set();
    for (const [hero, y] of [
      ['R', 0],
      ['r', 1],
    ])
      for (let x = 0; x < 10; x++) {
        const via = Array.from({ length: Math.max(0, x - 1) }, (_, before) => at(before + 1, y));
        for (const action of [0, 1].flatMap((row) =>
          [undefined, via].map((via) => ({ type: 'move', hero, to: at(x, row), via })),
        )) {
          expect(whyNot(rules, game.view(), action)?.code ?? null, JSON.stringify(action)).toBe(
            game.refusal(action),
          );
          met.add(game.refusal(action));
        }
      }
    expect([...met]).toEqual(expect.arrayContaining([null, 'no-stopping', 'no-route']));
  },
);
