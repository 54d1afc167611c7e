import { type BattleView, cellsOf, type Hit, type Stack } from 'tilemarch/battle';
import type { Pixel, Position } from 'tilemarch/grid';
import { creatureArt } from '../art/figures';
import { BLOOD, bannerOf, CREAM, NIGHT } from '../art/palette';
import { badge, draw, oval, type Pen } from '../art/shapes';
import type { Cue } from '../game/playback';
import { battleRules as rules } from '../game/rules';
import type { Session } from '../game/session';
import { figure } from '../game/words';
import { between, type Layout } from '../layout';

/** A stack as the cues so far have left it. */
interface Pose {
  readonly stack: Stack;
  readonly isWide: boolean;
  readonly place: Pixel;
  readonly count: number;
}

/** The share of a blow's time after which it lands. */
const IMPACT = 0.35;

const poseOf = (battle: BattleView, layout: Layout, cues: ReadonlyArray<Cue>, stack: Stack): Pose[] => {
  const middle = (at: Position): Pixel => {
    const [head = at, tail = head] = cellsOf(rules, battle, { ...stack, at });
    return between(layout.centre(head), layout.centre(tail), 0.5);
  };
  if (stack.at === null || stack.count === 0) return [];

  let [place, count] = [middle(stack.at), stack.count];
  for (const { news, progress } of cues) {
    const event = news.type === 'battle' ? news.event : null;
    if (event?.type === 'hit' && event.target === stack.id && progress > IMPACT) count -= event.kills;
    if (event?.type !== 'walked' || event.stack !== stack.id) continue;

    const steps = progress * (event.path.length - 1);
    const [from = place, to = from] = event.path.slice(Math.floor(steps)).map(middle);
    place = between(from, to, steps % 1);
  }
  return [{ stack, isWide: cellsOf(rules, battle, stack).length > 1, place, count }];
};

const paintBlow = (pen: Pen, hit: Hit, progress: number, from: Pixel, to: Pixel): void => {
  if (progress > IMPACT)
    badge(pen, `−${figure(hit.damage)}`, { x: to.x, y: to.y - 30 - 40 * progress }, BLOOD);
  else if (hit.manner === 'shot') draw(pen, [[CREAM, oval(0, -12, 4)]], between(from, to, progress / IMPACT));
};

/** Paints both armies, and the blow that is being struck. */
export const paintTroops = (pen: Pen, layout: Layout, { view, cues }: Session, battle: BattleView): void => {
  const poses = battle.stacks.flatMap((stack) => poseOf(battle, layout, cues, stack));
  const placeOf = (id: string | undefined) => poses.find(({ stack }) => stack.id === id)?.place;
  const { news, progress = 1 } = cues.at(-1) ?? {};
  const hit = news?.type === 'battle' && news.event.type === 'hit' ? news.event : undefined;
  const [from, to] = [placeOf(hit?.stack), placeOf(hit?.target)];

  for (const { stack, isWide, place, count } of poses.sort((a, b) => a.place.y - b.place.y)) {
    if (count <= 0) continue;

    const lunges = stack.id === hit?.stack && hit.manner !== 'shot';
    const { x, y } = between(
      place,
      to ?? place,
      lunges ? 0.4 * Math.max(0, 1 - Math.abs(progress / IMPACT - 1)) : 0,
    );
    const scale = (isWide ? 1.6 : 1.25) * (stack.side === 'attacker' ? 1 : -1);
    draw(pen, creatureArt(view.content, stack.creature), { x, y: y + 12 - 18 * Math.abs(scale) }, scale);
  }
  for (const { stack, place, count } of poses) {
    const { seat } = battle.config[stack.side];
    const plate = seat === null ? NIGHT : bannerOf(view.players, seat);
    if (count > 0) badge(pen, figure(count), { x: place.x, y: place.y + 23 }, plate);
  }
  if (hit && from && to) paintBlow(pen, hit, progress, from, to);
};
