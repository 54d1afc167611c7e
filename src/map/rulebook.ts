import type { ByName } from '../base/json';
import { battleBoard, type BattleGame } from '../battle';
import type { EffectRule } from '../object/effect';
import { PLAYER } from '../object/player';
import { type Handlers, indexHandlers } from '../rules/hook';
import type { StatusRule } from '../rules/status';
import type { Board } from '../table/board';
import type { Component } from './define/component';
import type { EventType } from './define/event';
import type { GameComponent } from './define/game-component';
import type { Kind } from './define/kind';
import type { Order } from './define/order';
import { oneOf, type Preset } from './define/preset';
import type { Prompt } from './define/prompt';
import type { Source, Stat } from './define/source';
import type { AdventureRules, Extensions } from './rules';
import type { Surroundings } from './view/surroundings';
import type { World } from './world/world';

/** A ruleset's parts, by name. */
export interface Rulebook extends Omit<
  AdventureRules,
  'kinds' | 'presets' | 'effects' | 'orders' | keyof Extensions
> {
  readonly kinds: ReadonlyMap<string, Kind>;
  readonly presets: ReadonlyMap<string, Preset>;
  readonly effects: ReadonlyMap<string, EffectRule<World, unknown>>;
  readonly orders: ReadonlyMap<string, Order>;
  readonly battles: Board<BattleGame>;
  /** By kind, in the order of their packs. */
  readonly components: ReadonlyMap<string, ReadonlyArray<Component>>;
  readonly gameComponents: ReadonlyArray<GameComponent>;
  readonly stats: ByName<Stat>;
  readonly facets: ReadonlyArray<string>;
  /** By kind. */
  readonly sources: ReadonlyMap<string, ReadonlyArray<Source>>;
  /** The kinds that have a source which reaches the player. */
  readonly sharingKinds: ReadonlyArray<string>;
  /** Every source is steady. */
  readonly isSteady: boolean;
  readonly statuses: ByName<StatusRule>;
  readonly hooks: Handlers;
  readonly triggers: Handlers;
  readonly events: ReadonlyArray<EventType>;
  readonly prompts: ReadonlyMap<string, Prompt>;
}

/** The rules of a world, or of a seat's surroundings. */
// eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Only a rulebook is ever put there.
export const rulesOf = (holder: { readonly rules: object }): Rulebook => holder.rules as Rulebook;

/** An object's kind. State only ever names kinds that its ruleset has, so a miss is a fault of the rules. */
export const kindOf = (rules: Rulebook, { kind }: { readonly kind: string }): Kind => {
  const found = rules.kinds.get(kind);
  if (found === undefined) throw new Error(`The ruleset "${rules.name}" has no kind "${kind}".`);
  return found;
};

/**
 * The names of the packs that a game's rules were composed of.
 *
 * @category Packs
 */
export const packsOf = (holder: World | Surroundings): ReadonlyArray<string> =>
  rulesOf(holder).packs?.map(({ name }) => name) ?? [];

const byKind = <Part extends { readonly on: ReadonlyArray<string> }>(
  parts: ReadonlyArray<Part>,
): ReadonlyMap<string, ReadonlyArray<Part>> =>
  new Map(parts.flatMap(({ on }) => on).map((kind) => [kind, parts.filter(({ on }) => on.includes(kind))]));

/** Indexes a ruleset. */
export const rulebookOf = (rules: AdventureRules): Rulebook => {
  const { components = [], sources = [], stats = {}, facets = [], statuses = {}, events = [] } = rules;
  const book = {
    ...rules,
    kinds: new Map(rules.kinds.map((kind) => [kind.name, kind])),
    presets: new Map([oneOf, ...(rules.presets ?? [])].map((preset) => [preset.name, preset])),
    effects: new Map(rules.effects?.map((effect) => [effect.type, effect])),
    orders: new Map(rules.orders?.map((order) => [order.type, order])),
    battles: battleBoard(rules.war.battle),
    components: byKind(components.filter((component) => component.on !== 'game')),
    gameComponents: components.filter((component) => component.on === 'game'),
    stats,
    facets,
    sources: byKind(sources),
    sharingKinds: [...byKind(sources.filter(({ reachesPlayer }) => reachesPlayer)).keys()],
    isSteady: sources.every(({ steady }) => steady),
    statuses,
    hooks: indexHandlers(rules.hooks ?? []),
    triggers: indexHandlers(rules.triggers ?? []),
    events,
    prompts: new Map(rules.prompts?.map((prompt) => [prompt.name, prompt])),
  };
  kindOf(book, { kind: PLAYER });
  return book;
};
