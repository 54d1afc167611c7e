import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { either as E } from 'fp-ts';
import { LIMITS } from '../../base/limits';
import { type Checked, type Problem, reject } from '../../base/problem';
import { placeOf } from '../json/text';
import { MOST_LAYERS } from './document';

/** The parser keeps some 300 bytes for each. Only the retired format with an element for every tile comes near. */
const MOST_ELEMENTS = 1_100_000;

/** How the stretches that hold no elements open and close. */
const ASIDES = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
  ['<!', '>'],
] as const;

/** Where the tag that opens at an offset closes. An attribute may hold a `>`. */
const endOfTag = (text: string, start: number): number => {
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '>') return at;
    if (character === '"' || character === "'") at = text.indexOf(character, at + 1);
    if (at < 0) break;
  }
  return text.length;
};

/** Holds XML to the limits before the parser recurses into it or allocates for it. */
const pastLimit = (text: string): Problem | undefined => {
  const past = (at: number, message: string): Problem => ({ path: placeOf(text, at), message });
  let depth = 0;
  let elements = 0;
  let objects = 0;
  let layers = 0;

  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    const next = text[at + 1];
    if (next === '/') {
      depth--;
    } else if (next === '!' || next === '?') {
      const [open, close] = ASIDES.find(([opening]) => text.startsWith(opening, at)) ?? ASIDES[3];
      at = text.indexOf(close, at + open.length);
      if (at < 0) break;
    } else {
      if (depth >= LIMITS.nesting) return past(at, `nested too deep: the limit is ${LIMITS.nesting} levels.`);
      if (text.startsWith('<object', at) && text[at + 7] !== 'g' && ++objects > LIMITS.objects)
        return past(at, `too many objects: the limit is ${LIMITS.objects}.`);
      if (text.startsWith('<layer', at) && ++layers > MOST_LAYERS)
        return past(at, `too many layers: the limit is ${MOST_LAYERS}.`);
      if (++elements > MOST_ELEMENTS)
        return past(at, `too many XML elements: the limit is ${MOST_ELEMENTS}. Save the layers as CSV.`);
      const start = at;
      at = endOfTag(text, start);
      if (at === text.length) return past(start, 'the XML is malformed or cut short. This tag never closes.');
      if (text[at - 1] !== '/') depth++;
    }
  }
  return undefined;
};

/** Names the character at which the parser stopped, if an editor would show a plain space or nothing there. */
const invisibleAt = (text: string, { line, column }: XmlError): string => {
  const row = text.split('\n', line).at(-1) ?? '';
  const [character = ' '] = Array.from(row.slice(0, 2 * column)).slice(column - 1);
  if (!/(?![ \t\r])[\p{Z}\p{C}]/u.test(character)) return '';

  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
  return ` There is an invisible character here, U+${code}.`;
};

/** The root element of XML text. */
export const parseRoot = (text: string): Checked<XmlElement> => {
  const problem = pastLimit(text);
  if (problem !== undefined) return E.left([problem]);

  try {
    const { root } = parseXml(text);
    return root === null ? reject('', 'the file has no XML element.') : E.right(root);
  } catch (error) {
    if (!(error instanceof XmlError)) return reject('', 'the XML is malformed.');

    // The parser's message goes on to quote the line, control characters and all.
    const [reason = ''] = error.message.slice(0, 100).split(/ \(line |\p{C}/u);
    const isCutShort = !text.trimEnd().endsWith('>') || reason.startsWith('Missing end tag');
    return reject(
      `line ${error.line}, column ${error.column}`,
      `the XML is malformed${isCutShort ? ' or cut short' : ''}. ${reason}.${invisibleAt(text, error)}`,
    );
  }
};
