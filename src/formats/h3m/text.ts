import { either as E } from 'fp-ts';
import { type Checked, reject } from '../../base/problem';

/** Turns a file's bytes into texts, and notices those that are probably in another encoding. */
interface TextReader {
  readonly decode: (bytes: Uint8Array) => string;
  /** A hint, if any text so far has looked garbled. */
  readonly warnings: () => ReadonlyArray<string>;
}

const WESTERN = 'windows-1252';

/** What Cyrillic or Chinese, UTF-8 and Polish look like in Windows-1252. A rule of one character repeated is none. */
const NOT_WESTERN = /([¡-ÿ])(?!\1)[¡-ÿ]{2}|Ã[¡-¿]|[A-Za-z][¹³¿][a-z]/u;
const UNDECODABLE = /[\u0080-\u009f\ufffd]/u;

export const textReader = (encoding = WESTERN): Checked<TextReader> => {
  let decoder: InstanceType<typeof TextDecoder>;
  try {
    decoder = new TextDecoder(encoding);
  } catch {
    return reject('encoding', `unknown encoding ${JSON.stringify(encoding)}; try one such as "windows-1251"`);
  }

  let garbled = 0;
  return E.right({
    decode: (bytes) => {
      // Some versions of Node read Windows-1252 as Latin-1, and lose its quotes and dashes, unless they stream.
      const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
      if (UNDECODABLE.test(text) || (decoder.encoding === WESTERN && NOT_WESTERN.test(text))) garbled++;
      return text;
    },
    warnings: () =>
      garbled === 0
        ? []
        : [
            `Texts that look garbled in ${decoder.encoding}: try another --encoding, ` +
              `such as windows-1251, windows-1250 or gbk (${garbled})`,
          ],
  });
};
