import type { ByName, Json } from '../base/json';
import type { Refusal } from '../base/problem';
import type { Condition, Progress } from '../conditions';
import type { Seen } from '../map';
import type { Outcome, Seat } from '../table/board';
import type { Id } from '../tile';
import { eliminationOf, endingOf, titleOf } from './endings';
import { english } from './english';
import { format, formatValue } from './format';
import { goalOf } from './goals';
import { objectName } from './names';
import { type Reference, reference, type Said } from './said';
import type { Reader, Scene } from './scene';
import { isCondition } from './shapes';

/**
 * Anything that has English `text`, and perhaps a key: a message, a `message` notice or a line of the quest log.
 *
 * @category Wording
 */
export interface Sayable {
  /** For when no language has the key. */
  readonly text: string;
  /** Names the phrase. */
  readonly key?: string;
  /** What varies in it. */
  readonly args?: ByName<Json>;
}

/**
 * The game's words for one reader. All that it gives is plain text, and may hold a map maker's own.
 *
 * @category Wording
 */
export interface Words {
  /** A message or a refusal, with names in place of ids. */
  readonly say: (said: Sayable | Refusal) => string;
  /** What a `creature`, `spell`, `property` or anything of another sort is called. A building's name may go by `faction`. */
  readonly name: (sort: string, id: string, faction?: string) => string;
  /** What an object is called. */
  readonly object: (object: Seen | Id) => string;
  /** What a player is called. */
  readonly player: (seat: Seat) => string;
  /** What a stack of the battle is called. */
  readonly stack: (stack: Id) => string;
  /** A goal of a player, by default the reader, as a clause: "Blue holds every mine". */
  readonly goal: (goal: Condition | Progress, player?: Seat) => string;
  /** How the game went for the reader, and who won and why. */
  readonly ending: (outcome: Outcome) => { readonly title: string; readonly text: string };
  /** Who is out and why, from an `eliminated` notice. */
  readonly elimination: (
    notice: Pick<Outcome, 'reason' | 'key' | 'args'> & { readonly player: Seat },
  ) => string;
}

/** Keys whose words are part of a sentence, or a map maker's own. They keep their first letter. */
const UNCHANGED = ['text', 'goal'];

/**
 * Makes the words for a reader. It does no work until it is asked, so make one for each view.
 *
 * @example
 * ```ts
 * const words = createWords({ chart: heroes3.chart(view.board), language: german });
 * status.textContent = words.say(refusal); // Dazu fehlen 500 Gold und 5 Holz.
 * ```
 * @category Wording
 */
export const createWords = (reader: Reader = {}): Words => {
  const { chart, language = english, battle = chart?.view.battle ?? null } = reader;
  const fighter = battle?.side ? battle.config[battle.side].seat : null;
  const scene: Scene = { chart, language, battle, seat: reader.seat ?? chart?.view.seat ?? fighter };

  const capital = (text: string): string =>
    text.replace(/^./u, (first) => first.toLocaleUpperCase(language.locale));
  const heading = (value: Said | Reference, faction?: string): string =>
    capital(formatValue(scene, '', value, { faction }));

  return {
    say: (given) => {
      const { key = 'code' in given ? given.code : '', args = {} } = given;
      const text = format(scene, { key, args });
      if (text === undefined) return 'text' in given ? given.text : given.message;
      return UNCHANGED.includes(key) ? text : capital(text);
    },
    name: (sort, id, faction) => heading(reference(sort, id), faction),
    object: (object) =>
      heading(typeof object === 'string' ? reference('object', object) : objectName(object)),
    player: (seat) => heading(reference('player', seat)),
    stack: (id) => heading(reference('stack', id)),
    goal: (goal, seat) => {
      const player = seat ?? scene.seat;
      const condition = 'type' in goal ? goal : goal.args?.condition;
      if (isCondition(condition)) return formatValue(scene, '', goalOf({ scene, player }, condition), {});
      return 'text' in goal ? goal.text : '';
    },
    ending: (outcome) => ({
      title: heading(titleOf(scene, outcome)),
      text: heading(endingOf(scene, outcome)),
    }),
    elimination: (notice) => heading(eliminationOf(scene, notice)),
  };
};
