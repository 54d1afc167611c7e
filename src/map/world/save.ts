import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { compareText } from '../../base/json';
import { memo } from '../../base/memo';
import { type Checked, reject, under } from '../../base/problem';
import * as V from '../../base/vector';
import { battleConfigCodec, configOf, resultOf } from '../../battle';
import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import { tagged } from '../../codec/struct';
import { type GameObject, gameObject } from '../../conditions';
import * as G from '../../grid';
import { footprintCodec, pastVisitCodec, sidesCodec } from '../../object/codecs';
import { everyObject } from '../../object/objects';
import { WORD_BITS } from '../view/fog';
import type { AdventureConfig } from '../game';
import { flawsOf } from './integrity';
import { namesIn, peek, peekList } from '../scenario/names';
import type { Rulebook } from '../rules';
import { withEffects } from '../scenario/scenario';
import { lay } from '../scenario/setup';
import type { AdventureState, Pending } from './world';

// A save holds what is true and none of what follows from it: the terrain is in the configuration, and the tiles'
// stacks and the index are built again from the objects. So the layout in memory is free to change.

const isBlank = (key: string, value: unknown): boolean =>
  value === null || (key !== 'picture' && (value === 0 || (Array.isArray(value) && value.length === 0)));

/** The objects with their blank keys left out, those lower on a cell first. */
const savedObjects = ({ objects, tiles }: AdventureState): ReadonlyArray<unknown> => {
  const height = ({ id, at }: GameObject): number => (at && G.get(tiles, at)?.occupants.indexOf(id)) ?? 0;
  return everyObject(objects)
    .map((object) => ({ object, height: height(object) }))
    .sort((a, b) => a.height - b.height || compareText(a.object.id, b.object.id))
    .map(({ object }) =>
      Object.fromEntries(
        Object.entries<unknown>({ ...object }).filter(([key, value]) => !isBlank(key, value)),
      ),
    );
};

/** What a save keeps of a state. */
export const save = (rules: Rulebook, state: AdventureState): unknown => {
  const { day, turn, dice, streaks, pending, outcome } = state;
  return {
    day,
    turn,
    dice,
    streaks,
    outcome,
    pending:
      pending?.type === 'battle'
        ? { ...pending, config: configOf(pending.battle), battle: rules.battles.save?.(pending.battle) }
        : pending,
    explored: state.explored.map((words) => words && V.toArray(words)),
    objects: savedObjects(state),
  };
};

const id = c.reference('object');
const player = c.reference('player');

const common = {
  id: c.text,
  kind: t.string,
  owner: c.optional(player),
  at: c.optional(c.position),
  footprint: c.optional(footprintCodec),
  closed: c.optional(sidesCodec),
  tags: c.optional(c.list(c.text)),
  picture: c.optional(c.json),
  movement: c.optional(c.amount),
  visitors: c.optional(c.list(pastVisitCodec)),
  pastOwners: c.optional(c.list(player)),
  erased: c.optional(c.struct({ by: c.nullable(player) })),
};

const leg = c.struct({ at: c.position, back: c.nullable(c.position), jumped: c.flag });

const march = c.struct({
  continuation: c.struct({ visitor: id, at: c.position, host: id, below: c.list(id), barred: c.flag }),
  leg,
  rest: c.list(leg),
});

const pendingCodec = c.variant('type', {
  battle: { march, defender: id, config: battleConfigCodec, battle: t.unknown },
  choice: { march, options: c.list(c.text, { min: 1 }) },
});

const savedCodec = memo((rules: Rulebook) => {
  const kinds = [...rules.kinds].map(
    ([name, kind]) => [name, c.struct({ ...common, props: c.struct(kind.props) })] as const,
  );
  const saved = c.struct({
    day: c.integer(1),
    turn: c.amount,
    dice: c.dice,
    streaks: c.byName(c.amount),
    outcome: c.nullable(c.struct({ winners: c.list(player), losers: c.list(player), reason: c.text })),
    pending: c.nullable(pendingCodec),
    explored: c.list(c.nullable(c.list(c.integer(0, 2 ** WORD_BITS - 1)))),
    objects: c.list(tagged('kind', new Map(kinds))),
  });
  return withEffects(rules, saved);
});

type SavedPending = typeof pendingCodec extends Codec<infer A> ? A : never;

const loadPending = (rules: Rulebook, saved: SavedPending | null): Checked<Pending | null> => {
  if (saved?.type !== 'battle') return E.right(saved);

  const { config, ...pending } = saved;
  const battle = rules.battles.load(saved.battle, config);
  if (battle._tag === 'Left') return E.left(under('pending.battle', battle.left));
  if (resultOf(battle.right) !== null)
    return reject('pending.battle', 'the battle is over, but is still waited for.');
  return E.right({ ...pending, battle: battle.right });
};

/** Checks a saved state, references included, and builds it again. */
export const load = (rules: Rulebook, input: unknown, config: AdventureConfig): Checked<AdventureState> => {
  const ids = peekList(input, 'objects').map((object) => String(peek(object, 'id')));
  const decoded = c.decode(savedCodec(rules), input, { ...namesIn(rules, config), object: new Set(ids) });
  if (decoded._tag === 'Left') return decoded;

  const pending = loadPending(rules, decoded.right.pending);
  if (pending._tag === 'Left') return pending;

  const { day, turn, dice, streaks, outcome, explored } = decoded.right;
  const objects = decoded.right.objects.map((object) => gameObject<unknown>(object));
  const laid = lay(rules, config, objects, dice);
  const fits = (words: ReadonlyArray<number> | null, slot: number): boolean =>
    words?.length === laid.explored[slot]?.size;
  if (explored.length !== laid.explored.length || !explored.every(fits))
    return reject('explored', 'it does not fit the map and the teams.');

  const state: AdventureState = {
    ...laid,
    day,
    turn,
    streaks,
    outcome,
    pending: pending.right,
    explored: explored.map((words) => words && V.generate(words.length, (index) => words[index] ?? 0)),
  };
  const flaws = flawsOf(rules, state, objects);
  return flaws.length > 0 ? E.left(flaws) : E.right(state);
};
