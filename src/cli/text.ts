import { figure } from '../analysis/words';

const WIDTH = 78;

/** The first lines, and then how many were left out. */
export const abridged = (lines: ReadonlyArray<string>, most: number): ReadonlyArray<string> =>
  lines.length > most ? [...lines.slice(0, most), `... and ${figure(lines.length - most)} more.`] : lines;

/** Pieces of text, as many to a line as fit. */
export const flowed = (pieces: ReadonlyArray<string>, gap: string): ReadonlyArray<string> => {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last === undefined || last.length + gap.length + piece.length > WIDTH) lines.push(piece);
    else lines[lines.length - 1] = last + gap + piece;
  }
  return lines;
};

/** Prose, broken into lines between its words. */
export const wrapped = (text: string): ReadonlyArray<string> => flowed(text.match(/[^ \t\r\n]+/g) ?? [], ' ');
