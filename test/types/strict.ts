// Compiled, never run: each misspelling fails to compile, and its right spelling beside it does not.
import { codec, createEngine, createStore, orThrow } from 'tilemarch';
import { classic, classicPack, createClassic, dailyIncome, victory } from 'tilemarch/classic';
import { heroes3, heroes3Packs } from 'tilemarch/heroes3';
import * as M from 'tilemarch/map';

const land = { legend: { '.': { terrain: 'grass' } }, levels: [['...']] };
const at = { x: 0, y: 0 };

export const inClassic = (): unknown => {
  const engine: M.StrictEngine<typeof classic> = createEngine(classic);
  const table = orThrow(
    engine.start({
      ...land,
      players: [
        { name: 'red', resources: { gold: 5 } },
        // @ts-expect-error A key of a player.
        { name: 'blue', resourses: { gold: 5 } },
      ],
      objects: [
        { kind: 'hero', at, owner: 'red', army: [{ creature: 'wolf', count: 3 }] },
        { kind: 'one-of', at, options: [{ kind: 'chest' }, { kind: 'pile', resource: 'gold' }] },
        { kind: 'site', at, gives: [{ type: 'artifact', artifact: 'grail' }] },
        // @ts-expect-error A misspelt kind.
        { kind: 'heroe', at },
        // @ts-expect-error A kind of other rules.
        { kind: 'windmill', at },
        // @ts-expect-error A key of an object.
        { kind: 'mine', at, resourse: 'ore' },
        // @ts-expect-error A key of another kind.
        { kind: 'mine', at, colour: 'red' },
        // @ts-expect-error A key of a troop.
        { kind: 'hero', at, army: [{ creature: 'wolf', cuont: 3 }] },
        // @ts-expect-error A kind among options.
        { kind: 'one-of', at, options: [{ kind: 'chets' }] },
        // @ts-expect-error An effect.
        { kind: 'site', at, gives: [{ type: 'experiance', amount: 5 }] },
        // @ts-expect-error A key of an effect.
        { kind: 'monster', at, gives: [{ type: 'experience', amuont: 5 }] },
      ],
      events: [
        { day: 2, gives: [{ type: 'spawn', object: { kind: 'monster', at, creature: 'wolf' } }] },
        // @ts-expect-error A kind that is spawned.
        { day: 2, gives: [{ type: 'spawn', object: { kind: 'monstre', at } }] },
      ],
      victory: [victory.flagMines()],
      content: { settings: { heroLimit: 3 } },
    }),
  );
  // @ts-expect-error A key of the scenario.
  engine.start({ ...land, object: [] });
  // @ts-expect-error A setting.
  engine.start({ ...land, content: { settings: { heroLimt: 3 } } });

  engine.act(table, 'red', { type: 'build', town: 'home', building: 'fort' });
  // @ts-expect-error An action.
  engine.act(table, 'red', { type: 'end-trun' });
  // @ts-expect-error A key of an action.
  engine.act(table, 'red', { type: 'move', heor: 'ada', to: { ...at, z: 0 } });
  // @ts-expect-error An action of other rules.
  engine.act(table, 'red', { type: 'dig', hero: 'ada' });
  // @ts-expect-error A table action.
  engine.tableAct(table, { type: 'conceed', seat: 'red' });
  // @ts-expect-error A store has always been strict.
  createStore(createEngine(classic), table, { seat: 'red' }).dispatch({ type: 'end-trun' });

  const chart: M.StrictChart<typeof classic> = classic.chart(engine.view(table, 'red').board);
  // @ts-expect-error A misspelt kind.
  chart.select({ kind: 'twon' });
  // @ts-expect-error One of several kinds.
  chart.select({ kind: ['hero', 'twon'] });
  return [chart.select({ kind: 'town' })[0]?.props.faction, dailyIncome(chart)];
};

