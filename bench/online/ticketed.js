// The classic rules, with a count of all actions and a list of the tickets that people's actions carried. That makes
// a lost or repeated action visible in the stored table, whatever it did on the map.
import * as t from 'io-ts';
import { built } from '../harness.js';

const { codec, isLeft } = await built('index');
const { classic } = await built('classic');
const { board } = classic;

const mapRight = (result, change) => (isLeft(result) ? result : { ...result, right: change(result.right) });
const within = (outer, { state, events }) => ({ state: { ...outer, game: state }, events });

export const ticketed = {
  ...classic,
  name: 'ticketed',
  board: {
    setup: (config, dice) => within({ count: 0, tickets: [] }, board.setup(config, dice)),
    toAct: ({ game }) => board.toAct(game),
    action: t.unknown,
    act: ({ game, count, tickets }, seat, { ticket, ...input }) => {
      const action = codec.decode(board.action, input);
      if (isLeft(action)) throw new Error(`Not an action: ${JSON.stringify(input)}`);
      const outer = { count: count + 1, tickets: ticket === undefined ? tickets : [...tickets, ticket] };
      return mapRight(board.act(game, seat, action.right), (step) => within(outer, step));
    },
    resign: (state, seat) => within(state, board.resign(state.game, seat)),
    view: ({ game, count }, viewer) => ({ count, game: board.view(game, viewer) }),
    legal: ({ game }) => board.legal(game),
    sight: Object.fromEntries(
      Object.entries(board.sight).map(([type, see]) => [
        type,
        (event, viewer, { game }) => see(event, viewer, game),
      ]),
    ),
    outcome: ({ game }) => board.outcome(game),
    save: (state) => ({ ...state, game: board.save(state.game) }),
    load: (saved, config) => mapRight(board.load(saved.game, config), (game) => ({ ...saved, game })),
  },
};
