import { cellsOf, type Hit, type Stack } from 'tilemarch/battle';
import type { Pixel, Position } from 'tilemarch/grid';
import { creatureArt } from '../art/bestiary';
import { BLOOD, bannerOf, CREAM, NIGHT } from '../art/palette';
import { type Art, badge, draw, oval, type Pen } from '../art/shapes';
import { between } from '../layout';
import { figure } from '../text/numbers';
import type { Arena } from './intent';

/** A stack as the cues so far have left it. */
interface Pose {
  readonly stack: Stack;
  readonly place: Pixel;
  readonly count: number;
}

/** The share of a blow's time after which it lands. */
const IMPACT = 0.35;

/** The middle of the cells that a stack stands on. */
export const middleOf = ({ session, battle, layout }: Arena, stack: Stack): Pixel => {
  const [head = { x: 0, y: 0, z: 0 }, tail = head] = cellsOf(session.rules.battle, battle, stack);
  return between(layout.centre(head), layout.centre(tail), 0.5);
};

/** A stack's figure, standing on a point. */
export const spriteOf = (
  { session, battle }: Arena,
  stack: Stack,
  { x, y }: Pixel,
): Pixel & { art: Art; scale: number } => {
  const size = cellsOf(session.rules.battle, battle, stack).length > 1 ? 1.5 : 1.25;
  const art = creatureArt(session.view.content, stack.creature);
  return { art, x, y: y + 12 - 18 * size, scale: stack.side === 'attacker' ? size : -size };
};

const poseOf = (arena: Arena, stack: Stack): Pose[] => {
  const middle = (at: Position) => middleOf(arena, { ...stack, at });
  if (stack.at === null || stack.count === 0) return [];

  let [place, count] = [middle(stack.at), stack.count];
  for (const { news, progress } of arena.session.cues) {
    const event = news.type === 'battle' ? news.event : null;
    if (event?.type === 'hit' && event.target === stack.id && progress > IMPACT) count -= event.kills;
    if (event?.type !== 'walked' || event.stack !== stack.id) continue;

    const steps = progress * (event.path.length - 1);
    const [from = place, to = from] = event.path.slice(Math.floor(steps)).map(middle);
    place = between(from, to, steps % 1);
  }
  return [{ stack, place, count }];
};

const paintBlow = (pen: Pen, hit: Hit, progress: number, from: Pixel, to: Pixel): void => {
  if (progress > IMPACT)
    badge(pen, `−${figure(hit.damage)}`, { x: to.x, y: to.y - 30 - 40 * progress }, BLOOD);
  else if (hit.manner === 'shot') draw(pen, [[CREAM, oval(0, -12, 4)]], between(from, to, progress / IMPACT));
};

/** Paints both armies, and the blow that is being struck. */
export const paintTroops = (pen: Pen, arena: Arena): void => {
  const { session, battle } = arena;
  const { view, cues } = session;
  const poses = battle.stacks.flatMap((stack) => poseOf(arena, stack));
  const placeOf = (id: string | undefined) => poses.find(({ stack }) => stack.id === id)?.place;
  const { news, progress = 1 } = cues.at(-1) ?? {};
  const hit = news?.type === 'battle' && news.event.type === 'hit' ? news.event : undefined;
  const [from, to] = [placeOf(hit?.stack), placeOf(hit?.target)];

  for (const { stack, place, count } of poses.sort((a, b) => a.place.y - b.place.y)) {
    if (count <= 0) continue;

    const lunges = stack.id === hit?.stack && hit.manner !== 'shot';
    const standing = between(
      place,
      to ?? place,
      lunges ? 0.4 * Math.max(0, 1 - Math.abs(progress / IMPACT - 1)) : 0,
    );
    const sprite = spriteOf(arena, stack, standing);
    draw(pen, sprite.art, sprite, sprite.scale);
  }
  for (const { stack, place, count } of poses) {
    const { seat } = battle.config[stack.side];
    const plate = seat === null ? NIGHT : bannerOf(view.players, seat);
    if (count > 0) badge(pen, figure(count), { x: place.x, y: place.y + 23 }, plate);
  }
  if (hit && from && to) paintBlow(pen, hit, progress, from, to);

  const hurt = news?.type === 'battle' && news.event.type === 'hurt' ? news.event : undefined;
  const victim = placeOf(hurt?.stack);
  if (hurt && victim)
    badge(pen, `−${figure(hurt.damage)}`, { x: victim.x, y: victim.y - 30 - 40 * progress }, BLOOD);
};
