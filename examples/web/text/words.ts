import { type Explanation, memo, type Message, named, type Seat } from 'tilemarch';
import { type Content, contentOf } from 'tilemarch/classic';
import { areAllies } from 'tilemarch/conditions';
import type { SeenArmy } from 'tilemarch/map';
import { aboutEntry, aboutObject, createWords, type EntryOptions, type Language } from 'tilemarch/text';
import type { Chart, Rules, Thing, View } from '../game/rules';
import { t } from './language';
import { headcount, range, signed } from './numbers';

/** The fields of a row that the page shows in its own way, or has no room for. */
const LEFT_OUT: ReadonlyArray<unknown> = ['cost', 'requires', 'faction', 'tier', 'growth'];

const isField = ({ key }: Message): boolean => key === 'about.field';
const isNumber = (line: Message): boolean => isField(line) && typeof line.args.value === 'number';

const numbersOf = ({
  attack,
  defence,
  speed,
  minDamage: min,
  maxDamage: max,
  health,
}: Content['creatures'][string]) =>
  `${t.stats(attack, defence, speed)} · ${t.damageAndHealth(range({ min, max }), health, health)}`;

const wordsOn = memo((chart: Chart) =>
  memo((language: Language) => {
    const { players, seat } = chart.view;
    const words = createWords({ chart, language });
    const isAlly = (other: Seat) => other !== seat && areAllies(players, other, seat);
    const term = ({ source, amount }: Explanation['parts'][number]) => {
      const [sort = '', id] = source.split(':');
      return `${id === undefined ? words.name('source', sort) : words.name(sort, id)} ${signed(amount)}`;
    };
    return {
      ...words,
      player: (other: Seat) => (isAlly(other) ? t.ally(words.player(other)) : words.player(other)),
      /** An object with its owner. */
      side: (thing: Thing | undefined): string => {
        if (thing === undefined) return t.unseenFoe;
        const { owner } = thing;
        return owner === null
          ? words.object(thing)
          : t.owned(words.object(thing), words.player(owner), isAlly(owner));
      },
      troop: (troop: SeenArmy[number]) => `${words.name('creature', troop.creature)} × ${headcount(troop)}`,
      /** Such as "Gold −500". */
      change: (property: string, amount: number, faction?: string) =>
        `${words.name('property', property, faction)} ${signed(amount)}`,
      /** What goes into a number, if more than its base does: "Base 6", "Axe +3". */
      terms: ({ base, parts }: Explanation) => (parts.length === 0 ? [] : [t.base(base), ...parts.map(term)]),
      /** What an entry of the content does, with its plain numbers on one line. */
      about: (sort: string, id: string, options?: EntryOptions): string[] => {
        const lines = aboutEntry(chart, sort, id, options).filter(
          (line) => !(isField(line) && LEFT_OUT.includes(line.args.field)),
        );

        const creature = sort === 'creature' ? named(contentOf(chart).creatures, id) : undefined;
        const numbers = creature ? numbersOf(creature) : lines.filter(isNumber).map(words.say).join(' · ');
        return [numbers, ...lines.filter((line) => !isNumber(line)).map(words.say)].filter(Boolean);
      },
      aboutObject: (thing: Thing) => aboutObject(chart, thing).map(words.say),
    };
  }),
);

/** The library's words for one view, and the few ways in which this page puts them together. */
export type Words = ReturnType<ReturnType<typeof wordsOn>>;

export const wordsFor = ({ ruleset }: Rules, view: View): Words => wordsOn(ruleset.chart(view))(t.game);
