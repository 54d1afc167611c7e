import type { Json } from '../base/json';
import type { Checked, Result } from '../base/problem';
import type { Condition, Selector } from '../conditions';
import type { Position } from '../grid';
import type { Effect } from '../object/effect';
import type { Step } from '../table/act';
import type { Game, Seat } from '../table/board';
import type { Engine } from '../table/engine';
import type { Ruleset } from '../table/ruleset';
import type { Table, TableOptions } from '../table/table';
import type { TableAction } from '../table/table-action';
import type { Component } from './define/component';
import type { EffectType } from './define/effect';
import type { GameComponent } from './define/game-component';
import type { Kind } from './define/kind';
import type { PresetType } from './define/preset';
import type { ContentIn, PartsIn } from './packs/pack';
import type { Placed } from './scenario/scenario';
import type { WrittenEvent, WrittenObject, WrittenPlayer, WrittenScenario } from './scenario/written';
import type { Seen } from './view/object';
import type { MapQuery } from './view/query';

// Types alone. The released forms take any value, since input from a file or a network is checked as it runs. These
// are for what is written in code.

/**
 * A value as a scenario of some packs writes it: any key may be left out, and effects and objects are the packs' own.
 *
 * @category Strict types
 */
export type Written<P, A> = A extends string | number | boolean | null | undefined | Condition
  ? A
  : A extends ReadonlyArray<infer Item>
    ? ReadonlyArray<Written<P, Item>>
    : A extends Position
      ? WrittenObject['at']
      : A extends Placed
        ? WrittenObjectIn<P>
        : [A, Effect] extends [Effect, A]
          ? WrittenEffectIn<P>
          : [A, { readonly kind: string }] extends [{ readonly kind: string }, A]
            ? WrittenKindIn<P>
            : { readonly [Key in keyof A]?: Json extends A[Key] ? A[Key] : Written<P, A[Key]> };

/**
 * An effect as a scenario of some packs writes it.
 *
 * @category Strict types
 */
export type WrittenEffectIn<P, Part = PartsIn<P, 'effects'>> =
  Part extends EffectType<infer Type, infer Terms>
    ? { readonly type: Type } & { readonly [Key in keyof Terms]?: Written<P, Terms[Key]> }
    : Effect;

/**
 * The keys that some packs' components add to an object of a kind, or with `game` to the scenario.
 *
 * @category Strict types
 */
export type WrittenComponentsIn<P, KindName> = {
  readonly [
    Part in PartsIn<P, 'components'> as Part extends Component<infer Name, infer On>
      ? KindName extends On
        ? Name
        : never
      : Part extends GameComponent<infer Name>
        ? KindName extends 'game'
          ? Name
          : never
        : never
  ]?: Part extends Component<string, string, infer Props> | GameComponent<string, infer Props>
    ? Written<P, Props>
    : never;
};

/**
 * A kind or a preset of some packs with its own keys. A preset stands in for the kind of its name.
 *
 * @category Strict types
 */
export type WrittenKindIn<P, Part = PartsIn<P, 'kinds'> | PartsIn<P, 'presets'> | OneOf> = Part extends
  Kind<infer Name, infer Props> | PresetType<infer Name, infer Props>
  ? [Part, Name] extends [Kind, Extract<PartsIn<P, 'presets'>, PresetType>['name']]
    ? never
    : Name extends string
      ? { readonly kind: Name } & {
          readonly [Key in keyof Props]?: Written<P, Props[Key]>;
        } & WrittenComponentsIn<P, Name>
      : never
  : Pick<WrittenObject, 'kind'> & Readonly<Record<string, unknown>>;

/**
 * The preset `one-of`, which every ruleset has.
 *
 * @category Strict types
 */
export type OneOf = PresetType<'one-of', { readonly options: ReadonlyArray<{ readonly kind: string }> }>;

/**
 * An object as a scenario of some packs writes it.
 *
 * @category Strict types
 */
