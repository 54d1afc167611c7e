import { type ByName, named } from '../../base/json';
import type { Player } from '../../conditions';
import { PLAYER } from '../../object/player';
import type { Id } from '../../tile';
import type { Blueprint } from '../define/kind';
import type { Rulebook } from '../rulebook';
import { shownOf } from '../view/show';
import { peek } from './names';
import type { Placed, Scenario } from './scenario';
import { showPosition } from './validate';

/** Everyone who plays, in turn order: humans first, then as written. */
export const rosterOf = ({ players }: Scenario): ReadonlyArray<Player> =>
  players
    .map(({ name, team = name, human }) => ({ name, team, human }))
    .sort((a, b) => Number(b.human) - Number(a.human));

const PLAYER_KEYS = new Set(['name', 'team', 'human']);
const OBJECT_KEYS = new Set(['kind', 'at', 'id', 'owner', 'tags', 'footprint', 'closed', 'picture']);

/** Sorts the keys that are written beside the common ones into a kind's own and those of its components. */
const sorted = (rules: Rulebook, kind: string, written: object, common: ReadonlySet<string>): Blueprint => {
  const known = rules.components.get(kind);
  const props: Record<string, unknown> = {};
  let components: Record<string, unknown> | undefined;
  for (const key in written)
    if (!common.has(key))
      (known?.some(({ name }) => name === key) ? (components ??= {}) : props)[key] = peek(written, key);
  return components ? { kind, props, components } : { kind, props };
};

/** A player of a scenario as the blueprint of its object. */
export const playerBlueprint = (rules: Rulebook, player: Scenario['players'][number]): Blueprint =>
  sorted(rules, PLAYER, player, PLAYER_KEYS);

/** An object of a scenario without the keys that all objects have. */
export const blueprintOf = (rules: Rulebook, placed: Placed): Blueprint =>
  sorted(rules, placed.kind, placed, OBJECT_KEYS);

/** What a scenario has under the names of the game's own components. */
export const gameComponentsIn = (rules: Rulebook, scenario: Scenario): ByName<unknown> =>
  Object.fromEntries(rules.gameComponents.map(({ name }) => [name, named<unknown>({ ...scenario }, name)]));

/** Whether an object is hidden from everyone at the start. */
export const hiddenIn = (
  rules: Rulebook,
  config: Scenario & { readonly fog: boolean },
): ((object: Blueprint) => boolean) => {
  const backdrop = { players: rosterOf(config), content: config.content, setting: config };
  return ({ kind, props }) => shownOf(rules, backdrop, null, { kind, props, owner: null }) === null;
};

/** The id of an object that was given none, unless another has it. */
export const defaultId = ({ kind, at }: Placed): Id => `${kind}@${showPosition(at)}`;
