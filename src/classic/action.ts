/**
 * The actions that the classic rules add to those of every adventure. Heroes, towns and the like are named by id.
 *
 * | `type` | Does |
 * | --- | --- |
 * | `build` | builds in a town, once a day |
 * | `recruit` | buys creatures `from` a town or a dwelling, for the town itself or a hero who is there |
 * | `upgrade` | upgrades a troop of a town, or of a hero in it |
 * | `hire` | hires a hero in a town's tavern |
 * | `station` | swaps the hero who visits a town with the one inside it |
 * | `transfer` | moves creatures between two armies that are together, or with `into` splits, merges or swaps troops |
 * | `dismiss` | sends a troop home |
 * | `hand-over` | gives an artifact to another hero |
 * | `wear` | puts on an artifact that the hero carries |
 *
 * @category Ruleset
 */
export type ClassicOrder =
  | { readonly type: 'build'; readonly town: string; readonly building: string }
  | {
      readonly type: 'recruit';
      readonly from: string;
      readonly to: string;
      readonly creature: string;
      readonly count: number;
    }
  | { readonly type: 'upgrade'; readonly object: string; readonly slot: number }
  | { readonly type: 'hire'; readonly town: string }
  | { readonly type: 'station'; readonly town: string }
  | {
      readonly type: 'transfer';
      readonly from: string;
      readonly to: string;
      readonly slot: number;
      readonly count: number;
      readonly into?: number;
    }
  | { readonly type: 'dismiss'; readonly object: string; readonly slot: number; readonly count?: number }
  | { readonly type: 'hand-over'; readonly from: string; readonly to: string; readonly artifact: string }
  | { readonly type: 'wear'; readonly hero: string; readonly artifact: string };