export type WrittenObjectIn<P> = Exclude<WrittenKindIn<P>, { readonly kind: 'player' }> &
  Pick<WrittenObject, 'at' | 'id' | 'owner' | 'tags' | 'footprint' | 'closed' | 'picture'>;

/**
 * A scenario for some rules, in which a misspelt kind, effect or key does not compile. Names of the content, kinds in
 * conditions and keys that are missing are left to the check that runs when a table is made. For rules that were not
 * composed of packs it is {@link WrittenScenario}.
 *
 * @example
 * ```ts
 * const valley: ScenarioOf<typeof heroes3> = { legend, levels, objects: [{ kind: 'windmill', at }] };
 * ```
 * @category Strict types
 */
export type ScenarioOf<Rules> = Rules extends { readonly packTypes?: infer P }
  ? unknown extends P
    ? WrittenScenario
    : Omit<WrittenScenario, 'players' | 'objects' | 'events' | 'content'> &
        WrittenComponentsIn<P, 'game'> & {
          readonly players?: ReadonlyArray<
            Pick<WrittenPlayer, 'name' | 'team' | 'human'> &
              Partial<Extract<WrittenKindIn<P>, { readonly kind: 'player' }>> & { readonly kind?: never }
          >;
          readonly objects?: ReadonlyArray<WrittenObjectIn<P>>;
          readonly events?: ReadonlyArray<
            Partial<Omit<WrittenEvent, 'gives'>> & { readonly gives?: ReadonlyArray<WrittenEffectIn<P>> }
          >;
          readonly content?: Written<P, ContentIn<P>>;
        }
  : WrittenScenario;

/**
 * The types of the game that some rules play.
 *
 * @category Strict types
 */
export type GameOf<Rules> = Rules extends Ruleset<infer G extends Game> ? G : never;

/**
 * An {@link Engine} that takes only its own rules' actions and scenarios. Any engine is one: only the types differ.
 *
 * @example
 * ```ts
 * const engine: StrictEngine<typeof heroes3> = createEngine(heroes3);
 * engine.act(table, 'red', { type: 'end-trun' }); // does not compile
 * ```
 * @category Strict types
 */
export interface StrictEngine<Rules, G extends Game = GameOf<Rules>> extends Omit<
  Engine<G>,
  'start' | 'open' | 'act' | 'tableAct'
> {
  /** Checks a scenario, seats everyone and starts play. */
  readonly start: (scenario: ScenarioOf<Rules>, options?: TableOptions) => Checked<Table<G>>;
  /** As `start`, but the seats are empty and the table waits. */
  readonly open: (scenario: ScenarioOf<Rules>, options?: TableOptions) => Checked<Table<G>>;
  /** Takes a seat's action, or refuses it. */
  readonly act: (table: Table<G>, seat: Seat, action: G['action']) => Result<Step<G>>;
  /** Takes a table action, or refuses it. */
  readonly tableAct: (table: Table<G>, action: TableAction) => Result<Step<G>>;
}

/**
 * A {@link MapQuery} whose `select` takes only its own rules' kinds. Any chart is one: only the types differ.
 *
 * @example
 * ```ts
 * const chart: StrictChart<typeof classic> = classic.chart(view.board);
 * chart.select({ kind: 'twon' }); // does not compile
 * ```
 * @category Strict types
 */
export type StrictChart<Rules> = Rules extends {
  /** Makes its charts. */
  readonly chart: (view: never) => MapQuery<infer S extends Seen>;
}
  ? Omit<MapQuery<S>, 'select'> & {
      /** The objects that are seen to fit a selector, sorted by id. */
      readonly select: {
        <Name extends S['kind'] = S['kind']>(
          selector: Omit<Selector, 'kind'> & { readonly kind?: Name | ReadonlyArray<Name> },
        ): ReadonlyArray<S & { readonly kind: Name }>;
        /** Nothing can call this form. It lets the chart be passed wherever a `MapQuery` is asked for. */
        (this: never, selector: Selector): ReadonlyArray<S>;
      };
    }
  : never;
