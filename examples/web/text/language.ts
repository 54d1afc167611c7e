import { named } from 'tilemarch';
import { de } from './de';
import { en, type Phrases } from './en';

const CATALOGUES = { en, de };
const KEY = 'tilemarch.language';

export const LANGUAGES = Object.keys(CATALOGUES);

export let language = 'en';

/** The page's own phrases in the current language. The game's are the library's, in `words.ts`. */
export let t: Phrases = en;

const use = (code: string): void => {
  [language, t] = [code, named(CATALOGUES, code) ?? en];
  document.documentElement.lang = code;
};

/** A browser that allows no storage only forgets the choice. */
const stored = <A>(access: (storage: Storage) => A): A | null => {
  try {
    return access(localStorage);
  } catch {
    return null;
  }
};

export const setLanguage = (code: string): void => {
  use(code);
  stored((storage) => storage.setItem(KEY, code));
};

/** Goes over to the language that was last chosen, or else to the browser's. */
export const restoreLanguage = (): void => {
  const wanted = [
    stored((storage) => storage.getItem(KEY)) ?? '',
    ...navigator.languages.map((tag) => tag.slice(0, 2)),
  ];
  use(wanted.find((code) => LANGUAGES.includes(code)) ?? 'en');
};
