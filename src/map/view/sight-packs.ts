import * as G from '../../grid';
import { on } from '../define/event';
import type { Pack } from '../packs/pack';
import { objectsIn } from '../world/facts';
import type { Ground } from '../world/ground';
import { lookAround, sightHook } from '../world/stage';
import type { World } from '../world/world';
import { markExplored } from './fog';
import { runsInSight } from './radius';

/**
 * Makes the pack `blocked-sight`. Under fog, an object sees the cells that block its sight and nothing behind them.
 *
 * @param isOpaque - Which ground blocks it. By default, obstacles of the terrain, but not large objects.
 * @category Packs
 */
export const blockedSight = (isOpaque = (ground: Ground): boolean => ground.obstacle === true): Pack => ({
  name: 'blocked-sight',
  version: 1,
  hooks: [
    sightHook.handle((_cells, { world: { tiles }, at, radius }) => {
      const { topology } = G.shape(tiles);
      const runs = runsInSight(topology, at, radius);
      const isNear = ({ x, y }: G.Position): boolean =>
        runs.some(({ dy, left, right }) => y === at.y + dy && x >= at.x + left && x <= at.x + right);
      // Sight is round and a field of view is counted in steps, of which no cell in sight is as many away as this.
      const seen = G.fieldOfView(tiles, at, runs.length, ({ properties }) => isOpaque(properties));
      const holes = seen
        .flatMap((cell) => G.topology(topology).ring(cell, 1))
        .filter((cell) => !G.has(tiles, cell));
      return [...seen, ...holes].filter(isNear);
    }),
  ],
});

/** Covers the whole map for a player's team. */
const cover = (start: World, player: string): World => {
  const { width, height, levels } = G.shape(start.tiles);
  const rows = Array.from({ length: height }, (_, dy) => ({ dy, left: 0, right: width - 1 }));
  let world = start;
  for (let z = 0; z < levels; z++) world = markExplored(world, player, { x: 0, y: 0, z }, rows, false);
  return world;
};

/**
 * The pack `returning-fog`. As each turn starts, fog covers all that a team's objects do not see at that moment. A
 * player keeps what it finds for the rest of its turn.
 *
 * @category Packs
 */
export const returningFog: Pack = {
  name: 'returning-fog',
  version: 1,
  triggers: [
    on('turn-started', (world) =>
      world.setting.fog
        ? objectsIn(world, {}).reduce(lookAround, world.players.map(({ name }) => name).reduce(cover, world))
        : world,
    ),
  ],
};
