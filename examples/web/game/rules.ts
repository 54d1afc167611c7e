import { type Bot, createEngine, type Engine, type Notice, type Table } from 'tilemarch';
import type { BattleRules } from 'tilemarch/battle';
import { classic, classicBot, classicPack, type Content } from 'tilemarch/classic';
import { heroes3, heroes3Bot, type Heroes3Pack } from 'tilemarch/heroes3';
import {
  type ActionIn,
  type Adventure,
  type AdventureGame,
  compose,
  type EventIn,
  type MapQuery,
  type SeenIn,
} from 'tilemarch/map';
import { guild } from '../../addon/guild';
import { sorcery } from '../../addon/sorcery';

/** An object as it is seen. The page is typed for `heroes3`, which has all that `classic` has. */
export type Thing = SeenIn<Heroes3Pack>;

/** An object of one kind. */
export type Of<Kind extends Thing['kind']> = Extract<Thing, { kind: Kind }>;

/** An order that this page knows of, or any other pack's. */
type Order = ActionIn<Heroes3Pack> | { readonly type: string };

type Ruleset = Adventure<Content, Thing, Order, EventIn<Heroes3Pack>>;

export type Game = AdventureGame<Content, Thing, Order, EventIn<Heroes3Pack>>;
export type GameTable = Table<Game>;
export type View = Game['view'];
export type Chart = MapQuery<Thing>;
export type Action = Game['action'];
export type News = Notice<Game>;

export interface Rules {
  readonly ruleset: Ruleset;
  readonly engine: Engine<Game>;
  readonly battle: BattleRules;
  readonly bot: () => Bot<Game>;
}

const rulesOf = (adventure: { readonly name: string }, bot: () => unknown): Rules => {
  // One page plays rulesets of different types.
  const typed = { ruleset: adventure, bot } as Pick<Rules, 'ruleset' | 'bot'>;
  return { ...typed, engine: createEngine(typed.ruleset), battle: typed.ruleset.rules.war.battle };
};

const CLASSIC = rulesOf(classic, classicBot);

const addon = compose({ name: 'addon', packs: [classicPack, sorcery, guild] });

/** To play your own packs, add what `compose` makes of them. No other file of the page knows of `addon`. */
export const RULES: ReadonlyArray<Rules> = [
  rulesOf(heroes3, heroes3Bot),
  CLASSIC,
  rulesOf(addon, () => classicBot('normal', addon)),
];

/** The rules of a name, or else the classic ones, which will say that they are not what a file asks for. */
export const rulesNamed = (name: unknown): Rules =>
  RULES.find(({ ruleset }) => ruleset.name === name) ?? CLASSIC;

/** Whether some rules have a component. Another pack's may have the same name, and other props. */
export const hasComponent = ({ ruleset }: Rules, component: object): boolean =>
  ruleset.rules.components?.some((own) => own === component) ?? false;

/** The keys of any value, to read those that its type does not know of. */
export const fieldsOf = (value: unknown): Readonly<Record<string, unknown>> =>
  typeof value === 'object' ? { ...value } : {};
