import { createHash } from 'node:crypto';
import type { Pass } from 'tilemarch/colyseus';

const SHORTEST_TOKEN = 16;

/**
 * Accounts without signing up: a client makes up a long secret and keeps it, and whoever has that secret is that
 * player. Only its hash is saved. A client without one may watch. Put your own accounts here.
 */
export const authenticate = ({ token }: { readonly token?: string }): Pass | null => {
  if (!token) return { player: 'anonymous', seats: [] };
  return token.length < SHORTEST_TOKEN ? null : { player: createHash('sha256').update(token).digest('hex') };
};
