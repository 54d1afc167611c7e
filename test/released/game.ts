// What a pinned game holds. The recorder and the test both look at an engine through this file.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type * as Core from 'tilemarch';
import type * as Battle from 'tilemarch/battle';
import type * as Classic from 'tilemarch/classic';

/** The entry points of one build: the source, or the release. */
export type Library = typeof Core & typeof Battle & typeof Classic;

/** A value of the release. It is not typed by today's source, whose types are what may drift. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Recorded = any;

export type Engine = Core.Engine<Recorded>;
export type Table = Core.Table<Recorded>;

/** An action that was taken and what came of it. A `seat` of `null` means a table action. */
export interface Turn {
  seat: string | null;
  action: Recorded;
  events: Recorded[];
  /** What each seat, and then a spectator, was told. */
  told: Recorded[][];
  /** The first digits of the hash, at every eighth action and every stop. */
  hash?: string;
  /** An action that the seat tried first, and the code that refused it. */
  refused?: { action: unknown; code: string };
  /** Now and then: the save, and every viewer's view and legal actions. */
  stop?: { save: string; views: Recorded[]; legal: string[][] };
}

export interface PinnedGame {
  name: string;
  rules: keyof ReturnType<typeof enginesOf>;
  scenario: Recorded;
  options: Core.TableOptions;
  begin: 'start' | 'open';
  turns: Turn[];
  outcome: Core.Outcome;
  record: string;
}

/** Stands for the id of another player's hero or boat, which a later release may disguise. */
export const ANY_ID = '<any id>';

export const FOLDER = new URL('../fixtures/released/', import.meta.url);

export const readGames = (): PinnedGame[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json.gz'))
    .flatMap((file) => JSON.parse(gunzipSync(readFileSync(new URL(file, FOLDER))).toString()));

/** Abilities of a user's own, which use every hook and every battle effect. */
const HOOKED: Record<string, Battle.Ability> = {
  drain: { afterHitting: (hit) => [{ type: 'heal', stack: hit.stack, amount: hit.damage, revive: true }] },
  thorns: { afterBeingHit: (hit) => [{ type: 'hurt', stack: hit.stack, amount: hit.damage }] },
  regrow: { onTurn: (stack) => [{ type: 'heal', stack: stack.id, amount: 5 }] },
  fierce: { dealt: (damage) => damage + 7, taken: (damage) => damage + 3 },
  frost: {
    afterHitting: (hit, _battle, roll) =>
      roll.chance(1, 2)
        ? [{ type: 'charm', stack: hit.target, modifiers: [{ stat: 'speed', percent: -50 }], rounds: 2 }]
        : [],
  },
};

export const enginesOf = ({ createEngine, classic, battleRuleset, classicBattle }: Library) => ({
  classic: createEngine(classic) as Engine,
  battle: createEngine(battleRuleset(classicBattle())) as Engine,
  hooked: createEngine(battleRuleset(classicBattle({ abilities: HOOKED }))) as Engine,
});

export const viewersOf = (engine: Engine, table: Table) => [...engine.seats(table), null];

export const shortHash = (engine: Engine, table: Table) => engine.hash(table).slice(0, 12);

/** A view whose objects are in an order that does not depend on their ids. */
export const viewOf = (engine: Engine, table: Table, viewer: string | null) => {
  const view = engine.view(table, viewer);
  if (!view.board.objects) return view;

  const key = ({ kind, owner, at }: Recorded) => [kind, owner, at?.z, at?.y, at?.x].join();
  const objects = view.board.objects.toSorted(
    (a: Recorded, b: Recorded) => +(key(a) > key(b)) - +(key(a) < key(b)),
  );
  return { ...view, board: { ...view.board, objects } };
};

/** JSON with its keys in order, so that equal actions are equal text. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_key, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
