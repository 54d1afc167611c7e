import { orThrow } from 'tilemarch';
import { previewAction, previewAttack, resultOf, turnOrder } from 'tilemarch/battle';
import { fortifications, hasSurrendered, hex, obstacles, raisedBy, surrenderPrice } from 'tilemarch/heroes3';
import { describe, expect, test } from 'vitest';
import { board, fight, hurtBy, ofType, rules, share, shoot, troop, walk } from './fight';

const defend = { type: 'defend' };
const pikemen = (head?) => troop('pikeman', 1000, head);
const walls = (game) => fortifications.get(game.view(), 'field')!;
const most = (game, action) => orThrow(previewAttack(rules, game.view(), action)).damage.max;
const MACHINES = ['ballista', 'ammo-cart', 'first-aid-tent'];
const creatures = (game, side) =>
  game
    .battle()
    .stacks.filter((stack) => stack.side === side && stack.summoned)
    .map(({ creature }) => creature);

describe('sieges', () => {
  test('towers shoot first, then the catapult, and then the attacker wins a tie', () => {
    const side = (skill) => ({
      hero: { skills: { [skill]: 'basic' }, artifacts: MACHINES },
      army: [pikemen()],
    });
    const game = fight(side('ballistics'), side('artillery'), { first: null, siege: { fort: 'castle' } });
    expect(
      turnOrder(rules, game.view()).map(({ stack }) => `${stack[0]} ${game.stack(stack).creature}`),
    ).toEqual([
      ...['D arrow-tower', 'D arrow-tower', 'D arrow-tower', 'A catapult', 'A pikeman', 'D pikeman'],
      ...['A ballista', 'D first-aid-tent', 'A first-aid-tent'],
    ]);
  });

  test('towers cannot be attacked, keep no side alive, and fall with their part', () => {
    const game = fight(
      { hero: { skills: { ballistics: 'expert' } }, army: [troop('titan', 99)] },
      [pikemen()],
      { siege: { fort: 'citadel' } },
    );
    expect([
      game.refusal(shoot('D1')),
      game.refusal({ type: 'cast', spell: 'magic-arrow', target: 'D1' }),
    ]).toEqual(['no-such-target', 'immune']);
    while (walls(game).parts.keep! > 0)
      game.act(game.battle().active === 'A1' ? { type: 'bombard', part: 'keep' } : defend);
    expect(game.stack('D1').count).toBe(0);
  });

  test('a catapult hits a wall at its and a miss lands on the next', () => {
    const game = fight({ hero: { skills: { ballistics: 'basic' } }, army: [pikemen()] }, [pikemen()], {
      first: null,
      siege: { fort: 'fort' },
    });
    const struck = (seed) =>
      ofType(game.again(seed).act({ type: 'bombard', part: 'upper-wall' }), 'wall-hit')[0].part;
    expect(share(200, (seed) => struck(seed) === 'upper-wall')).toBeCloseTo(0.6, 1);
    expect(new Set([0, 1, 2, 3, 4, 5, 6, 7].map(struck))).toEqual(
      new Set(['upper-wall', 'upper-middle-wall']),
    );
  });

  test('a wall halves shots and bars walkers until it falls, and flyers cross it', () => {
    const game = fight(
      { hero: {}, army: [troop('monk', 10, 76), troop('pegasus', 1, 26)] },
      [troop('swordsman', 999, 80)],
      { siege: { fort: 'fort' } },
    );
    expect([most(game, shoot('D0')), game.refusal(walk(79))]).toEqual([60, 'out-of-reach']);
    game.until('A1');
    expect(game.refusal(walk(31))).toBeNull();
    game.until('A0', 25);
    expect([most(game, shoot('D0')), game.refusal(walk(79))]).toEqual([Math.floor(120 * 0.95), null]);
  });

  test('the gate opens for a defender, and shuts behind it', () => {
    const game = fight([pikemen(92)], [pikemen(98)], { siege: { fort: 'fort' } });
    expect([game.refusal(walk(94)), game.refusal(walk(95))]).toEqual([null, 'out-of-reach']);
    game.act(defend, walk(96));
    expect([walls(game).isOpen, game.refusal(walk(95))]).toEqual([true, null]);
    game.act(defend, walk(98), walk(94));
    expect([walls(game).isOpen, game.refusal(walk(95))]).toEqual([false, 'out-of-reach']);
  });

  test.each([
    ['castle', 70],
    ['dungeon', 90],
  ])('the moat of a %s stops a walker, deals %i a turn and costs defence', (faction, damage) => {
    const game = fight([troop('swordsman', 99, 42)], [troop('monk', 10, 48)], {
      siege: { fort: 'citadel', faction },
    });
    expect([hurtBy(game.act(walk(44)), 'moat'), most(game, shoot('A0'))]).toEqual([[damage], 120 * 1.15]);
    expect(hurtBy(game.act(defend, defend), 'moat')).toEqual([damage]);
  });

  test('a harpy that strikes from the moat and flies back into it is hurt once, as the preview says', () => {
    const game = fight([troop('harpy-hag', 50, 44)], [troop('ogre', 50, 47)], { siege: { fort: 'citadel' } });
    const action = { type: 'strike', target: 'D0' } as const;
    const foreseen = orThrow(previewAction(rules, game.view(), action)).find(({ stack }) => stack === 'A0');
    expect([hurtBy(game.act(action), 'moat'), foreseen.damage]).toEqual([[70], { min: 70, max: 70 }]);
    game.until('A0', 2);
    expect(hurtBy(game.act(defend), 'moat')).toEqual([70]);
  });

  test('a tower is never lucky', () => {
    const lucky = { hero: { skills: { luck: 'expert' } }, army: [pikemen()] };
    const game = fight([pikemen()], lucky, { siege: { fort: 'citadel' } });
    expect(['D0', 'D1'].map((id) => game.stats(id).luck)).toEqual([3, 0]);
  });

  test('a Fortress has a wider moat, and a Tower hidden mines', () => {
    const at = (faction) => fight([pikemen(42)], [pikemen()], { siege: { fort: 'citadel', faction } });
    expect([at('fortress').refusal(walk(44)), at('tower').view('red').components!.defender]).toEqual([
      'out-of-reach',
      undefined,
    ]);
    expect([
      obstacles.get(at('tower').view('blue'), 'defender')!.list.length,
      hurtBy(at('tower').act(walk(44)), 'land-mine'),
    ]).toEqual([10, [150]]);
  });
});

