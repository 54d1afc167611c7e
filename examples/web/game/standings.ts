import { memo, type Seat } from 'tilemarch';
import { areAllies, type Progress } from 'tilemarch/conditions';
import type { View } from './rules';
import type { Session } from './session';

/** A rival's ways to win. */
export interface Standing {
  readonly player: Seat;
  readonly goals: ReadonlyArray<Progress>;
}

// A view hides even how long a rival has held a prize, and a race is no fun if it ends unannounced. The page holds the
// table, so it reads the rivals' own quest logs. Online, a server would have to choose to send them.
const standings = memo(({ rules: { engine, ruleset }, store }: Session) =>
  memo((view: View): Standing[] =>
    view.players
      .filter(
        ({ name }) =>
          ruleset.chart(view).object(name) && name !== view.seat && !areAllies(view.players, name, view.seat),
      )
      .map(({ name }) => ({
        player: name,
        goals: ruleset.chart(engine.view(store.getTable(), name).board).questLog().victory,
      })),
  ),
);

export const standingsOf = (session: Session): Standing[] => standings(session)(session.view);

/** Whether a goal is a count to be reached, and so can be shown as a bar. */
export const isRace = ({ atLeast = 1 }: Progress): boolean => atLeast > 1;
