import { codec, isLeft, orThrow, type Problem, showProblem } from 'tilemarch';
import { type CampaignScenario, createCampaign } from 'tilemarch/campaign';
import { classic, classicPack } from 'tilemarch/classic';
import { compose, defineComponent, definePack } from 'tilemarch/map';
import { describe, expect, test } from 'vitest';
import { gift, hero, road, sagaOf } from './saga';

const problems = (result): string[] =>
  isLeft(result) ? [result.left].flat().map((one) => showProblem(one as Problem)) : [];
const troop = (creature: string, count: number) => ({ creature, count });
const SKILLS = { attack: 2, defence: 1, power: 1, knowledge: 1 };
const SWORD = { artifacts: { 'old-sword': { slot: 'weapon', modifiers: [{ stat: 'attack', add: 3 }] } } };

const landing: CampaignScenario = {
  id: 'landing',
  scenario: road(
    [
      hero(0, { name: 'Ada', skills: SKILLS, army: [troop('spearman', 9), troop('bowman', 4)] }),
      gift(1, { type: 'artifact', artifact: 'old-sword' }, { type: 'experience', amount: 500 }),
      gift(2, { type: 'bonus', stat: 'morale', add: 1 }),
    ],
    { content: SWORD },
  ),
};

const next = (
  more: Partial<CampaignScenario> = {},
  objects: object[] = [hero(0, { id: 'lead' })],
): CampaignScenario => ({
  id: 'ford',
  after: ['landing'],
  scenario: road(objects),
  slots: [{ id: 'lead' }],
  ...more,
});

test('a campaign is played to its end, with a carried hero and saves on the way', () => {
  const choices = [
    { label: 'Gold', gives: [{ type: 'resources', amounts: { gold: 1 } }] },
    { label: 'Wolves', gives: [{ type: 'creatures', creature: 'wolf', count: 7 }] },
  ];
  const parts = [next({ id: 'keep', after: ['ford'] }), next({ choices }), landing];
  const { saga, win, march, objectsOf } = sagaOf(parts);
  const open = (progress) => saga.available(progress).map(({ id }) => id);
  expect(open(saga.begin())).toEqual(['landing']);

  const { progress } = orThrow(sagaOf(parts).saga.load(saga.save(win(saga.begin(), 'landing'))));
  expect([open(progress), saga.isWon(progress)]).toEqual([['ford'], false]);

  const started = orThrow(saga.start(progress, 'ford', { choice: 1, seed: 3 }));
  const resumed = orThrow(saga.load(saga.save(started.progress, started.table)));
  expect(saga.engine.hash(resumed.table!)).toBe(saga.engine.hash(started.table));

  const last = orThrow(saga.start(orThrow(saga.finish(resumed.progress, march(resumed.table))), 'keep'));
  expect(objectsOf(last.table)).toMatchObject([
    {
      id: 'lead',
      props: {
        name: 'Ada',
        experience: 500,
        // Two of its own and three of the sword, however often it is carried.
        skills: { attack: 5 },
        modifiers: [{ stat: 'attack', add: 3 }],
        army: [troop('spearman', 9), troop('bowman', 4), troop('wolf', 7)],
      },
    },
  ]);
  const end = orThrow(saga.finish(last.progress, march(last.table)));
  expect([open(end), saga.isWon(end)]).toEqual([[], true]);
});

test('a lost scenario may be tried again', () => {
  const { saga } = sagaOf([landing]);
  const { progress, table } = orThrow(saga.start(saga.begin(), 'landing'));
  expect(problems(saga.finish(progress, table))).toEqual(['landing is not over yet.']);

  const lost = orThrow(saga.engine.tableAct(table, { type: 'concede', seat: 'red' })).table;
  expect(orThrow(saga.finish(progress, lost))).toEqual(saga.begin());
});