describe('war machines', () => {
  const equipped = (more, ...army) => ({ hero: { artifacts: MACHINES, ...more }, army });

  test('a tent that ends a round leaves the next tie to the other side', () => {
    const game = fight({ hero: { artifacts: ['first-aid-tent'] }, army: [pikemen()] }, [pikemen()], {
      first: '',
    });
    game.act(defend, defend);
    expect(game.battle()).toMatchObject({ round: 2, active: 'D0' });
  });

  test('a ballista shoots by itself, and with Artillery twice at its hero’s word, even when blocked', () => {
    const plain = fight(equipped({ attack: 4 }, pikemen()), [pikemen()]);
    expect(ofType(plain.act(defend, defend), 'hit')).toMatchObject([{ stack: 'A2', target: 'D0' }]);

    const game = fight(equipped({ attack: 4, skills: { artillery: 'expert' } }, pikemen()), [
      troop('behemoth', 99, 53),
    ]);
    game.until('A2');
    expect([
      game
        .legal()
        .map(({ type }) => type)
        .filter((type) => type !== 'cast'),
      game.stats('A2').maxDamage,
    ]).toEqual([['shoot', 'wait', 'defend', 'retreat'], 15]);
    expect(ofType(game.act(shoot('D0')), 'hit')).toHaveLength(2);
  });

  test('shots are free while the cart stands, a tent heals, and neither keeps a side alive', () => {
    const game = fight(equipped({}, troop('titan', 1)), [pikemen()]);
    game.apply({ type: 'hurt', stack: 'A0', amount: 100 });
    const [{ health }] = ofType(game.act(shoot('D0'), defend), 'healed');
    expect([game.stack('A0').shots, health >= 1 && health <= 25]).toEqual([24, true]);
    game.apply({ type: 'hurt', stack: 'A1', amount: 100 });
    game.act(shoot('D0'));
    expect(game.stack('A0').shots).toBe(23);
    game.apply({ type: 'hurt', stack: 'A0', amount: 999 });
    expect(resultOf(game.state())!.winner).toBe('defender');
  });

  test('nobody walks where a destroyed machine had its tail', () => {
    const game = fight(equipped({}, pikemen(35)), [pikemen()]);
    game.apply({ type: 'hurt', stack: 'A2', amount: 999 });
    expect([game.refusal(walk(52)), game.refusal(walk(51))]).toEqual([null, 'out-of-reach']);
  });
});

