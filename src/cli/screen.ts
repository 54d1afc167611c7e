import { styleText } from 'node:util';
import type { Io } from './io';
import { layOut } from './layout';

/** A colour or a weight. */
export type Style = Parameters<typeof styleText>[0];

/** Text with a style, for terminals that show one. */
export interface Span {
  readonly text: string;
  readonly style: Style;
}

/** One line of output. */
export type Line = string | ReadonlyArray<string | Span>;

/** All that the commands print goes through here, so that no text from a file can command the terminal. */
export interface Screen {
  /** Prints for a person. */
  readonly say: (lines: ReadonlyArray<Line>) => void;
  /** Prints for a program. */
  readonly json: (value: unknown) => void;
  /** Prints on standard error. */
  readonly complain: (lines: ReadonlyArray<string>) => void;
  /** Ends the command if its output is known to be closed. Long work that prints nothing calls it now and then. */
  readonly stopIfUnread: () => void;
  /** Shows a line on a terminal until the next one replaces it. */
  readonly progress: (text: string) => void;
}

const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const CLEAR_LINE = '\r\u001b[K';

/** Control characters become `\uXXXX`. Within a JSON string, that still reads as the same text. */
const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

const render = (lines: ReadonlyArray<Line>, colour: boolean): string => {
  const paint = (part: string | Span): string => {
    if (typeof part === 'string') return printable(part);
    return colour ? styleText(part.style, printable(part.text), { validateStream: false }) : paint(part.text);
  };
  return lines.map((line) => `${[line].flat().map(paint).join('').trimEnd()}\n`).join('');
};

/** The screen of a process. */
export const screenOf = ({ out, err, colour, live }: Io): Screen => ({
  say: (lines) => {
    if (lines.length > 0) out(render(lines, colour));
  },
  json: (value) => {
    out(render(layOut(value), false));
  },
  complain: (lines) => {
    if (lines.length > 0) err(render(lines, false));
  },
  stopIfUnread: () => {
    out('');
  },
  progress: (text) => {
    if (live) err(CLEAR_LINE + printable(text));
  },
});
