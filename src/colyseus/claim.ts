import type { Room } from '@colyseus/core';
import { digest } from '../table/save/digest';

/** A room's right to be the only one of its table. */
export interface Claim {
  /** False if another room has the table. */
  readonly take: () => Promise<boolean>;
  /** False if another room has had the table since, as it can when this process was cut off from Redis. */
  readonly holds: () => Promise<boolean>;
  readonly release: () => Promise<void>;
}

/**
 * The matchmaker alone would open a second room for a client that calls `create`, or when the first room's process
 * is slow to answer.
 *
 * A claim is a subscription, so it ends with its process and needs no timer. Each room subscribes before it looks
 * for others, so of two that open at once, at least one gives way.
 */
export const claimOn = (room: Room<object, object>, table: string): Claim => {
  const { presence, roomId } = room;
  const key = `tilemarch:${digest([room.roomName, table])}`;
  const channel = `${key}:${roomId}`;
  const holds = async (): Promise<boolean> => (await presence.get(key)) === roomId;

  // When a second room is tried, the matchmaker may have struck this one off its list. Any update puts it back.
  // From Colyseus 0.18 on the metadata is replaced whole, and holds the `table` by which the room is found.
  const relist = (): void => void room.setMetadata({ ...room.metadata }).catch(() => undefined);

  return {
    take: async () => {
      await presence.subscribe(channel, relist);
      const others = (await presence.channels(`${key}:*`)).filter((other) => other !== channel);
      if (others.length === 0) await presence.set(key, roomId);
      else await presence.unsubscribe(channel);

      for (const other of others) await presence.publish(other, roomId);
      return others.length === 0;
    },
    holds,
    release: async () => {
      try {
        if (await holds()) presence.del(key);
      } finally {
        await presence.unsubscribe(channel);
      }
    },
  };
};
