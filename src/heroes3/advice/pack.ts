import { named } from '../..';
import { definePack, type Pack } from '../../map';
import { artifactTable } from '../content';
import { grail } from '../sites';
import { merchants } from '../towns';
import { optionWorth } from './options';
import { ORDERS } from './orders';
import { guess, visit } from './visits';

const ARTIFACT = 2000;
/** What each level of a mage guild is worth. */
const GUILDS = [3000, 2000, 2000, 1500, 1500];
const RANK_WORTH = { basic: 1000, advanced: 2000, expert: 3000 };

/**
 * The pack `heroes3-advice`: what bots and the planner should know of the other packs. It has no rule.
 *
 * @category Packs
 */
export const advicePack: Pack = definePack({
  name: 'heroes3-advice',
  version: 1,
  requires: ['heroes3-heroes', 'heroes3-sites', 'heroes3-trade'],
  advice: [
    {
      worth: {
        artifacts: (name, chart) =>
          ARTIFACT * (1 + (named(artifactTable.of(chart), name)?.parts?.length ?? 0)),
        ...Object.fromEntries(GUILDS.map((worth, below) => [`buildings.mage-guild-${below + 1}`, worth])),
        // What a hero has, as its components name it, and then what effects give.
        'spellbook.mana': 30,
        'spellbook.spells': 600,
        'career.secondary': (name) => named(RANK_WORTH, name.slice(name.lastIndexOf('.') + 1)) ?? 0,
        mana: 30,
        spells: 600,
        secondary: 1000,
        puzzle: 300,
        reveal: (_, { view }) => (view.fog ? 4000 : 0),
      },
      orders: ORDERS,
      visit,
      guess,
      guessGame: ({ view }) => ({ merchants: merchants.seen(view) && { patrons: [view.seat] } }),
      option: optionWorth,
      places: (chart) =>
        [grail.seen(chart.view)?.at ?? []]
          .flat()
          .filter((at) => !chart.objectsAt(at).some(({ kind }) => kind === 'hole')),
    },
  ],
});