describe('fields and tactics', () => {
  const tactician = (tactics, ...army) => ({ hero: { skills: { tactics }, artifacts: MACHINES }, army });

  test('the better tactician moves its stacks within its columns, and nothing else', () => {
    const game = fight(tactician('basic', pikemen()), tactician('expert', pikemen(), troop('griffin')));
    const columns = (id) =>
      game
        .legal('deploy')
        .filter(({ stack }) => stack === id)
        .map(({ to }) => to.x);
    expect([
      board.toAct(game.state()),
      Math.min(...columns('D0')),
      Math.max(...columns('D1')),
      columns('D3'),
    ]).toEqual([['blue'], 11, 14, []]);
    expect(
      [defend, { type: 'deploy', stack: 'A0', to: hex(2) }, { type: 'deploy', stack: 'D0', to: hex(10) }].map(
        game.refusal,
      ),
    ).toEqual(['not-begun', 'no-such-stack', 'out-of-reach']);
    game.act({ type: 'deploy', stack: 'D0', to: hex(181) }, { type: 'begin' });
    expect([game.stack('D0').at, game.battle().round]).toEqual([hex(181), 1]);
    expect(fight(tactician('basic', pikemen()), tactician('basic', pikemen())).battle().round).toBe(1);
  });

  test('in a bank the armies stand on their hexes, with no tactics and no machines', () => {
    const game = fight(
      tactician('expert', pikemen(), troop('griffin')),
      [troop('griffin'), pikemen(), troop('griffin')],
      { bank: [15, 185, 172, 2, 100] },
    );
    expect(game.battle().stacks.map(({ at }) => at)).toEqual([57, 62, 14, 185, 171].map(hex));
    expect([game.battle().round, creatures(game, 'attacker')]).toEqual([1, []]);
  });

  test('between two ships only the planks can be walked', () => {
    const game = fight([troop('boar', 1, 39)], [pikemen()], { ships: true });
    expect([game.refusal(walk(44)), game.refusal(walk(58))]).toEqual([null, 'out-of-reach']);
  });
});

describe('leaving the field', () => {
  const side = (hero = {}) => ({ hero, army: [troop('pikeman', 10)] });
  const ways = (game) => ['retreat', 'surrender'].filter((type) => !game.refusal({ type }));

  test('a retreat needs a hero, a surrender two, and shackles or a town forbid them', () => {
    expect([
      ways(fight(side(), side())),
      ways(fight(side(), [pikemen()])),
      ways(fight([pikemen()], side())),
    ]).toEqual([['retreat', 'surrender'], ['retreat'], []]);
    expect(ways(fight(side(), side({ artifacts: ['shackles-of-war'] })))).toEqual([]);
    expect(
      ['closed', 'escape-tunnel'].map((town) => ways(fight(side(), side(), { town, first: 'D0' }))),
    ).toEqual([[], ['retreat']]);
  });

  test('the Cloak of the Undead King raises by the rank of Necromancy, and any kill yields one', () => {
    const raised = (hero, count) => {
      const game = fight(side(hero), [troop('angel', count)]);
      game.apply({ type: 'hurt', stack: 'D0', amount: 200 * count });
      return raisedBy(game.battle(), 'attacker');
    };
    expect(
      raised({ skills: { necromancy: 'expert' }, artifacts: ['cloak-of-the-undead-king'] }, 100),
    ).toEqual({ creature: 'lich', count: 60 });
    expect([raised({ skills: { necromancy: 'basic' } }, 1), raised({}, 100)]).toEqual([
      { creature: 'skeleton', count: 1 },
      null,
    ]);
  });

  test('a surrender costs half of the lasting army and its machines', () => {
    const game = fight(side({ artifacts: ['ammo-cart'] }), side());
    game.cast('summon-air-elemental');
    expect([surrenderPrice(game.view(), 'attacker'), surrenderPrice(game.view(), 'defender')]).toEqual([
      800,
      null,
    ]);
    game.act({ type: 'surrender' });
    expect([hasSurrendered(game.battle(), 'attacker'), resultOf(game.state())]).toMatchObject([
      true,
      { winner: 'defender', retreated: true },
    ]);
    expect(fight(side({ carries: { gold: 299 } }), side()).refusal({ type: 'surrender' })).toBe(
      'cannot-afford',
    );
  });
});
