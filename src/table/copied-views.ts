import type { Copy } from '../base/copy';
import type { Board, Game } from './board';

type View<G extends Game> = Board<G>['view'];

// It is kept on the function and not on the board, so that a board which replaces `view` does not inherit it.
const COPYING = Symbol('copying');

type Copying<G extends Game> = View<G> & { readonly [COPYING]?: (copy: Copy) => View<G> };

/**
 * Gives a board's `view` a quicker way to a caller's views than to make each and then copy it. `copying` makes a
 * function that builds the same views, and passes through `copy` whatever it would share with a state or a cache.
 */
export const withCopying = <G extends Game>(view: View<G>, copying: (copy: Copy) => View<G>): View<G> =>
  Object.assign(view, { [COPYING]: copying });

/** Makes a function that gives one caller a board's views, which share nothing with what the rules read. */
export const copiedViews = <G extends Game>(board: { readonly view: Copying<G> }, copy: Copy): View<G> =>
  board.view[COPYING]?.(copy) ?? ((state, viewer) => copy(board.view(state, viewer)));
