import duel from 'tilemarch/scenarios/duel.json';
import isle from 'tilemarch/scenarios/isle.json';
import { t } from '../text/language';

/** Two of the package's scenarios as a campaign. The victor of the first leads the second. */
export const shortCampaign = () => ({
  name: t.shortCampaign,
  description: t.shortCampaignAbout,
  scenarios: [
    { id: 'duel', scenario: duel },
    {
      id: 'isle',
      after: ['duel'],
      scenario: isle,
      slots: [{ id: 'isaude' }],
      keep: { army: false },
      choices: [
        { label: t.bonusGold, gives: [{ type: 'resources', amounts: { gold: 3000 } }] },
        { label: t.bonusTroops, gives: [{ type: 'creatures', creature: 'war-hawk', count: 6 }] },
      ],
    },
  ],
});
