import { isLeft, type Problem } from '../base/problem';
import { decodeText } from '../formats/json/text';
import { ending, narrator } from './account';
import { readBytes } from './files';
import { engine, opening, resultOf, type Score, scored } from './match';
import type { Request } from './request';
import type { Line, Screen } from './screen';

const verdict = (verified: boolean, version: number): string =>
  verified
    ? 'The record is verified.'
    : `Not verified: the record is of version ${version} of the rules, and today's play it differently.`;

/** Plays a record again. Nothing is printed until it is known to be sound. */
export const replay = ({ file, json }: Request, screen: Screen): ReadonlyArray<Problem> => {
  const bytes = readBytes(file);
  const text = isLeft(bytes) ? bytes : decodeText(bytes.right);
  if (isLeft(text)) return text.left;

  const narrate = narrator();
  const account: Line[] = [];
  let score: Score | undefined;
  const played = engine.replay(text.right, (step) => {
    score = scored(score ?? opening(step.table), step);
    if (!json) account.push(...narrate(step));
  });
  if (isLeft(played)) return played.left;

  const { table, verified, version } = played.right;
  const result = resultOf(score ?? opening(table));
  if (json) screen.json({ ...result, verified });
  else screen.say([...account, ...ending(result), verdict(verified, version)]);
  return [];
};
