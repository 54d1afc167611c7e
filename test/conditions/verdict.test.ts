import fc from 'fast-check';
import * as C from 'tilemarch/conditions';
import { describe, expect, test } from 'vitest';
import { deepFreeze } from '../freeze';
import { among, playerName, PLAYERS } from '../object/arbitraries';
import { several } from './arbitraries';

/** Who owns what, and who went out by which condition. */
interface World {
  readonly players: ReadonlyArray<C.Player>;
  readonly owners: Readonly<Record<string, string | null>>;
  readonly out: ReadonlyArray<readonly [player: string, cause: C.Condition]>;
}

const isPlaying = ({ out }: World, player: string): boolean => !out.some(([name]) => name === player);

/** The players are new objects each time: a caller need not keep their identity. */
const facts = (world: World): C.Facts => ({
  objects: C.objectsFrom(
    [
      ...Object.entries(world.owners).map(([id, owner]) => ({ id, kind: id.replace(/\d/, ''), owner })),
      ...world.players
        .filter(({ name }) => isPlaying(world, name))
        .map(({ name }) => ({ id: name, kind: 'player', owner: name })),
    ].map((parts) => C.gameObject({ ...parts, props: null })),
  ),
  players: world.players.map((player) => ({ ...player })),
  day: 1,
});

const eliminate = (world: World, player: string, cause: C.Condition): World =>
  deepFreeze({
    ...world,
    owners: Object.fromEntries(
      Object.entries(world.owners).map(([id, by]) => [id, by === player ? null : by]),
    ),
    out: [...world.out, [player, cause]],
  });

const contestOf = (victory: C.Goal[], loss: C.Goal[]): C.Contest<World> =>
  deepFreeze({ victory, loss, facts, isPlaying, eliminate });

const lastTeam = C.count({ kind: 'player', owner: 'enemy' }, { atMost: 0 });
const hasGem = C.count({ kind: 'gem', owner: 'self' });
const hasCurse = C.count({ kind: 'curse', owner: 'self' });
const noHero = C.count({ kind: 'hero', owner: 'self' }, { atMost: 0 });
const freeCurse = C.count({ kind: 'curse', owner: 'neutral' });

/** The verdict as a loop. */
const plainly = ({ victory, loss }: C.Contest<World>, start: World, acting: string | null) => {
  const everyone = start.players.map(({ name }) => name);
  for (let world = start; ;) {
    const now = facts(world);
    const playing = world.players.filter(({ name }) => isPlaying(world, name));
    const causeFor = (goals: ReadonlyArray<C.Goal>, { name, human }: C.Player) =>
      goals
        .filter((goal) => goal.for?.human !== !human && (goal.for?.players ?? everyone).includes(name))
        .find(({ when }) => C.evaluate(now, { player: name }, when))?.when;

    let teams = [...new Set(playing.filter((one) => causeFor(victory, one)).map(({ team }) => team))];
    const actingTeam = world.players.find(({ name }) => name === acting)?.team;
    if (actingTeam && teams.includes(actingTeam)) teams = [actingTeam];
    if (teams.length > 0 || playing.length === 0) {
      const standing = playing.filter(({ team }) => teams.includes(team)).map(({ name }) => name);
      const losers = everyone.filter((name) => !standing.includes(name));
      return { world, verdict: { winners: teams.length === 1 ? standing : [], losers } };
    }

    const falling = playing.filter((one) => causeFor(loss, one));
    if (falling.length === 0) return { world, verdict: null };
    for (const one of falling) world = eliminate(world, one.name, causeFor(loss, one)!);
  }
};

const audience = fc.record(
  { players: fc.array(playerName, { maxLength: 3 }), human: fc.boolean() },
  { requiredKeys: [] },
);
const goals = (...whens: C.Condition[]): fc.Arbitrary<C.Goal[]> =>
  fc.array(fc.record({ when: among(...whens), for: fc.option(audience, { nil: undefined, freq: 2 }) }), {
    maxLength: 3,
  });
const owner = fc.option(playerName, { freq: 4 });
const cases = fc.record({
  contest: fc
    .tuple(goals(lastTeam, hasGem, freeCurse), goals(hasCurse, noHero, freeCurse))
    .map((lists) => contestOf(...lists)),
  world: fc.record({
    players: fc.shuffledSubarray([...PLAYERS], { minLength: 4 }),
    owners: fc.record({
      gem1: owner,
      gem2: owner,
      curse: playerName,
      hero1: owner,
      hero2: owner,
      hero3: owner,
    }),
    out: fc.array(
      playerName.map((name) => [name, noHero] as const),
      { maxLength: 1 },
    ),
  }),
  acting: owner,
});

test('the verdict agrees with a plain model', () => {
  fc.assert(
    fc.property(several(cases, 6), (all) => {
      for (const { contest, world, acting } of all)
        expect(C.judge(contest, world, acting)).toMatchObject(plainly(contest, world, acting));
    }),
  );
});

