import { memo, type Outcome, type Viewer } from 'tilemarch';
import { areAllies, type Progress } from 'tilemarch/conditions';
import type { SeenArmy } from 'tilemarch/map';
import type { Chart, News, Rules, Thing, View } from '../game/rules';
import { about, aboutObject } from './about';
import { goalOf } from './goals';
import { t } from './language';
import { say } from './messages';
import { nameIn, nameOfObject } from './names';
import { headcount } from './numbers';
import { showChange } from './rules-text';

type Elimination = Extract<News, { type: 'eliminated' }>;

const wordsOn = memo((chart: Chart) => {
  const { players, seat } = chart.view;
  const name = (sort: string, key: string, faction?: string) => nameIn(chart, sort, key, faction);
  const isAlly = (other: Viewer) => other !== seat && areAllies(players, other, seat);
  const player = (other: Viewer) => (isAlly(other) ? t.ally : String)(name('player', other ?? ''));
  return {
    name,
    player,
    object: (thing: Thing) => nameOfObject(chart, thing),
    /** An object with its owner. */
    side: (thing: Thing | undefined): string => {
      if (thing === undefined) return t.unseenFoe;
      const own = nameOfObject(chart, thing);
      return thing.owner === null ? own : t.owned(own, name('player', thing.owner), isAlly(thing.owner));
    },
    troop: (troop: SeenArmy[number]) => `${name('creature', troop.creature)} × ${headcount(troop)}`,
    change: (property: string, amount: number) => showChange(chart, property, amount),
    say: (said: Parameters<typeof say>[1]) => say(chart, said),
    about: (sort: string, key: string, detail?: string) => about(chart, sort, key, detail),
    aboutObject: (thing: Thing) => aboutObject(chart, thing),
    goal: (goal: Progress, whose: string) => goalOf(chart, whose, goal),
    elimination: ({ player: loser, reason: text, args }: Elimination) =>
      loser === seat
        ? t.youAreOut(goalOf(chart, loser, { text, args }))
        : t.isOut(player(loser), goalOf(chart, loser, { text, args })),
    /** The reason is a goal of the winners, or else of the last to lose. */
    ending: ({ winners, losers, reason: text, key, args }: Outcome): string => {
      const parties = key === 'ending.loss' ? losers : winners;
      const reason = goalOf(chart, parties.find((party) => party === seat) ?? parties.at(-1) ?? '', {
        text,
        args,
      });
      return winners.length > 0
        ? t.won(
            winners.map((winner) => name('player', winner)),
            reason,
          )
        : t.nobodyWon(reason);
    },
  };
});

/** The game's things and messages in words, for one view. */
export type Words = ReturnType<typeof wordsOn>;

export const wordsFor = ({ ruleset }: Rules, view: View): Words => wordsOn(ruleset.chart(view));
