import { type ByName, type Memory, playBots } from 'tilemarch';
import type { Answer, Question } from './bots';
import { rulesNamed } from './rules';

const answer = (message: Answer) => postMessage(message);
let memories: ByName<Memory> = {};

// The engine is deterministic, so the worker plays ahead on its copy of the table and sends back only the actions.
addEventListener('message', ({ data: { rules, table, seats } }: MessageEvent<Question>) => {
  const { engine, bot } = rulesNamed(rules);
  const bots = Object.fromEntries(seats.map((seat) => [seat, bot()]));
  for (const step of playBots(engine, table, bots, memories)) {
    memories = step.memories;
    answer({ seat: step.seat, action: step.action });
  }
  answer('done');
});
