import * as t from 'io-ts';
import type { ByName } from '../base/json';
import { orThrow } from '../base/problem';
import * as c from '../codec';
import type { Game, Viewer } from '../table/board';
import type { Engine } from '../table/engine';
import type { Table } from '../table/table';
import type { Hosting } from './hosting';

/** A table and the people at it: all that a room needs to go on in another process. */
export interface Sitting<G extends Game> {
  readonly table: Table<G>;
  /** The player in each seat that a person has taken. */
  readonly players: ByName<string>;
}

/** The seat of a player, or `null` for a spectator. */
export const seatOf = ({ players }: Sitting<Game>, player: string): Viewer =>
  Object.entries(players).find(([, other]) => other === player)?.[0] ?? null;

const stored = c.struct({ players: c.byName(c.text), save: t.unknown });

/** The text that is stored. The save is JSON already, and too large to encode twice. */
export const writeSitting = <G extends Game>(engine: Engine<G>, { table, players }: Sitting<G>): string =>
  `{"players":${JSON.stringify(players)},"save":${engine.save(table)}}`;

/** The stored table, or a new one if there is none. Throws if it is damaged, so that it is not written over. */
export const openSitting = async <G extends Game>(
  { engine, storage, scenario, fog }: Hosting<G>,
  id: string,
  options: ByName<unknown>,
): Promise<Sitting<G>> => {
  const text = await storage.load(id);
  if (text === null) {
    const opened = engine.open(await scenario(id, options), { seed: crypto.randomUUID(), fog });
    return { table: orThrow(opened), players: {} };
  }

  const { players, save } = orThrow(c.decode(stored, JSON.parse(text)));
  return { table: orThrow(engine.load(JSON.stringify(save))), players };
};
