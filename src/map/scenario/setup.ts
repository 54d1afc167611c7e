import type { Dice } from '../../base/dice';
import { named } from '../../base/json';
import * as V from '../../base/vector';
import {
  type Condition,
  count,
  type GameObject,
  gameObject,
  type Goal,
  labelled,
  objectsFrom,
} from '../../conditions';
import { heldIn } from '../../conditions/watch';
import * as G from '../../grid';
import { longest } from '../../grid/build';
import { PLAYER } from '../../object/player';
import { emptyTile, type Id, type Tile } from '../../tile';
import { putAll } from '../../tile/placing';
import type { AdventureConfig } from '../game';
import { kindOf, type Rulebook } from '../rulebook';
import { begin } from '../turn/calendar';
import { finish } from '../turn/finish';
import { drawAliases } from '../view/aliases';
import { slotOf, wordsFor } from '../view/fog';
import { objectsIn } from '../world/facts';
import type { Ground, MapContent } from '../world/ground';
import { lookAround } from '../world/stage';
import { type AdventureState, type Setting, type World, worldOf } from '../world/world';
import { blueprintOf, defaultId, gameComponentsIn, hiddenIn, playerBlueprint, rosterOf } from './players';
import type { Placed } from './scenario';
import { charactersOf, NO_CELL } from './validate';

const LAST_TEAM_LEFT: Goal = {
  when: labelled('every enemy is defeated', count({ kind: PLAYER, owner: 'enemy' }, { atMost: 0 })),
};

/** A cell with nothing on it. */
export const tileOf = (content: MapContent, ground: Ground): Tile<Ground> => {
  const { obstacle, picture, cost = named(content.terrains, ground.terrain)?.cost } = ground;
  return emptyTile(ground, { obstacle, picture, movementCost: cost });
};

/** The map with nothing on it. Cells of one character are one object until something comes to stand on them. */
const bareTiles = ({ topology, legend, levels, content }: AdventureConfig): G.Grid<Tile<Ground>> => {
  const tiles = new Map(
    Object.entries(legend).map(([character, ground]) => [character, tileOf(content, ground)]),
  );
  const rows = charactersOf(levels);
  const shape = { topology, width: longest(rows.flat()), height: longest(rows), levels: rows.length };
  return G.generate(shape, ({ x, y, z }) => tiles.get(rows[z]?.[y]?.[x] ?? NO_CELL) ?? null);
};

/** The objects whose id would tell an enemy where they started. One that a condition names is public. */
const needingAliases = (
  rules: Rulebook,
  { fog, objects, victory, loss }: AdventureConfig,
  asked: ReadonlyArray<unknown>,
): ReadonlyArray<Placed> => {
  const conditions = fog ? JSON.stringify([victory, loss, asked]) : '';
  return (fog ? objects : []).filter((placed) => {
    const { mobile = false, vessel = false } = kindOf(rules, placed);
    return (
      (mobile || vessel) &&
      placed.id?.startsWith(defaultId(placed)) &&
      !conditions.includes(JSON.stringify(placed.id))
    );
  });
};

const settingOf = (rules: Rulebook, config: AdventureConfig, dice: Dice): Setting => {
  const { name, description, fog, events } = config;
  const hasRivals = new Set(rosterOf(config).map(({ team }) => team)).size > 1;
  const victory = config.standardVictory && hasRivals ? [LAST_TEAM_LEFT, ...config.victory] : config.victory;
  const loss = [...config.loss, ...(rules.loss?.(config.content) ?? [])];
  const terms: Array<{ readonly by: Id; readonly condition: Condition }> = [];
  for (const placed of config.objects)
    for (const condition of kindOf(rules, placed).conditions?.(blueprintOf(rules, placed).props) ?? [])
      terms.push({ by: placed.id ?? '', condition });
  const asked = terms.flatMap(({ by, condition }) => heldIn(condition).map((held) => ({ by, held })));
  const ids = new Set(config.objects.map(({ id }) => id));
  for (const { name } of config.players) ids.add(name);
  const aliases = drawAliases(
    needingAliases(
      rules,
      config,
      terms.map(({ condition }) => condition),
    ),
    (id) => ids.has(id),
    dice,
  );
  const watched = [
    ...[...victory, ...loss].flatMap(({ when }) => heldIn(when)),
    ...asked.map(({ held }) => held),
    ...events.flatMap(({ when }) => (when ? heldIn(when) : [])),
  ];
  return { name, description, fog, victory, loss, events, watched, asked, aliases };
};

/** A game's state on its first day with some objects on the map, stacked in the order given, and nothing explored.
 * `dice` are those that the game began with. */
export const lay = (
  rules: Rulebook,
  config: AdventureConfig,
  list: ReadonlyArray<GameObject>,
  dice: Dice,
): AdventureState => {
  const objects = objectsFrom(list);
  const tiles = putAll(bareTiles(config), list);

  const players = rosterOf(config);
  const unexplored = V.generate(config.fog ? wordsFor(G.shape(tiles)) : 0, () => 0);
  const explored = players.map(({ name }, slot) =>
    config.fog && slotOf({ players }, name) === slot ? unexplored : null,
  );
  const setting = settingOf(rules, config, dice);
  const { content } = config;
  return {
    day: 1,
    players,
    content,
    setting,
    tiles,
    objects,
    explored,
    turn: 0,
    dice,
    streaks: {},
    pending: null,
    outcome: null,
    prompts: [],
    happened: [],
    components: gameComponentsIn(rules, config),
  };
};

/** A configuration's objects. Hidden ones go under the rest, where they shadow nothing, then guards and movers on top. */
const objectsOf = (rules: Rulebook, config: AdventureConfig): ReadonlyArray<GameObject> => {
  const isHidden = hiddenIn(rules, config);
  const height = (object: GameObject): number => {
    const { mobile, guards } = kindOf(rules, object);
    if (mobile) return 3;
    if (isHidden(object)) return 0;
    return guards ? 2 : 1;
  };

  const players = config.players.map((player) =>
    gameObject({ ...playerBlueprint(rules, player), id: player.name, owner: player.name }),
  );
  const layers: GameObject[][] = [[], [], [], []];
  for (const placed of config.objects) {
    const {
      id = '',
      kind,
      at,
      owner,
      tags,
      footprint,
      picture,
      closed = kindOf(rules, placed).closed,
    } = placed;
    const { props, components } = blueprintOf(rules, placed);
    const object = gameObject({ id, kind, at, owner, tags, footprint, picture, closed, props, components });
    layers[height(object)]?.push(object);
  }
  return [...players, ...layers.flat()];
};

/** The world when the first turn starts. */
export const setUp = (rules: Rulebook, config: AdventureConfig, dice: Dice): World => {
  const objects = objectsOf(rules, config);
  let world = objects.reduce(lookAround, worldOf(rules, lay(rules, config, objects, dice)));
  for (const kind of rules.kinds.values())
    world = kind.setup?.(world, objectsIn(world, { kind: kind.name })) ?? world;
  return finish(begin({ ...world, log: null, answered: null }));
};
