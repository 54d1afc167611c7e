import { type Art, icon } from '../art/shapes';
import { t } from '../text/language';
import { patch } from './patch';

/** A string becomes a text node, so no name from a map is ever read as markup. */
export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

const nodesOf = (children: ReadonlyArray<Child>): Node[] =>
  children.flatMap((child) => (typeof child === 'string' ? new Text(child) : child || []));

/** Makes an element. */
export const h = <Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Omit<Tags[Tag], 'innerHTML' | 'outerHTML'>>,
  ...children: Child[]
): Tags[Tag] => {
  const element = document.createElement(tag);
  element.append(...nodesOf(children));
  return Object.assign(element, properties);
};

/** One of the page's own elements. */
export const byId = <E extends HTMLElement>(id: string, type: new () => E): E => {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no #${id}.`);
};

/** Fills one of the page's own elements. */
export const show = (id: string, ...children: Child[]): void =>
  patch(byId(id, HTMLElement), nodesOf(children));

/** Says something for a few seconds. With `null` it stops. */
export const toast = (message: string | null): void =>
  byId('toast', HTMLElement).replaceChildren(...nodesOf([message && h('p', {}, message)]));

export const div = (className: string, ...children: Child[]): HTMLElement =>
  h('div', { className }, ...children);

export const section = (heading: string, ...children: Child[]): HTMLElement =>
  h('section', { ariaLabel: heading }, h('h3', {}, heading), ...children);

/** A few words with a picture. */
export const chip = (art: Art | null, text: string): HTMLElement =>
  h('span', { className: 'chip' }, art && icon(art, 56, 6), text);

/** Small print, a line each. */
export const notes = (lines: ReadonlyArray<string>): HTMLElement[] =>
  lines.map((line) => h('small', {}, line));

/** With a reason why not, a button is grey. It can still be reached and pressed, and then says the reason. */
export const button = (
  text: Child | Child[],
  onclick: () => void,
  whyNot: string | null = null,
  className = '',
): HTMLElement =>
  h(
    'button',
    whyNot === null
      ? { className, onclick }
      : { className, ariaDisabled: 'true', title: whyNot, onclick: () => toast(whyNot) },
    ...[text].flat(),
  );

/** `close` is for its Close button and for Escape. Without it, the dialog must be answered. */
export const dialog = (heading: string, close: (() => void) | null, ...children: Child[]): HTMLElement => {
  const element = h(
    'section',
    { className: 'dialog', role: 'dialog', ariaLabel: heading, tabIndex: -1 },
    div('heading', h('h2', {}, heading), close && button(t.close, close, null, 'close')),
    ...children,
  );
  element.dataset.key = heading;
  return element;
};

export const paragraphs = (lines: ReadonlyArray<string | undefined>): Child[] =>
  lines.map((line) => !!line && h('p', {}, line));

export const meter = (ariaLabel: string, value: number, max: number): HTMLElement =>
  h('progress', { ariaLabel, max: Math.max(1, max), value });

export const select = (
  label: string,
  options: ReadonlyArray<readonly [value: string, text: string]>,
  value: string,
  onPick: (value: string) => void,
): HTMLElement =>
  h(
    'select',
    {
      ariaLabel: label,
      value,
      onchange: ({ target }) => target instanceof HTMLSelectElement && onPick(target.value),
    },
    ...options.map(([value, text]) => h('option', { value }, text)),
  );

export const labelled = (label: string, control: Child): HTMLElement =>
  h('label', {}, h('small', {}, label), control);
