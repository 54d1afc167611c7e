import { either as E } from 'fp-ts';
import { LIMITS } from '../../base/limits';
import { type Checked, reject } from '../../base/problem';
import { placeOf } from './text';

/** Where the string that opens at an offset closes. One that is left open ends with its line. */
const endOfString = (text: string, start: number): number => {
  let at = start + 1;
  for (; at < text.length && text[at] !== '"' && text[at] !== '\n'; at++) if (text[at] === '\\') at++;
  return at;
};

/** The last character of the comment that opens at an offset, or that offset if no comment does. */
const endOfComment = (text: string, start: number): number => {
  let at = start + 2;
  if (text[start + 1] === '/') while (at < text.length && text[at] !== '\n' && text[at] !== '\r') at++;
  else if (text[start + 1] === '*') at = text.indexOf('*/', at) + 1 || text.length;
  else return start;
  return at;
};

/**
 * Holds JSON text to the limits before a parser recurses into it or allocates for it, and counts its keys. It does
 * not judge syntax.
 */
export const survey = (text: string): Checked<number> => {
  const past = (at: number, what: string): Checked<never> => reject(placeOf(text, at), what);
  const outer: Array<{ items: number; objects: number }> = [];
  let open = { items: 1, objects: 0 };
  let containers = 0;
  let keys = 0;

  for (let at = 0; at < text.length; at++) {
    switch (text.charAt(at)) {
      case '"':
        at = endOfString(text, at);
        break;
      case '/':
        at = endOfComment(text, at);
        break;
      case ':':
        keys++;
        break;
      case ',':
        if (open.items++ > LIMITS.cells) return past(at, `too many items: the limit is ${LIMITS.cells}.`);
        break;
      case '{':
      case '[':
        if (text[at] === '{' && ++open.objects > LIMITS.objects)
          return past(at, `too many objects: the limit is ${LIMITS.objects}.`);
        if (++containers > LIMITS.cells)
          return past(at, `too many lists and objects in one file: the limit is ${LIMITS.cells}.`);
        if (outer.push(open) > LIMITS.nesting)
          return past(at, `nested too deep: the limit is ${LIMITS.nesting} levels.`);
        open = { items: 1, objects: 0 };
        break;
      case '}':
      case ']':
        open = outer.pop() ?? open;
    }
  }
  return E.right(keys);
};
