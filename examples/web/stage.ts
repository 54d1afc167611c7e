import type { Pixel } from 'tilemarch/grid';
import type { Pen } from './art/shapes';
import type { Size } from './layout';
import { h } from './panels/dom';

/** What the canvas shows. Its pixels are the canvas's own. */
export interface Scene {
  /** Draws itself, and gives the lines of a tip about what is under the pointer. */
  readonly paint: (pen: Pen, size: Size, pointer: Pixel | null) => ReadonlyArray<string>;
  readonly click: (pointer: Pixel, size: Size) => void;
  readonly pan?: (by: Pixel) => void;
  readonly zoom?: (factor: number) => void;
}

const ARROWS = new Map([
  ['ArrowLeft', { x: 80, y: 0 }],
  ['ArrowRight', { x: -80, y: 0 }],
  ['ArrowUp', { x: 0, y: 80 }],
  ['ArrowDown', { x: 0, y: -80 }],
]);

/** A press that moves further than this is a drag, and no click. */
const SLOP = 6;

/** Gives a canvas's input to the current scene. Returns a function that asks for a repaint. */
export const createStage = (
  canvas: HTMLCanvasElement,
  tip: HTMLElement,
  scene: () => Scene | null,
): (() => void) => {
  const size = (): Size => ({ width: canvas.clientWidth, height: canvas.clientHeight });
  let pointer: Pixel | null = null;
  let dragged: number | null = null;
  let frame = 0;

  const showTip = ([heading, ...lines]: ReadonlyArray<string>) => {
    tip.hidden = heading === undefined;
    if (pointer === null || heading === undefined) return;

    tip.replaceChildren(h('strong', {}, heading), ...lines.map((line) => h('div', {}, line)));
    const x = Math.min(pointer.x + 28, canvas.clientWidth - tip.offsetWidth - 8);
    const y = Math.min(pointer.y + 28, canvas.clientHeight - tip.offsetHeight - 8);
    tip.style.translate = `${x}px ${y}px`;
  };

  const paint = () => {
    frame = 0;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d');
    if (pen === null || canvas.width * canvas.height === 0) return;

    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineCap = pen.lineJoin = 'round';
    showTip(scene()?.paint(pen, size(), (dragged ?? 0) > SLOP ? null : pointer) ?? []);
  };
  const repaint = () => void (frame ||= requestAnimationFrame(paint));

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => {
    canvas.addEventListener(type, listener, { passive: false });
    canvas.addEventListener(type, repaint, { passive: true });
  };

  on('pointerdown', ({ button, pointerId, offsetX: x, offsetY: y }) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    [pointer, dragged] = [{ x, y }, 0];
  });
  on('pointermove', ({ offsetX: x, offsetY: y }) => {
    if (pointer !== null && dragged !== null) {
      dragged += Math.hypot(x - pointer.x, y - pointer.y);
      scene()?.pan?.({ x: x - pointer.x, y: y - pointer.y });
    }
    pointer = { x, y };
  });
  on('pointerup', () => {
    if (pointer !== null && dragged !== null && dragged <= SLOP) scene()?.click(pointer, size());
    dragged = null;
  });
  on('pointerleave', () => (pointer = dragged = null));
  on('wheel', (event) => {
    event.preventDefault();
    scene()?.zoom?.(Math.exp(-event.deltaY / 600));
  });
  on('keydown', ({ key }) => scene()?.pan?.(ARROWS.get(key) ?? { x: 0, y: 0 }));
  new ResizeObserver(repaint).observe(canvas);
  return repaint;
};
