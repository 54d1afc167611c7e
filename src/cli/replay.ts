import { opening, resultOf, type Score, scored } from '../analysis/match';
import { isLeft } from '../base/problem';
import { decodeText } from '../formats/json/text';
import { createEngine } from '../table/engine';
import { readDocument } from '../table/save/document';
import { ending, narrator } from './account';
import type { Command } from './command';
import { readBytes } from './files';
import { builtIn } from './rules';
import type { Line } from './screen';

const verdict = (verified: boolean, version: number): string =>
  verified
    ? 'The record is verified.'
    : `Not verified: the record is of version ${version} of the rules, and today's play it differently.`;

/** Plays a record again. Nothing is printed until it is known to be sound. */
export const replay: Command = ({ file, json }, screen, chosen) => {
  const bytes = readBytes(file);
  const text = isLeft(bytes) ? bytes : decodeText(bytes.right);
  if (isLeft(text)) return text.left;

  const document = readDocument(text.right);
  const { ruleset } = chosen ?? builtIn(isLeft(document) || document.right.ruleset);
  const engine = createEngine(ruleset);
  const narrate = narrator(ruleset);
  const account: Line[] = [];
  let score: Score | undefined;
  const played = engine.replay(text.right, (step) => {
    score = scored(score ?? opening(step.table), step);
    if (!json) account.push(...narrate(step));
    screen.stopIfUnread();
  });
  if (isLeft(played)) return played.left;

  const { table, verified, version } = played.right;
  const result = resultOf(engine, score ?? opening(table));
  if (json) screen.json({ ...result, verified });
  else screen.say([...account, ...ending(result), verdict(verified, version)]);
  return [];
};
