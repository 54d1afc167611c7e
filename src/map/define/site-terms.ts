import type { Army } from '../../battle';
import type { Audience, Condition, GameObject, PastVisit } from '../../conditions';
import type { Effect } from '../../object/effect';
import { defineHook, type Hook } from '../../rules/hook';
import type { Id } from '../../tile';
import type { Passage } from '../movement/path';
import type { SeenArmy } from '../view/object';
import { type MapContent, weekOf } from '../world/ground';
import type { World } from '../world/world';

/**
 * An object whose rules are data: a pile, a chest, a shrine, a quest gate, a hidden event, a seer.
 *
 * @category Sites
 */
export interface Site {
  /** What it is, for a front end. */
  readonly look: string;
  /** How it is met. `through` is `beside` for whoever does not meet its terms. */
  readonly entry: Passage;
  /** Whom it is for. By default, everyone. */
  readonly for?: Audience;
  /** What the visitor must meet. */
  readonly requires?: Condition;
  /** Must be beaten first. */
  readonly guards: Army;
  /** Its price, which anyone who sees it knows. */
  readonly takes: ReadonlyArray<Effect>;
  /** Its reward. */
  readonly gives: ReadonlyArray<Effect>;
  /** Further rewards, of which the player picks one. */
  readonly choose: ReadonlyArray<{ readonly label: string; readonly gives: ReadonlyArray<Effect> }>;
  /** How often it gives. */
  readonly once: 'ever' | 'visitor' | 'player' | 'week' | 'always';
  /** It leaves the map when it has given. */
  readonly vanishes: boolean;
  /** Views do not show its rewards or its guards. */
  readonly secret: boolean;
  /** Views do not show it at all. */
  readonly hidden: boolean;
  /** Whom it has given to. */
  readonly served: ReadonlyArray<PastVisit>;
  /** Said to a visitor who meets its terms, before any question or battle. */
  readonly greeting?: string;
  /** The visitor may decline, before anything is fought or paid. With `choose`, declining is the last option. */
  readonly declinable?: boolean;
  /** What happens to a visitor who finds it spent, or does not meet its terms. */
  readonly otherwise?: ReadonlyArray<Effect>;
  /** The players whose teams see through `secret`. If the key is there at all, each visitor's player is added. */
  readonly knownTo?: ReadonlyArray<string>;
}

/**
 * What a viewer sees of a site. Keys that would be empty or secret are left out, and `served` has the viewer's team
 * alone.
 *
 * @category Sites
 */
export interface SeenSite
  extends
    Pick<Site, 'look' | 'entry' | 'once' | 'for' | 'requires' | 'declinable' | 'otherwise'>,
    Partial<Pick<Site, 'takes' | 'gives' | 'choose' | 'served' | 'vanishes' | 'secret'>> {
  /** Roughly, what must be beaten first. */
  readonly guards?: SeenArmy;
}

/**
 * Changes a site's terms for one visitor, such as to give another reward to one who cannot use the usual. It is asked
 * again at each stage of the visit. Views show the terms as they are stored.
 *
 * @category Hooks
 */
export const siteTermsHook: Hook<
  { readonly world: World; readonly host: GameObject<Site>; readonly visitor: GameObject },
  Site
> = defineHook('site-terms');

/**
 * Whether a site has nothing more for a visitor today. Of a site in a view, it tells what the viewer's team knows.
 *
 * @category Sites
 */
export const isSpent = (
  { once, served = [] }: Pick<SeenSite, 'once' | 'served'>,
  visitor: { readonly id: Id; readonly owner: string | null },
  { content, day }: { readonly content: MapContent; readonly day: number },
): boolean =>
  served.some(
    (visit) =>
      once === 'ever' ||
      (once === 'visitor' && visit.visitor === visitor.id) ||
      (once === 'player' && visit.player === visitor.owner) ||
      (once === 'week' && weekOf(content, visit.day) === weekOf(content, day)),
  );
