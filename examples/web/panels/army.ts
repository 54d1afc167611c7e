import type { SeenArmy } from 'tilemarch/map';
import { creatureArt } from '../art/bestiary';
import { icon } from '../art/shapes';
import type { Session } from '../game/session';
import { t } from '../text/language';
import { headcount } from '../text/numbers';
import { div, h } from './dom';

interface Choosing {
  readonly picked?: number;
  readonly onPick: (slot: number) => void;
}

/** An army's slots, the empty ones too. */
export const slots = (
  { view: { content }, words }: Session,
  army: SeenArmy,
  { picked, onPick }: Choosing,
): HTMLElement =>
  div(
    'slots',
    ...Array.from({ length: content.settings.armySlots }, (_, slot) => {
      const troop = army[slot];
      const title = troop ? words.troop(troop) : t.emptySlot;
      return h(
        'button',
        {
          className: 'slot',
          title,
          ariaLabel: title,
          ariaPressed: `${slot === picked}`,
          onclick: () => onPick(slot),
        },
        troop && icon(creatureArt(content, troop.creature), 60),
        troop && h('span', {}, headcount(troop)),
      );
    }),
  );
