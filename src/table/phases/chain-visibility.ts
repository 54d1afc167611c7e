import { type EventVisibility, type Game, noticeOf, type Viewer } from '../board';
import type { Chain, ChainState } from './chain-state';

/** Who is told of two boards' events. Each rule is shown the state of its own board. */
export const eitherVisibility = <First extends Game, Next extends Game>(
  first: EventVisibility<First>,
  next: EventVisibility<Next>,
): EventVisibility<Chain<First, Next>> => {
  const shared = Object.keys(first).find((type) => Object.hasOwn(next, type));
  if (shared !== undefined) throw new Error(`Two boards in a chain both have events of type "${shared}".`);

  const rule = (
    event: Game['event'],
    viewer: Viewer,
    state: ChainState<First, Next>,
    before?: ChainState<First, Next>,
  ): Game['notice'] | null =>
    Object.hasOwn(first, event.type)
      ? noticeOf(first, event, viewer, state.first, before?.first)
      : noticeOf(next, event, viewer, state.next, before?.next ?? undefined);
  const rules = Object.keys({ ...first, ...next }).map((type) => [type, rule]);
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The keys are those of both boards.
  return Object.fromEntries(rules) as EventVisibility<Chain<First, Next>>;
};
