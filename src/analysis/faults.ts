import { gate, monolith } from '../classic';
import { appliesTo, describe, type GameObject, type Goal, select } from '../conditions';
import { type Adventure, type AdventureConfig, type AdventureState, objectIn, site } from '../map';
import { listed, pointTo } from './words';
import { type Passability, passabilityOf } from './passability';
import { classicContentOf, goodsIn, goodsOf, includes } from './goods';
import { whyImpossible, type Reach } from './feasibility';
import { type Group, groupsOf } from './reach';

/** A hero with more room than this is not said to be walled in. */
const POCKET = 25;

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

const emptyHanded = (map: Passability, { players, objects }: AdventureConfig): string[] => {
  const homes = new Set([
    'town',
    ...map.rules.rules.kinds.filter(({ mobile }) => mobile).map(({ name }) => name),
  ]);
  const holders = new Set(objects.filter(({ kind }) => homes.has(kind)).map(({ owner }) => owner));
  return players
    .filter(({ name }) => !holders.has(name) && objectIn(map.state, name) === undefined)
    .map(({ name }) => `the player ${name} has no hero and no town, and so loses at once`);
};

const overAtOnce = ({ outcome }: AdventureState): string[] =>
  outcome ? [`the game is over before the first move: ${outcome.reason}`] : [];

const deadEnd = (map: Passability, object: GameObject): string[] => {
  if (gate.is(object) && object.props.exit === null)
    return [`${pointTo(object)} has no partner on the level above or below`];
  if (!monolith.is(object) || object.props.way === 'out') return [];

  const isTwoWay = object.props.way === 'both';
  if (map.exitsOf(object).length > 0) return [];
  const wanted = isTwoWay ? 'a second two-way monolith' : 'a monolith with the way "out"';
  return [`${pointTo(object)} has no exit: it needs ${wanted} of the colour "${object.props.colour}"`];
};

/** Terms that nobody could meet even with the whole map to draw on. */
const neverOpens = (everything: Reach, object: GameObject): string[] => {
  if (!site.is(object) || object.props.requires === undefined) return [];

  const { requires } = object.props;
  const { players } = everything.map.state;
  if (players.some(({ name }) => !whyImpossible(everything, name, requires))) return [];
  return [
    `${pointTo(object)} admits nobody: ${whyImpossible(everything, players[0]?.name ?? '', requires) ?? ''}`,
  ];
};

const walledIn = (map: Passability, object: GameObject): string[] => {
  if (!map.isMobile(object) || object.owner === null || object.at === null) return [];

  const start = map.cellOf(object.at);
  const pocket = new Set([start]);
  for (const cell of pocket) {
    const things = map.objectsOn(cell).filter(({ kind }) => kind !== 'landmark');
    const hasOutlet =
      cell === start ? things.some((thing) => map.exitsOf(thing).length > 0) : things.length > 0;
    if (hasOutlet || pocket.size > POCKET) return [];
    map.stepFrom(
      cell,
      (next) => !pocket.has(next),
      (next) => pocket.add(next),
    );
  }
  const isAlone = map.objects.every(({ at }) => at === null || pocket.has(map.cellOf(at)));
  return isAlone ? [] : [`${pointTo(object)} is walled in`];
};

const hopeless = (groups: ReadonlyArray<Group>, goal: Goal): string[] => {
  const reasons = groups.flatMap((group) =>
    group.players
      .filter((player) => appliesTo(goal.for, player))
      .map(({ name }) => whyImpossible(group, name, goal.when)),
  );
  if (reasons.includes(undefined)) return [];
  return [`no player can reach the goal "${describe(goal.when)}": ${reasons[0] ?? 'it is for none of them'}`];
};

/** With no goal of its own, a map can only be won by conquest. A player with no town is beaten by time. */
const unconquerable = (config: AdventureConfig, map: Passability, groups: ReadonlyArray<Group>): string[] => {
  if (config.victory.length > 0) return [];
  if (map.state.setting.victory.length === 0)
    return ['no player can win: there is no goal of victory, and no conquest'];

  const lords = new Set(map.objects.filter(({ kind }) => kind === 'town').map(({ owner }) => owner));
  const [first, second] = groups
    .map(({ players }) => players.map(({ name }) => name).filter((name) => lords.has(name)))
    .filter((names) => names.length > 0);
  return first && second
    ? [`no player can reach a conquest: there is no way between ${listed(first)} and ${listed(second)}`]
    : [];
};

/** What would spoil a game that has just been set up, each in a sentence. */
export const faultsOf = (
  rules: Adventure,
  config: AdventureConfig,
  state: AdventureState,
): ReadonlyArray<string> => {
  const objects = select(state, { player: '' }, {});
  const map = passabilityOf(rules, state, objects);
  const goods = new Set([
    ...goodsIn(
      rules,
      config.events.flatMap(({ gives }) => gives),
    ),
    ...objects.flatMap((object) => goodsOf(rules, classicContentOf(state), object)),
  ]);
  const exists = (name: string): boolean => includes(goods, name);
  const everything: Reach = { map, reaches: () => true, gets: exists, exists };
  const groups = groupsOf(map, exists);

  return [
    ...emptyHanded(map, config),
    ...overAtOnce(state),
    ...config.victory.flatMap((goal) => hopeless(groups, goal)),
    ...unconquerable(config, map, groups),
    ...objects.flatMap((object) => [
      ...walledIn(map, object),
      ...deadEnd(map, object),
      ...neverOpens(everything, object),
    ]),
  ].map(sentence);
};
