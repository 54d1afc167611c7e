import type { Transition } from 'tilemarch';
import * as G from 'tilemarch/grid';
import { type Unit, unitIn, withPiece } from './field';
import type { Event, Play, State } from './game';
import type { Plan } from './moves';
import { PROFILES } from './units';

type Story = Transition<Play>;

const tell = ({ state, events }: Story, event: Event, change: Partial<State> = {}): Story => ({
  state: { ...state, ...change },
  events: [...events, event],
});

const move = (story: Story, type: 'moved' | 'pushed', from: G.Position, to: G.Position): Story => {
  const { field } = story.state;
  const piece = type === 'pushed' ? 'block' : unitIn(G.get(field, from));
  const left = type === 'pushed' ? field : withPiece(field, from, null);
  return tell(story, { type, from, to }, { field: withPiece(left, to, piece) });
};

const reveal = (story: Story, at: G.Position, unit: Unit): Story => {
  if (unit.revealed) return story;
  const field = withPiece(story.state.field, at, { ...unit, revealed: true });
  return tell(story, { type: 'revealed', at, kind: unit.kind }, { field });
};

const fall = (story: Story, at: G.Position, unit: Unit): Story => {
  const { field, fallen } = story.state;
  return tell(
    story,
    { type: 'fell', at, unit },
    { field: withPiece(field, at, null), fallen: [...fallen, unit] },
  );
};

const fight = (story: Story, from: G.Position, to: G.Position): Story => {
  const cell = G.get(story.state.field, to);
  const [attacker, defender] = [unitIn(G.get(story.state.field, from)), unitIn(cell)];
  if (cell === undefined || attacker === null || defender === null) return story;

  const { attack, gift } = PROFILES[attacker.kind];
  const wins = attack > PROFILES[defender.kind].defence + cell.bonus;
  const met = tell(story, { type: 'attacked', from, to });
  const seen = wins || gift === 'reveals' ? reveal(met, to, defender) : met;
  if (!wins) return fall(seen, from, attacker);

  const won = fall(seen, to, { ...defender, revealed: true });
  if (PROFILES[defender.kind].gift !== 'explodes') return move(won, 'moved', from, to);
  return fall(tell(won, { type: 'exploded', at: to }), from, attacker);
};

/** Carries out a step: the walk, then the push or the fight that it causes. */
export const carryOut = (state: State, from: G.Position, { to, block, target }: Plan): Story => {
  const before: Story = { state, events: [] };
  const walked = G.samePosition(from, to) ? before : move(before, 'moved', from, to);
  if (block !== undefined) return move(walked, 'pushed', to, block);
  return target === undefined ? walked : fight(walked, to, target);
};
