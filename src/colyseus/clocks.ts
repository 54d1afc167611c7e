import type { Seat } from '../table/board';

/** The turn clocks of one table. Times are by `performance.now()`. */
export interface Clocks {
  /** Runs the clocks of these seats and no others. One that was running goes on, unless it is `renewed`. */
  readonly runFor: (seats: ReadonlyArray<Seat>, renewed?: Seat | null) => void;
  /** Gives every running clock some milliseconds back. */
  readonly extend: (milliseconds: number) => void;
  /** When each seat whose clock is running runs out of time. */
  readonly deadlines: () => ReadonlyMap<Seat, number>;
}

/** Makes clocks that give a seat so many seconds. With no seconds, none ever runs. */
export const createClocks = (seconds: number | undefined): Clocks => {
  let deadlines = new Map<Seat, number>();
  return {
    runFor: (seats, renewed = null) => {
      if (seconds === undefined) return;
      const full = performance.now() + seconds * 1000;
      deadlines = new Map(
        seats.map((seat) => [seat, seat === renewed ? full : (deadlines.get(seat) ?? full)]),
      );
    },
    extend: (milliseconds) => {
      deadlines = new Map([...deadlines].map(([seat, deadline]) => [seat, deadline + milliseconds]));
    },
    deadlines: () => deadlines,
  };
};
