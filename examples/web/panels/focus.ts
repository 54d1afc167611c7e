import { byId } from './dom';

let opener: Element | null = null;

const openDialog = (): HTMLElement | null => document.querySelector('#dialog > *');

/** Redraws the page. A dialog takes the focus when it opens, and gives it back when it closes. */
export const keepingFocus = (redraw: () => void): void => {
  const [before, focused] = [openDialog(), document.activeElement];
  redraw();

  const dialog = openDialog();
  for (const behind of document.querySelectorAll<HTMLElement>('.covered')) behind.inert = dialog !== null;
  if (before === null) opener = focused;
  if (dialog) {
    if (dialog !== before || !focused?.isConnected) dialog.focus();
  } else if (before || !focused?.isConnected) {
    const isUsable = opener instanceof HTMLButtonElement && opener.isConnected;
    (isUsable && opener instanceof HTMLElement ? opener : byId('board', HTMLElement)).focus();
  }
};

/**
 * A press counts once. The second half of a double click, and a key that is held down, would otherwise act again, or
 * press whatever the first has put in its place.
 */
export const ignoreRepeats = (): void => {
  const stop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  const isOnButton = ({ target }: Event) => target instanceof Element && target.closest('button') !== null;
  addEventListener('click', (event) => event.detail > 1 && isOnButton(event) && stop(event), true);
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && stop(event), true);
};