describe('carry-over', () => {
  const carried = (part: CampaignScenario, first = landing) => {
    const { saga, win, heroesIn } = sagaOf([first, part]);
    return heroesIn(win(saga.begin(), 'landing'), 'ford');
  };
  const crowd = {
    ...landing,
    scenario: road([
      hero(0, { name: 'Weak', artifacts: ['grail'] }),
      hero(1, { name: 'Strong', experience: 9000 }),
      hero(2, { name: 'Middling', experience: 2000 }),
    ]),
  };

  test('the receiving scenario says what is kept', () => {
    const keep = { experience: false, army: ['bowman'], artifacts: [], 'skills.attack': false };
    expect(carried(next({ keep }))[0].props).toMatchObject({
      name: 'Ada',
      experience: 0,
      army: [troop('bowman', 4)],
      artifacts: [],
      skills: { attack: 1 },
    });
  });

  test("a pack's components are carried and limited too, but its statuses end", () => {
    const amount = codec.withDefault(codec.amount, 0);
    const renown = defineComponent({
      name: 'renown',
      on: 'hero',
      props: { fame: amount, debt: amount },
      show: (props) => props,
    });
    const statuses = { blessed: { modifiers: [{ stat: 'attack', add: 1 }] } };
    const rules = compose({
      name: 'mine',
      packs: [classicPack, definePack({ name: 'fame', version: 1, components: [renown], statuses })],
    });
    const blessed = { list: [{ name: 'blessed', source: 'temple', level: 1, until: { day: 99 } }] };
    const first = {
      id: 'landing',
      scenario: road([hero(0, { renown: { fame: 3, debt: 4 }, statuses: blessed })]),
    };
    const { saga, win, heroesIn } = sagaOf([first, next({ keep: { 'renown.debt': false } })], {}, rules);
    expect(heroesIn(win(saga.begin(), 'landing'), 'ford')[0].components).toEqual({
      renown: { fame: 3, debt: 0 },
    });
  });

  test("a carried hero has its slot's tags, by which goals may know it", () => {
    expect(carried(next({}, [hero(0, { id: 'lead', tags: ['king'] })]))[0].tags).toEqual(['king']);
  });

  test('named slots are filled first, then the others strongest first', () => {
    const slots = [{ id: 'a' }, { id: 'b', hero: 'Strong' }, { id: 'c' }];
    const objects = ['a', 'b', 'c'].map((id, x) => hero(x, { id }));
    const names = carried(next({ slots }, objects), crowd).map(({ props }) => props.name);
    expect(names).toEqual(['Middling', 'Strong', 'Weak']);
  });

  test('a slot that nobody fills keeps its own hero, unless it is optional', () => {
    const slots = [{ id: 'a' }, { id: 'b', optional: true }, { id: 'c' }];
    const objects = ['a', 'b', 'c'].map((id, x) => hero(x, { id, name: id }));
    expect(carried(next({ slots }, objects)).map(({ props }) => props.name)).toEqual(['Ada', 'c']);
  });

  test("another player's slot takes only a hero that it names", () => {
    const players = [{ name: 'red' }, { name: 'blue' }];
    const objects = [
      hero(0, { name: 'Own' }),
      ...['a', 'b'].map((id, x) => hero(x + 2, { id, owner: 'blue', name: id })),
    ];
    const part = next({
      scenario: road(objects, { players }),
      slots: [{ id: 'a' }, { id: 'b', hero: 'Weak' }],
    });
    expect(carried(part, crowd).map(({ owner, props }) => `${owner} ${props.name}`)).toEqual([
      'red Own',
      'blue a',
      'blue Weak',
    ]);
  });

  test('what is handed over passes from those who stay behind', () => {
    expect(carried(next({ handOver: { artifacts: ['grail'] } }), crowd)).toMatchObject([
      { props: { name: 'Strong', artifacts: ['grail'] } },
    ]);
  });

  test("a map's hero who is the carried one becomes somebody else", () => {
    const heroes = carried(next({}, [hero(0, { id: 'lead' }), hero(3, { name: 'Ada' })]));
    expect(heroes.map(({ props }) => props.name)).toEqual(['Ada', '']);
  });

  test('a choice may say whose heroes come, and who is played', () => {
    const players = [{ name: 'blue', human: true }, { name: 'red' }];
    const scenario = road([hero(0, { id: 'lead' }), hero(3, { owner: 'blue' })], { players });
    const choices = ['landing', 'other'].map((from) => ({ label: from, from, player: 'red' }));
    const { saga, win, heroesIn } = sagaOf([landing, { ...crowd, id: 'other' }, next({ scenario, choices })]);
    const progress = win(win(saga.begin(), 'landing'), 'other');
    expect([0, 1].map((choice) => heroesIn(progress, 'ford', choice)[0].props.name)).toEqual([
      'Ada',
      'Strong',
    ]);
    expect(saga.engine.toAct(orThrow(saga.start(progress, 'ford', { choice: 0 })).table)).toEqual(['red']);
  });

  test('a bonus goes to the hero that it names, or else to the strongest', () => {
    const gives = [{ type: 'artifact', artifact: 'grail' }];
    const choices = [
      { label: 'a', gives, to: 'Middling' },
      { label: 'b', gives, to: 'Nobody' },
    ];
    const { saga, heroesIn } = sagaOf([{ ...crowd, choices }]);
    const counts = (choice) =>
      heroesIn(saga.begin(), 'landing', choice).map(({ props }) => props.artifacts.length);
    expect([counts(0), counts(1)]).toEqual([
      [1, 0, 1],
      [1, 1, 0],
    ]);
  });
});

