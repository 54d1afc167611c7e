import { asMessage } from '../../base/message';
import { getObject } from '../../conditions';
import type { Prompt } from '../define/prompt';
import { kindOf, rulesOf } from '../rulebook';
import type { Question } from '../view/view';
import { type AdventureState, objectIn, type QueuedPrompt, type World } from '../world/world';

/** A queued prompt's rules. A miss is a fault of the pack that queued it. */
const promptOf = (world: World, { name }: QueuedPrompt): Prompt => {
  const prompt = rulesOf(world).prompts.get(name);
  if (prompt === undefined) throw new Error(`No pack of these rules lists the prompt "${name}".`);
  return prompt;
};

/** The prompt that must be answered now. A battle that is under way comes first. */
export const currentPrompt = ({ pending, prompts }: AdventureState): QueuedPrompt | undefined =>
  pending?.type === 'battle' ? undefined : prompts[0];

/** What the seat that is to act must choose from, if anything. */
export const questionIn = (world: World): Question | undefined => {
  const queued = currentPrompt(world);
  if (queued) {
    const { name, data, seat } = queued;
    const prompt = promptOf(world, queued);
    const title = prompt.title?.(world, data, seat);
    return { name, ...(title && { title }), options: prompt.options(world, data, seat) };
  }

  const { pending } = world;
  const host =
    pending?.type === 'choice' ? getObject(world.objects, pending.march.continuation.host) : undefined;
  if (pending?.type !== 'choice' || host === undefined) return undefined;

  const worded = kindOf(rulesOf(world), host).options?.(host.props);
  return {
    name: host.kind,
    options: pending.options.map(
      (option, at) => (typeof option === 'string' ? worded?.[at] : undefined) ?? asMessage(option),
    ),
  };
};

/** Answers the current prompt. */
export const resolvePrompt = (world: World, queued: QueuedPrompt, option: number): World =>
  promptOf(world, queued).resolve(
    { ...world, prompts: world.prompts.slice(1) },
    queued.data,
    option,
    queued.seat,
  );

/** Drops prompts from the head of the queue for as long as they have no option, or nobody to answer them. */
export const dropEmptyPrompts = (start: World): World => {
  let world = start;
  for (let queued = currentPrompt(world); queued; queued = currentPrompt(world)) {
    if (objectIn(world, queued.seat) && questionIn(world)?.options.length) break;
    world = { ...world, prompts: world.prompts.slice(1) };
  }
  return world;
};
