import type { Route } from 'tilemarch/map';
import { BLOOD, CREAM, GOLD, INK } from '../art/palette';
import { badge, draw, oval, type Pen } from '../art/shapes';
import type { Layout } from '../layout';
import { t } from '../text/language';

const LATER = '#e58a4a';

/** Pale dots for today's steps and amber ones for later days', with a plate where each day's march ends. */
export const paintRoute = (
  pen: Pen,
  layout: Layout,
  { steps }: Route,
  today: number,
  isHostile: boolean,
): void => {
  for (const [index, { at, day }] of steps.entries()) {
    const [centre, next] = [layout.centre(at), steps[index + 1]];
    const colour = day === today ? CREAM : LATER;
    const plate = day === today ? t.today : t.day(day);
    if (next === undefined) {
      draw(pen, [[isHostile ? BLOOD : GOLD, oval(0, 0, 29), 3.5]], centre);
      badge(pen, plate, { x: centre.x, y: centre.y - 42 }, colour, INK);
    } else if (next.day > day) badge(pen, plate, centre, colour, INK);
    else
      draw(
        pen,
        [
          ['#12182160', oval(0, 1.5, 8)],
          [colour, oval(0, 0, 6)],
        ],
        centre,
      );
  }
};
