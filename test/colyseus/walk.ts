import { getMessageBytes, Protocol } from '@colyseus/core';
import { createEngine, seedDice } from 'tilemarch';
import { classic, classicBot, type ClassicGame, type ClassicView } from 'tilemarch/classic';
import type { Position } from 'tilemarch/grid';
import { hall } from './hall';

/** The bytes of a frame on the socket: Colyseus's message, after a WebSocket header. */
const bytesOf = (frame: Uint8Array): number =>
  4 + getMessageBytes.raw(Protocol.ROOM_DATA_BYTES, 'frame', undefined, frame).length;

const unexploredNear = ({ cells }: ClassicView, { x, y, z }: Position): number =>
  cells[z]!.slice(Math.max(0, y - 6), y + 7)
    .flatMap((row) => row.slice(Math.max(0, x - 6), x + 7))
    .filter((cell) => cell === null).length;

/** A step to the cell that has been trodden least and has the most fog near it. Battles are left to the bot. */
const explorer = () => {
  const bot = classicBot();
  const trodden = new Map<string, number>();
  return (view: ClassicView, turn: number): ClassicGame['action'] => {
    if (view.battle !== null || view.choice !== null)
      return bot(view, { dice: seedDice(turn, 'walk') }).action;

    const visits = (to: Position) => trodden.get(JSON.stringify(to)) ?? 0;
    const [step] = classic.board
      .legal(view)
      .filter((action) => action.type === 'move')
      .sort((a, b) => visits(a.to) - visits(b.to) || unexploredNear(view, b.to) - unexploredNear(view, a.to));
    if (step) trodden.set(JSON.stringify(step.to), visits(step.to) + 1);
    return step ?? { type: 'end-turn' };
  };
};

/** Lets every seat explore under fog. For each hero step, gives the most bytes that any client was sent. */
export const walk = async (scenario: { players: ReadonlyArray<{ name: string }> }, steps: number) => {
  // Saving a large map is most of the work, and no part of what is measured.
  const engine = { ...createEngine(classic), save: () => 'null' };
  const { start } = await hall(classic, { engine, scenario: () => scenario });
  const players = await start(...scenario.players.map(({ name }) => name));
  const choose = explorer();
  const sizes: Array<{ bytes: number; told: string[] }> = [];

  for (let turn = 0; sizes.length < steps && turn < 4 * steps; turn++) {
    const player = players.find(({ view }) => view().mayAct);
    if (player === undefined) break;

    for (const { received } of players) received.length = 0;
    const action = choose(player.view().board, turn);
    const refusal = await player.dispatch(action);
    if (refusal !== null) throw new Error(refusal.message);

    const bytes = Math.max(
      ...players.map(({ received }) => received.reduce((sum, one) => sum + bytesOf(one), 0)),
    );
    if (action.type === 'move')
      sizes.push({ bytes, told: player.getSnapshot().notices.map(({ type }) => type) });
  }
  return { sizes, players };
};
