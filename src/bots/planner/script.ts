import { memo } from '../..';
import { isRecord } from '../../base/json';
import type { AdventureState, MapQuery, Seen } from '../../map';
import { ownOf } from './amounts';
import type { Action, Simulator, Step } from './simulator';

/** One action of a plan, with what the seat expects to see when it takes it. */
export interface Cue {
  readonly action: Action;
  readonly expects: number;
  /** The index of the step that it is part of. */
  readonly step: number;
}

/** A plan as a bot keeps it. Plain JSON. */
export interface Script {
  readonly steps: ReadonlyArray<Step>;
  /** Those that are still to come. Battles have none. */
  readonly cues: ReadonlyArray<Cue>;
  readonly wins: boolean;
  /** It makes a visit whose reward is unknown. */
  readonly explores?: boolean;
  /** The step before which it is made anew, even if all goes as expected. */
  readonly review?: number;
}

const hashOf = (text: string): number => {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
};

const hashOfData = memo((data: object) => hashOf(JSON.stringify(data)));

// Ids are left out, since what a sample spawns has other ids than the real thing.
const hashOfPlace = memo(({ kind, owner, at, movement }: Seen) => {
  const hash = hashOf([kind, owner, at?.x, at?.y, at?.z, movement].join());
  return Math.imul(hash, hash >>> 7);
});

/** A number that changes with what the seat has, has visited and knows of, and not with a plain walk. */
export const holdingsOf = (chart: MapQuery): number => {
  const { objects } = chart.view;
  const own = ownOf(chart).flatMap(({ props, components }) =>
    [props, components].map((data) => isRecord(data) && hashOfData(data)),
  );
  return hashOf([...own, objects.length, objects.filter(({ visitors }) => visitors).length].join());
};

/** A number that also changes with the day, the question, and where anything is. */
export const situationOf = (chart: MapQuery): number => {
  const { day, choice, objects } = chart.view;
  const places = objects.reduce((total, object) => (total + hashOfPlace(object)) | 0, 0);
  // A question is known by its options, since a reward that a sample lacks may have come just before it.
  return hashOf([day, ...(choice ?? [holdingsOf(chart), places])].join());
};

/** Plays some steps from a state, as far as a win, and notes each action that the seat takes outside a battle. */
export const scriptOf = (simulator: Simulator, start: AdventureState, steps: ReadonlyArray<Step>): Script => {
  const cues: Cue[] = [];
  let state = start;
  for (const [index, step] of steps.entries()) {
    if (simulator.isOver(state)) break;

    state = simulator.play(state, step, (before, seat, action) => {
      if (seat === simulator.seat && before.pending?.type !== 'battle')
        cues.push({ action, expects: situationOf(simulator.chart(before)), step: index });
    });
  }
  return { steps, cues, wins: simulator.hasWon(state) };
};
