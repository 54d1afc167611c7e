import type { Snapshot } from 'tilemarch';
import type { Game, News } from './rules';

/** A notice that is acted out over the view from before it. `progress` runs from 0 to 1. */
export interface Cue {
  readonly news: News;
  progress: number;
}

export interface Audience {
  /** How many milliseconds a notice should take. */
  readonly durationOf: (news: News) => number;
  /** Draws the old view, as the cues so far have changed it. */
  readonly frame: (cues: ReadonlyArray<Cue>) => void;
  /** Goes over to the new view. */
  readonly show: (snapshot: Snapshot<Game>) => void;
}

export interface Playback {
  readonly add: (snapshot: Snapshot<Game>) => void;
  /** Whether the screen is behind the store. */
  readonly isBusy: () => boolean;
  readonly stop: () => void;
}

const calm = matchMedia('(prefers-reduced-motion: reduce)');

const nextFrame = () => new Promise(requestAnimationFrame);

/** The store is always up to date. This lets the screen lag behind it, to act each snapshot's notices out. */
export const createPlayback = ({ durationOf, frame, show }: Audience): Playback => {
  const queue: Array<Snapshot<Game>> = [];

  const perform = async (notices: ReadonlyArray<News>) => {
    const cues: Cue[] = [];
    for (const news of notices) {
      const [start, duration] = [performance.now(), durationOf(news)];
      const cue = { news, progress: duration > 0 ? 0 : 1 };
      cues.push(cue);
      while (cue.progress < 1 && queue.length > 0) {
        cue.progress = Math.min(1, (performance.now() - start) / duration);
        frame(cues);
        await nextFrame();
      }
    }
  };

  const run = async () => {
    await perform(calm.matches ? [] : (queue[0]?.notices ?? []));
    const snapshot = queue.shift();
    const isLast = queue.length === 0;
    if (snapshot) show(snapshot);
    if (!isLast) void run();
  };

  return {
    add: (snapshot) => void (queue.push(snapshot) === 1 && run()),
    isBusy: () => queue.length > 0,
    stop: () => void queue.splice(0),
  };
};

/** How many milliseconds a notice takes to act out over a view of some level. */
export const usualDuration = (news: News, isBattle: boolean, level: number): number => {
  if (news.type === 'moved') return news.to?.z === level && !isBattle ? 90 : 0;
  if (news.type !== 'battle' || !isBattle) return 0;
  if (news.event.type === 'walked') return 160 + 50 * news.event.path.length;
  return ['hit', 'hurt', 'wall-hit'].includes(news.event.type) ? 560 : 0;
};
