import type { Army } from '../../battle';
import type { Audience, Condition, PastVisit } from '../../conditions';
import type { Effect } from '../../object/effect';
import type { Id } from '../../tile';
import type { Passage } from '../movement/path';
import type { SeenArmy } from '../view/object';
import { type MapContent, weekOf } from '../world/ground';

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
}

/**
 * What a viewer sees of a site. Keys that would be empty or secret are left out, and `served` has the viewer's team
 * alone.
 *
 * @category Sites
 */
export interface SeenSite
  extends
    Pick<Site, 'look' | 'entry' | 'once' | 'for' | 'requires'>,
    Partial<Pick<Site, 'takes' | 'gives' | 'choose' | 'served' | 'vanishes' | 'secret'>> {
  /** Roughly, what must be beaten first. */
  readonly guards?: SeenArmy;
}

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
