import type { Pixel } from 'tilemarch/grid';
import type { Pen } from './art/shapes';
import type { Size } from './layout';
import { showTip } from './panels/tip';
import { t } from './text/language';

/** Where the person points, in the canvas's own pixels. Keys point at a cell, and the others at what is drawn. */
export interface Pointer extends Pixel {
  readonly by: 'mouse' | 'touch' | 'keys';
}

/** What a click would do. */
export interface Intent {
  /** Names what a first tap previews and a second confirms. Without it, one tap is enough. */
  readonly target?: string;
  readonly run: () => void;
}

/** What the canvas shows. */
export interface Scene {
  /** Draws itself, and gives the lines of a tip about what is under the pointer. */
  readonly paint: (pen: Pen, size: Size, pointer: Pointer | null) => ReadonlyArray<string>;
  readonly intentAt: (pointer: Pointer, size: Size) => Intent | null;
  /** The middle of the cell that an arrow key leads to. With no pointer yet, it counts from whoever is to move. */
  readonly step: (pointer: Pointer | null, by: Pixel, size: Size) => Pixel;
  /** Answers the space bar. */
  readonly alternate?: () => void;
  readonly pan?: (by: Pixel) => void;
  readonly zoom?: (factor: number) => void;
}

const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** A press that moves further than this is a drag, and no click. */
const SLOP = 8;

const gap = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Gives a canvas's input to the current scene. Returns a function that asks for a repaint. */
export const createStage = (canvas: HTMLCanvasElement, scene: () => Scene | null): (() => void) => {
  const size = (): Size => ({ width: canvas.clientWidth, height: canvas.clientHeight });
  const presses = new Map<number, Pixel>();
  let pointer: Pointer | null = null;
  let [by, dragged, frame]: [Pointer['by'], number, number] = ['mouse', 0, 0];
  let painted: Scene | null = null;

  const intentAt = (at: Pointer | null) => (at && scene()?.intentAt(at, size())) ?? null;

  const paint = () => {
    frame = 0;
    if (painted !== scene() && pointer?.by !== 'mouse') pointer = null;
    painted = scene();
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = canvas.getContext('2d');
    if (pen === null || canvas.width * canvas.height === 0) return;

    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineCap = pen.lineJoin = 'round';
    const lines = painted?.paint(pen, size(), pointer) ?? [];
    const hint = pointer?.by === 'touch' && intentAt(pointer)?.target ? [t.tapAgain] : [];
    showTip([...lines, ...hint], pointer, size());
  };
  const repaint = () => void (frame ||= requestAnimationFrame(paint));

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => {
    canvas.addEventListener(type, listener, { passive: false });
    canvas.addEventListener(type, repaint, { passive: true });
  };

  /** A finger cannot hover, so its first tap points. The second does just what the first has shown. */
  const tap = (at: Pointer) => {
    const [intent, shown] = [intentAt(at), pointer?.by === 'touch' ? intentAt(pointer) : null];
    const confirmed = intent?.target === undefined ? intent : shown?.target === intent.target ? shown : null;
    pointer = confirmed ? null : at;
    confirmed?.run();
  };

  on('pointerdown', ({ button, pointerId, pointerType, offsetX: x, offsetY: y }) => {
    if (button !== 0) return;
    canvas.setPointerCapture(pointerId);
    if (presses.size === 0) [by, dragged] = [pointerType === 'mouse' ? 'mouse' : 'touch', 0];
    presses.set(pointerId, { x, y });
  });
  on('pointermove', ({ pointerId, pointerType, offsetX: x, offsetY: y }) => {
    const from = presses.get(pointerId);
    if (pointerType === 'mouse') pointer = { x, y, by: 'mouse' };
    if (from === undefined) return;

    const [, other] = [...presses].find(([id]) => id !== pointerId) ?? [];
    presses.set(pointerId, { x, y });
    dragged += gap({ x, y }, from);
    if (dragged <= SLOP) return;
    pointer = null;
    if (other) scene()?.zoom?.(gap({ x, y }, other) / Math.max(1, gap(from, other)));
    else scene()?.pan?.({ x: x - from.x, y: y - from.y });
  });
  on('lostpointercapture', ({ pointerId }) => presses.delete(pointerId));
  on('pointerleave', () => (pointer = pointer?.by === 'mouse' ? null : pointer));
  // To act as a finger lifts would let the click that follows land on whatever the action has opened.
  on('click', ({ detail, offsetX: x, offsetY: y }) => {
    if (dragged > SLOP) return;
    if (by === 'touch') tap({ x, y, by });
    else if (detail <= 1) intentAt({ x, y, by })?.run();
  });
  on('wheel', (event) => {
    event.preventDefault();
    scene()?.zoom?.(Math.exp(-event.deltaY / 600));
  });
  on('keydown', (event) => {
    const [arrow, current, cursor] = [
      ARROWS.get(event.key),
      scene(),
      pointer?.by === 'keys' ? pointer : null,
    ];
    const stay = { x: 0, y: 0 };
    if (current === null || event.ctrlKey || event.metaKey || event.altKey) return;

    if (arrow || (event.key === 'Enter' && !cursor))
      pointer = { ...current.step(cursor, arrow ?? stay, size()), by: 'keys' };
    else if (event.key === 'Enter') {
      // The camera or the stack to move may change, so the next arrow starts afresh.
      const intent = intentAt(cursor);
      if (intent) pointer = null;
      intent?.run();
    } else if (event.key === ' ') current.alternate?.();
    else if (event.key === '+' || event.key === '-') {
      pointer = null;
      current.zoom?.(event.key === '+' ? 1.2 : 1 / 1.2);
    } else return;
    event.preventDefault();
  });
  new ResizeObserver(repaint).observe(canvas);
  return repaint;
};
