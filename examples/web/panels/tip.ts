import type { Size } from '../layout';
import type { Pointer } from '../stage';
import { byId, h, show } from './dom';

const MARGIN = 6;

/** Shows some lines about what is pointed at. For a finger they go to the far edge, clear of the hand and the target. */
export const showTip = (
  [heading, ...lines]: ReadonlyArray<string>,
  pointer: Pointer | null,
  stage: Size,
): void => {
  const tip = byId('tip', HTMLElement);
  tip.hidden = pointer === null || heading === undefined;
  if (pointer === null || heading === undefined) return;

  show('tip', h('strong', {}, heading), ...lines.map((line) => h('div', {}, line)));
  const [right, bottom] = [stage.width - tip.offsetWidth - MARGIN, stage.height - tip.offsetHeight - MARGIN];
  const [x, y] =
    pointer.by === 'touch'
      ? [pointer.x > stage.width / 2 ? MARGIN : right, pointer.y > stage.height / 2 ? MARGIN : bottom]
      : [
          Math.min(pointer.x + 28, right),
          pointer.y + 28 > bottom ? pointer.y - 28 - tip.offsetHeight : pointer.y + 28,
        ];
  tip.style.translate = `${Math.max(0, x)}px ${Math.max(0, y)}px`;
};