test('a result is final: judging again changes neither the world, the winners nor the losers', () => {
  fc.assert(
    fc.property(cases, ({ contest, world, acting }) => {
      const first = C.judge(contest, world, acting);
      const again = C.judge(contest, first.world, acting);
      expect(again.world).toBe(first.world);
      expect([again.verdict?.winners, again.verdict?.losers]).toEqual([
        first.verdict?.winners,
        first.verdict?.losers,
      ]);
    }),
  );
});

describe('with red and tan allied against blue, and green alone', () => {
  const players = [...PLAYERS.slice(0, 3), { name: 'green', team: 'west', human: false }];
  const heroes = { hero1: 'red', hero2: 'tan', hero3: 'blue', hero4: 'green' };
  const classic = contestOf([{ when: lastTeam }, { when: hasGem }], [{ when: hasCurse }, { when: noHero }]);

  const worldOf = (owners: World['owners']): World => deepFreeze({ players, owners, out: [] });
  const verdictOf = (owners: World['owners'], acting: string | null = null, contest = classic) =>
    C.judge(contest, worldOf(owners), acting).verdict;

  test('the game goes on while nobody meets a goal', () => {
    expect(C.judge(classic, worldOf(heroes), 'red')).toEqual({ world: worldOf(heroes), verdict: null });
  });

  test('a condition is credited only to the player who meets it, and its allies', () => {
    expect(verdictOf({ ...heroes, gem: 'tan' }, 'blue')).toEqual({
      winners: ['red', 'tan'],
      losers: ['blue', 'green'],
      cause: hasGem,
    });
  });

  test('for one player a win beats a loss', () => {
    expect(verdictOf({ ...heroes, gem: 'blue', curse: 'blue' })?.winners).toEqual(['blue']);
  });

  test("if rival teams win together, the acting player's team wins, by its own cause", () => {
    const race = contestOf([{ when: hasGem }, { when: hasCurse }], []);
    const owners = { gem: 'red', curse: 'blue' };
    expect(verdictOf(owners, 'tan', race)).toMatchObject({ winners: ['red', 'tan'], cause: hasGem });
    expect(verdictOf(owners, 'blue', race)).toMatchObject({ winners: ['blue'], cause: hasCurse });
  });

  test.each([null, 'green'])('otherwise it is a draw, with no winners (%s is acting)', (acting) => {
    expect(verdictOf({ gem1: 'red', gem2: 'blue' }, acting)).toEqual({
      winners: [],
      losers: ['green'],
      cause: hasGem,
    });
  });

  test('a loser is taken out for the first loss that it meets, and its ally plays on', () => {
    const { world, verdict } = C.judge(classic, worldOf({ ...heroes, hero1: null, curse: 'red' }), 'red');
    expect([world.out, verdict]).toEqual([[['red', hasCurse]], null]);
  });

  test("beating a townless enemy's last hero ends the game within that action", () => {
    expect(verdictOf({ hero1: 'red', hero2: 'tan' }, 'red')).toEqual({
      winners: ['red', 'tan'],
      losers: ['blue', 'green'],
      cause: lastTeam,
    });
  });

  test('losers are removed, and the rest judged again until nothing changes', () => {
    const plague = contestOf(
      [{ when: lastTeam }],
      [{ when: hasCurse }, { when: freeCurse, for: { human: false } }],
    );
    const { world, verdict } = C.judge(plague, worldOf({ curse: 'red' }), null);
    expect(world.out.map(([name]) => name)).toEqual(['red', 'tan', 'green']);
    expect(verdict).toEqual({ winners: ['blue'], losers: ['red', 'tan', 'green'], cause: lastTeam });
  });

  test('all players are judged against the same state, so the last to be seated does not outlast the rest', () => {
    expect(verdictOf({}, 'green')).toEqual({
      winners: [],
      losers: ['red', 'tan', 'blue', 'green'],
      cause: noHero,
    });
  });

  test('an eliminated player never wins later, by itself or with its team', () => {
    const { world } = C.judge(classic, worldOf({ ...heroes, hero1: null }), null);
    const later = (gem: string) => C.judge(classic, { ...world, owners: { ...heroes, gem } }, 'red').verdict;
    expect(later('red')).toBeNull();
    expect(later('tan')).toMatchObject({ winners: ['tan'], losers: ['red', 'blue', 'green'] });
  });

  test('a goal for humans is not met by a computer, whoever acts', () => {
    const forHumans = contestOf([{ when: hasGem, for: { human: true } }], []);
    expect(verdictOf({ gem: 'green' }, 'green', forHumans)).toBeNull();
    expect(verdictOf({ gem: 'blue' }, 'green', forHumans)?.winners).toEqual(['blue']);
  });

  test('judging ends even if the rules forget to take a loser out', () => {
    const forgetful = { ...classic, victory: [], eliminate: (world: World) => world };
    expect(verdictOf({ hero1: 'red' }, null, forgetful)).toBeNull();
  });

  test('a game that everyone has left is a draw with no cause', () => {
    const { verdict } = C.judge({ ...classic, isPlaying: () => false }, worldOf(heroes), null);
    expect(verdict).toEqual({ winners: [], losers: ['red', 'tan', 'blue', 'green'], cause: null });
  });
});
