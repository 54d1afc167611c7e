import { contentOf, gate, monolith } from '../../classic';
import { appliesTo, describe, type GameObject, type Goal, select } from '../../conditions';
import { type AdventureConfig, type AdventureState, site } from '../../map';
import { listed, pointTo } from '../words';
import { type Atlas, atlasOf } from './atlas';
import { goodsIn, goodsOf } from './goods';
import { hindrance, type Means } from './hindrance';
import { type Circle, circlesOf } from './reach';

/** A hero with more room than this is not said to be walled in. */
const POCKET = 25;

const sentence = (text: string): string => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

const emptyHanded = ({ players, objects }: AdventureConfig): string[] => {
  const holders = new Set(
    objects.flatMap(({ kind, owner }) => (kind === 'hero' || kind === 'town' ? [owner] : [])),
  );
  return players
    .filter(({ name }) => !holders.has(name))
    .map(({ name }) => `the player ${name} has no hero and no town, and so loses at once`);
};

const overAtOnce = ({ outcome }: AdventureState): string[] =>
  outcome ? [`the game is over before the first move: ${outcome.reason}`] : [];

const deadEnd = (atlas: Atlas, object: GameObject): string[] => {
  if (gate.is(object) && object.props.exit === null)
    return [`${pointTo(object)} has no partner on the level above or below`];
  if (!monolith.is(object) || object.props.way === 'out') return [];

  const isTwoWay = object.props.way === 'both';
  if (atlas.exitsOf(object).length > Number(isTwoWay)) return [];
  const wanted = isTwoWay ? 'a second two-way monolith' : 'a monolith with the way "out"';
  return [`${pointTo(object)} has no exit: it needs ${wanted} of the colour "${object.props.colour}"`];
};

/** Terms that nobody could meet even with the whole map to draw on. */
const neverOpens = (everything: Means, object: GameObject): string[] => {
  if (!site.is(object) || object.props.requires === undefined) return [];

  const { requires } = object.props;
  const { players } = everything.atlas.state;
  if (players.some(({ name }) => !hindrance(everything, name, requires))) return [];
  return [
    `${pointTo(object)} admits nobody: ${hindrance(everything, players[0]?.name ?? '', requires) ?? ''}`,
  ];
};

const walledIn = (atlas: Atlas, object: GameObject): string[] => {
  if (object.kind !== 'hero' || object.owner === null || object.at === null) return [];

  const start = atlas.cellOf(object.at);
  const pocket = new Set([start]);
  for (const cell of pocket) {
    const things = atlas.objectsOn(cell).filter(({ kind }) => kind !== 'landmark');
    const hasOutlet =
      cell === start ? things.some((thing) => atlas.exitsOf(thing).length > 0) : things.length > 0;
    if (hasOutlet || pocket.size > POCKET) return [];
    atlas.stepFrom(cell, (next) => pocket.add(next));
  }
  const isAlone = atlas.objects.every(({ at }) => at === null || pocket.has(atlas.cellOf(at)));
  return isAlone ? [] : [`${pointTo(object)} is walled in`];
};

const hopeless = (circles: ReadonlyArray<Circle>, goal: Goal): string[] => {
  const reasons = circles.flatMap((circle) =>
    circle.players
      .filter((player) => appliesTo(goal.for, player))
      .map(({ name }) => hindrance(circle, name, goal.when)),
  );
  if (reasons.includes(undefined)) return [];
  return [`no player can reach the goal "${describe(goal.when)}": ${reasons[0] ?? 'it is for none of them'}`];
};

/** With no goal of its own, a map can only be won by conquest. A player with no town is beaten by time. */
const unconquerable = (config: AdventureConfig, atlas: Atlas, circles: ReadonlyArray<Circle>): string[] => {
  if (config.victory.length > 0) return [];
  if (atlas.state.setting.victory.length === 0)
    return ['no player can win: there is no goal of victory, and no conquest'];

  const lords = new Set(atlas.objects.filter(({ kind }) => kind === 'town').map(({ owner }) => owner));
  const [first, second] = circles
    .map(({ players }) => players.map(({ name }) => name).filter((name) => lords.has(name)))
    .filter((names) => names.length > 0);
  return first && second
    ? [`no player can reach a conquest: there is no way between ${listed(first)} and ${listed(second)}`]
    : [];
};

/** What would spoil a game that has just been set up, each in a sentence. */
export const spoilersOf = (config: AdventureConfig, state: AdventureState): ReadonlyArray<string> => {
  const objects = select(state, { player: '' }, {});
  const atlas = atlasOf(state, objects);
  const goods = new Set([
    ...goodsIn(config.events.flatMap(({ gives }) => gives)),
    ...objects.flatMap((object) => goodsOf(contentOf(state), object)),
  ]);
  const exists = (name: string): boolean => goods.has(name);
  const everything: Means = { atlas, reaches: () => true, gets: exists, exists };
  const circles = circlesOf(atlas, exists);

  return [
    ...emptyHanded(config),
    ...overAtOnce(state),
    ...config.victory.flatMap((goal) => hopeless(circles, goal)),
    ...unconquerable(config, atlas, circles),
    ...objects.flatMap((object) => [
      ...walledIn(atlas, object),
      ...deadEnd(atlas, object),
      ...neverOpens(everything, object),
    ]),
  ].map(sentence);
};
