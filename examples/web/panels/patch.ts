const HANDLERS = ['onclick', 'oninput', 'onchange'] as const;

/** A canvas's picture is no attribute, and another dialog should start from its top. */
const isAlike = (old: Node, fresh: Node): boolean =>
  old.nodeName === fresh.nodeName &&
  old.nodeName !== 'CANVAS' &&
  !(old instanceof HTMLElement && fresh instanceof HTMLElement && old.dataset.key !== fresh.dataset.key);

const update = (old: Node, fresh: Node): void => {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }

  // A list's value is lost once its options have been moved.
  const value = 'value' in fresh ? fresh.value : undefined;
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old instanceof HTMLElement && fresh instanceof HTMLElement)
    for (const handler of HANDLERS) Object.assign(old, { [handler]: fresh[handler] });
  patch(old, [...fresh.childNodes]);
  if ('value' in old && old.value !== value) old.value = value;
};

/**
 * Makes an element's children like some fresh ones, and keeps those that it can. So a panel is simply built again
 * after each change, and keeps its focus, its scroll and a press that is under way. A framework would do this for you.
 */
export const patch = (parent: Element, children: ReadonlyArray<Node>): void => {
  for (const [index, fresh] of children.entries()) {
    const old = parent.childNodes[index];
    if (old === undefined) parent.append(fresh);
    else if (isAlike(old, fresh)) update(old, fresh);
    else old.replaceWith(fresh);
  }
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
};
