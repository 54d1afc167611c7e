import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import type { Dice } from '../../base/dice';
import { memo } from '../../base/memo';
import { type Checked, reject, under } from '../../base/problem';
import * as V from '../../base/vector';
import { battleConfigCodec, resultOf } from '../../battle';
import * as c from '../../codec';
import type { Codec } from '../../codec/codec';
import { decodeWrapped } from '../../codec/decode';
import { tagged } from '../../codec/struct';
import { gameObject } from '../../conditions';
import { footprintCodec, pastVisitCodec, sidesCodec } from '../../object/codecs';
import type { AdventureConfig } from '../game';
import type { Rulebook } from '../rulebook';
import { componentFields, withEffects } from '../scenario/codec';
import { namesIn, peek, peekList } from '../scenario/names';
import { lay } from '../scenario/setup';
import { keyOfReason } from '../turn/reason';
import { WORD_BITS } from '../view/fog';
import { flawsOf } from './integrity';
import type { AdventureState, Pending } from './world';

/** How much deeper than in its scenario a save may keep something. */
const WRAPPING = 8;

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

const messageCodec = c.struct({ key: c.text, args: c.byName(c.json), text: c.text });

const counts = c.list(c.amount);

const resultCodec = c.struct({
  winner: c.nullable(c.oneOf('attacker', 'defender')),
  retreated: c.flag,
  survivors: c.struct({ attacker: counts, defender: counts }),
});

const pendingCodec = c.variant('type', {
  battle: { march, defender: id, config: t.unknown, battle: t.unknown },
  choice: { march, options: c.list(c.wordOr(c.text, messageCodec), { min: 1 }) },
  prompts: { march, result: resultCodec },
});

const savedCodec = memo((rules: Rulebook) => {
  const kinds = [...rules.kinds].map(([name, kind]) => {
    const components = rules.components.get(name) ?? [];
    const all = c.struct(componentFields(components, 'stored'));
    const fields = {
      ...common,
      props: c.struct(kind.props),
      components: components.every(({ optional }) => optional) ? c.optional(all) : all,
    };
    return [name, c.struct(fields)] as const;
  });
  const prompts = [...rules.prompts].map(
    ([name, { fields }]) =>
      [name, c.struct({ seat: player, name: t.string, data: c.struct(fields) })] as const,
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
    prompts: c.withDefault(c.list(tagged('name', new Map(prompts))), []),
    happened: c.withDefault(c.list(c.struct({ event: c.amount, player })), []),
    components: c.optional(c.struct(componentFields(rules.gameComponents, 'stored'))),
  });
  return withEffects(rules, saved);
});

type SavedPending = typeof pendingCodec extends Codec<infer A> ? A : never;

const loadPending = (
  rules: Rulebook,
  saved: SavedPending | null,
  { ability }: c.Names,
): Checked<Pending | null> => {
  if (saved?.type !== 'battle') return E.right(saved);

  const { config, ...pending } = saved;
  // The battle's modifiers have stats and facets of their own, which the map's names would not cover.
  const arranged = c.decode(battleConfigCodec, config, ability ? { ability } : {});
  if (arranged._tag === 'Left') return E.left(under('pending.config', arranged.left));

  const battle = rules.battles.load(saved.battle, arranged.right);
  if (battle._tag === 'Left') return E.left(under('pending.battle', battle.left));
  if (resultOf(battle.right) !== null)
    return reject('pending.battle', 'the battle is over, but is still waited for.');
  return E.right({ ...pending, battle: battle.right });
};

/** Checks a saved state, references included, and builds it again. */
export const load = (
  rules: Rulebook,
  input: unknown,
  config: AdventureConfig,
  firstDice: Dice,
): Checked<AdventureState> => {
  const ids = peekList(input, 'objects').map((object) => String(peek(object, 'id')));
  const names = { ...namesIn(rules, config), object: new Set(ids) };
  const decoded = decodeWrapped(savedCodec(rules), input, names, WRAPPING);
  if (decoded._tag === 'Left') return decoded;

  const pending = loadPending(rules, decoded.right.pending, names);
  if (pending._tag === 'Left') return pending;

  const { day, turn, dice, streaks, outcome, explored, prompts, happened, components } = decoded.right;
  const objects = decoded.right.objects.map((object) => gameObject<unknown>(object));
  const laid = lay(rules, config, objects, firstDice);
  const fits = (words: ReadonlyArray<number> | null, slot: number): boolean =>
    words?.length === laid.explored[slot]?.size;
  if (explored.length !== laid.explored.length || !explored.every(fits))
    return reject('explored', 'it does not fit the map and the teams.');

  const state: AdventureState = {
    ...laid,
    dice,
    day,
    turn,
    streaks,
    outcome: outcome && { ...outcome, ...keyOfReason(rules, laid.setting, outcome.reason) },
    pending: pending.right,
    prompts,
    happened,
    components: components ?? laid.components,
    explored: explored.map((words) => words && V.generate(words.length, (index) => words[index] ?? 0)),
  };
  const flaws = flawsOf(rules, state, objects, names);
  return flaws.length > 0 ? E.left(flaws) : E.right(state);
};
