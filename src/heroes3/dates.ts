import { weekOf, type World } from '../map';

/** Whether today starts a week after the first. */
export const isNewWeek = ({ content, day }: World): boolean =>
  day > 1 && weekOf(content, day) > weekOf(content, day - 1);

/** Whether today starts a month after the first. A month has four weeks. */
export const isNewMonth = (world: World): boolean =>
  isNewWeek(world) && weekOf(world.content, world.day) % 4 === 1;
