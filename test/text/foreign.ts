import { english } from '../../src/text';

const hidden = (phrase) =>
  typeof phrase === 'string'
    ? phrase.replace(/\{[^}]*\}|[a-z]+/gi, (part) => (part.startsWith('{') ? part : '§'))
    : Object.fromEntries(Object.entries(phrase).map(([form, it]) => [form, form === 'by' ? it : hidden(it)]));

const everyName = new Proxy({}, { getOwnPropertyDescriptor: () => ({ configurable: true }), get: () => '§' });

/**
 * A language with a phrase for every key, a name for everything and no Latin letter, so that any English which gets
 * past it shows. Of the texts that a map maker might have written, it knows only those given.
 */
export const foreign = (texts = []) => ({
  locale: 'ru',
  phrases: Object.fromEntries(Object.entries(english.phrases).map(([key, phrase]) => [key, hidden(phrase)])),
  names: new Proxy(english.names, {
    getOwnPropertyDescriptor: (names, sort) =>
      Object.getOwnPropertyDescriptor(names, sort) ??
      (/^(slot|spell-\w+|tier|can|service)$/.test(sort) ? { configurable: true } : undefined),
    get: (_, sort) => (sort === 'text' ? Object.fromEntries(texts.map((text) => [text, '§'])) : everyName),
  }),
});