export const inHeroes3 = (): unknown => {
  const engine: M.StrictEngine<typeof heroes3> = createEngine(heroes3);
  const table = orThrow(
    engine.start({
      ...land,
      objects: [
        { kind: 'windmill', at },
        { kind: 'university', at, skills: ['luck'] },
        { kind: 'hero', at, career: { identity: 'orrin' }, spellbook: { mana: 5 } },
        { kind: 'pandoras-box', at, gives: [{ type: 'spell', spell: 'haste' }] },
        // @ts-expect-error A misspelt kind.
        { kind: 'wind-mill', at },
        // @ts-expect-error A key of a component.
        { kind: 'hero', at, spellbook: { manna: 5 } },
        // @ts-expect-error A component of another kind.
        { kind: 'town', at, spellbook: { mana: 5 } },
        // @ts-expect-error An effect.
        { kind: 'pandoras-box', at, gives: [{ type: 'spel', spell: 'haste' }] },
      ],
    }),
  );
  engine.act(table, 'red', { type: 'dig', hero: 'ada' });
  engine.act(table, 'red', { type: 'cast', spell: 'haste', target: 'A0' });
  // @ts-expect-error An action.
  engine.act(table, 'red', { type: 'csat', spell: 'haste', target: 'A0' });

  const chart: M.StrictChart<typeof heroes3> = heroes3.chart(engine.view(table, 'red').board);
  // @ts-expect-error A preset is no kind once the game has begun.
  chart.select({ kind: 'windmill' });
  return chart.select({ kind: 'lighthouse' });
};

const well = M.defineKind({ name: 'well', props: { drinks: codec.withDefault(codec.amount, 3) } });
const fame = M.definePack({
  name: 'fame',
  version: 1,
  kinds: [well],
  presets: [
    M.definePreset({
      name: 'deep-well',
      props: { depth: codec.amount },
      build: () => well.make({ drinks: 9 }),
    }),
  ],
  effects: [M.defineEffect({ type: 'acclaim', fields: { fame: codec.amount }, apply: (world) => world })],
  components: [
    M.defineComponent({ name: 'renown', on: 'hero', props: { fame: codec.amount } }),
    M.defineGameComponent({ name: 'weather', props: { rain: codec.flag } }),
  ],
  orders: [
    M.defineOrder({
      type: 'parade',
      fields: { hero: codec.text },
      candidates: () => [],
      check: () => null,
      apply: (world) => world,
    }),
  ],
});

export const inComposedRules = (): unknown => {
  const rules = M.compose({ name: 'famous', packs: [classicPack, fame] });
  const engine: M.StrictEngine<typeof rules> = createEngine(rules);
  const scenario: M.ScenarioOf<typeof rules> = {
    ...land,
    weather: { rain: true },
    objects: [
      { kind: 'well', at },
      { kind: 'deep-well', at, depth: 3 },
      { kind: 'hero', at, renown: { fame: 1 } },
      { kind: 'site', at, choose: [{ label: 'Fame', gives: [{ type: 'acclaim', fame: 1 }] }] },
      // @ts-expect-error A misspelt kind.
      { kind: 'wel', at },
      // @ts-expect-error A key of a preset.
      { kind: 'deep-well', at, dept: 3 },
      // @ts-expect-error A component.
      { kind: 'hero', at, renwon: { fame: 1 } },
      // @ts-expect-error An effect.
      { kind: 'site', at, choose: [{ label: 'Fame', gives: [{ type: 'aclaim', fame: 1 }] }] },
    ],
  };
  const table = orThrow(engine.start(scenario));
  engine.act(table, 'red', { type: 'parade', hero: 'ada' });
  // @ts-expect-error An action.
  engine.act(table, 'red', { type: 'prade', hero: 'ada' });

  const chart: M.StrictChart<typeof rules> = rules.chart(engine.view(table, 'red').board);
  // @ts-expect-error A misspelt kind.
  chart.select({ kind: 'wel' });

  const grand = M.compose({ name: 'grand', packs: [...heroes3Packs, fame] });
  const objects: M.ScenarioOf<typeof grand>['objects'] = [
    { kind: 'windmill', at },
    { kind: 'deep-well', at },
    // @ts-expect-error A misspelt kind.
    { kind: 'deep-wel', at },
  ];
  return [grand, objects, chart.select({ kind: 'well' })];
};

/** The released forms still take anything, and so does a scenario for rules that are not made of packs. */
export const loosely = (input: unknown): unknown => {
  const rules = createClassic({ kinds: [well] });
  const engine = createEngine(rules);
  const scenario: M.ScenarioOf<typeof rules> = { ...land, objects: [{ kind: 'anything', at }] };
  const table = orThrow(engine.start(scenario));
  return [
    engine.act(table, 'red', input),
    rules.chart(engine.view(table, 'red').board).select({ kind: 'twon' }),
  ];
};