describe('problems', () => {
  test.each<[Partial<CampaignScenario>, string]>([
    [{ after: ['landin'] }, 'scenarios[1].after[0]: unknown scenario "landin". Did you mean "landing"?'],
    [{ after: ['ford'] }, 'scenarios[1].after: it can never be played'],
    [{ id: 'landing' }, 'scenarios[1].id: an earlier scenario has this id.'],
    [{ slots: [{ id: 'leader' }] }, 'scenarios[1].slots[0].id: unknown object "leader".'],
    [
      { keep: { artefacts: false } },
      'scenarios[1].keep: unknown key of a hero "artefacts". Did you mean "artifacts"?',
    ],
    [{ choices: [{ label: '', player: 'rad' }] }, 'scenarios[1].choices[0].player: unknown player "rad".'],
    [
      { choices: [{ label: '', gives: [{ type: 'gold' }] }] },
      'scenarios[1].choices[0].gives[0].type: unknown type "gold".',
    ],
    [{ scenario: road([{ kind: 'her' }]) }, 'scenarios[1].scenario.objects[0].kind: unknown kind "her".'],
  ])('%j is refused', (fault, message) => {
    expect(problems(createCampaign(classic, { scenarios: [landing, next(fault)] }))[0]).toContain(message);
  });

  test('a scenario starts only in its turn, and with a choice that it offers', () => {
    const { saga, win } = sagaOf([landing, next({ choices: [{ label: 'Gold' }, { label: 'Wood' }] })]);
    const progress = win(saga.begin(), 'landing');
    const starts = [
      saga.start(saga.begin(), 'ford'),
      saga.start(progress, 'landing'),
      saga.start(progress, 'fort'),
    ];
    expect([...starts, saga.start(progress, 'ford')].flatMap(problems)).toEqual([
      'landing must be won before ford.',
      'landing is won already.',
      'unknown scenario "fort". Did you mean "ford"?',
      'choice: pick one of 0 (Gold), 1 (Wood).',
    ]);
  });

  test('a save of something else, or a damaged one, is refused', () => {
    const { saga, win } = sagaOf([landing]);
    const text = saga.save(win(saga.begin(), 'landing'));
    const { table } = orThrow(saga.start(saga.begin(), 'landing'));
    const texts = [
      text.slice(0, -9),
      text.replace('Trial', 'Other'),
      text.replace('landing', 'moon'),
      saga.engine.save(table),
    ];
    expect(texts.map((one) => problems(saga.load(one))[0])).toEqual([
      expect.stringContaining('not JSON'),
      'campaign: it is a save of "Other", not of "Trial".',
      expect.stringContaining('won[0].id: unknown scenario "moon"'),
      'campaign: this is not the save of a campaign.',
    ]);
  });
});
