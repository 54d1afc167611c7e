import type { Dice } from '../..';
import { strengthOf } from '../../classic/army';
import { contentOf } from '../../classic/content/content';
import { hero } from '../../classic/kinds/hero';
import { samePosition } from '../../grid';
import { objectIn } from '../../map';
import { forceOf } from '../adventure/force';
import type { Style } from '../adventure/style';
import { sampleState } from '../planner/sample';
import { type Action, type Planning, simulatorOf } from '../planner/simulator';

/** A visit may ask whether to fight, and then what to take. */
const MOST_QUESTIONS = 3;

/** Plays one step on a sample that holds the hero, its foes and the seat's towns, whose buildings may lend a hand. */
export const rehearsing =
  (planning: Planning, dice: Dice): NonNullable<Style['rehearse']> =>
  (chart, mover, from, to) => {
    const { adviser } = planning;
    const foes = [...chart.objectsAt(to), chart.guard(mover, to) ?? []].flat();
    const others = new Set([
      ...chart.select({ kind: 'player' }),
      ...chart.select({ kind: 'town', owner: 'self' }),
      ...foes,
    ]);
    const movement = chart.allowance(mover, from);
    const objects = [...others].filter((other) => other !== mover).concat({ ...mover, at: from, movement });
    const simulator = simulatorOf({ ...planning, dares: undefined });
    const start = sampleState(chart, dice, { advice: adviser.all, objects, cautious: true });

    let action: Action = samePosition(from, to)
      ? { type: 'visit', hero: mover.id }
      : { type: 'move', hero: mover.id, to, via: [] };
    let state = simulator.play(start, { type: 'act', action });
    for (let asked = 0; asked < MOST_QUESTIONS && state.pending?.type !== 'battle'; asked++) {
      const known = state.pending && simulator.chart(state);
      const worths = known?.view.question?.options.map((option) => adviser.option(known, option) ?? 0);
      if (!worths) break;

      action = { type: 'choose', option: worths.indexOf(Math.max(...worths)) };
      state = simulator.play(state, { type: 'act', action });
    }

    const survivor = objectIn(state, mover.id);
    const content = contentOf(chart);
    return hero.is(survivor) ? 1 - strengthOf(content, survivor.props.army) / forceOf(content, mover) : 1;
  };
