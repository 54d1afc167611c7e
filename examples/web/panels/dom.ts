import type { Refusal } from 'tilemarch';

/** A string becomes a text node, so no name from a map is ever read as markup. */
export type Child = Node | string | false | null | undefined;

type Tags = HTMLElementTagNameMap;

export const fill = (parent: Element, ...children: Child[]): void =>
  parent.replaceChildren(...children.filter((child) => typeof child === 'string' || child instanceof Node));

/** Makes an element. */
export const h = <Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Omit<Tags[Tag], 'innerHTML' | 'outerHTML'>>,
  ...children: Child[]
): Tags[Tag] => {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
};

export const div = (className: string, ...children: Child[]): HTMLElement =>
  h('div', { className }, ...children);

export const section = (heading: string, ...children: Child[]): HTMLElement =>
  h('section', { ariaLabel: heading }, h('h3', {}, heading), ...children);

/** A button that a refusal greys out and explains. */
export const button = (text: string, onclick: () => void, refusal: Refusal | null = null): HTMLElement =>
  h('button', { onclick, disabled: refusal !== null, title: refusal?.message ?? '' }, text);

export const dialog = (heading: string, ...children: Child[]): HTMLElement =>
  h(
    'section',
    { className: 'dialog', role: 'dialog', ariaLabel: heading },
    h('h2', {}, heading),
    ...children,
  );

export const meter = (ariaLabel: string, value: number, max: number): HTMLElement =>
  h('progress', { ariaLabel, max: Math.max(1, max), value });

/** One of the page's own elements. */
export const byId = <E extends HTMLElement>(id: string, type: new () => E): E => {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no #${id}.`);
};
