import type { Message } from '../../base/message';
import type { Decoded, Fields } from '../../codec';
import type { Seat } from '../../table/board';
import type { World } from '../world/world';

/**
 * The rules of a question that a seat can be asked at any moment.
 *
 * @category Prompts
 */
export interface PromptRules<Data> {
  /** What is asked, if the options do not speak for themselves. */
  title?(world: World, data: Data, seat: Seat): Message;
  /** What the seat may pick, as things stand when the prompt's turn comes. With none, the prompt is dropped. */
  options(world: World, data: Data, seat: Seat): ReadonlyArray<Message>;
  /** Does what was picked. It is given the option's index, and may queue further prompts. */
  resolve(world: World, data: Data, option: number, seat: Seat): World;
}

/**
 * A question that a seat can be asked. Make one with {@link definePrompt}.
 *
 * @category Prompts
 */
export interface Prompt<Data = unknown> extends PromptRules<Data> {
  /** What saves and views call it. */
  readonly name: string;
  /** A codec for each key of the data that waits with it. */
  readonly fields: Fields;
}

/**
 * Defines a prompt. It is answered with `choose`, so any front end can answer it.
 *
 * @example
 * ```ts
 * const reward = definePrompt({
 *   name: 'reward',
 *   fields: { amount: codec.amount },
 *   options: (_world, { amount }) => ['wood', 'ore'].map((resource) => message('take', `Take ${resource}`, { resource, amount })),
 *   resolve: (world, { amount }, option, seat) => earn(world, seat, option === 0 ? { wood: amount } : { ore: amount }),
 * });
 * ```
 * @category Prompts
 */
export const definePrompt = <F extends Fields>(
  prompt: { readonly name: string; readonly fields: F } & PromptRules<Decoded<F>>,
): Prompt<Decoded<F>> => prompt;

/**
 * Queues a prompt for any seat, whoever's turn it is. Prompts are answered in order, after a battle that is under
 * way and before anything else goes on.
 *
 * @category Prompts
 */
export const enqueue = <Data>(
  world: World,
  seat: Seat | null,
  prompt: Prompt<Data>,
  data: NoInfer<Data>,
): World =>
  seat === null ? world : { ...world, prompts: [...world.prompts, { seat, name: prompt.name, data }] };
