import { addResources, dailyIncome, incomeHook, times, wealthOf } from 'tilemarch/classic';
import { heroes3Packs } from 'tilemarch/heroes3';
import { compose, definePack } from 'tilemarch/map';
import { expect, test } from 'vitest';
import { sketch } from '../map/sketch';

const tolls = definePack({
  name: 'tolls',
  version: 1,
  content: {
    artifacts: {
      'gem-bag': { slot: 'misc', modifiers: [{ stat: 'income', add: 3, when: { resource: 'gems' } }] },
    },
  },
  hooks: [
    incomeHook.handle((income, { holder }) =>
      holder.kind === 'mine' ? addResources(income, { gold: 7 }) : income,
    ),
  ],
});

test("tomorrow's income is what is paid, with skills, artifacts, buildings and a user's pack", () => {
  const game = sketch('H . R . M . B', {
    rules: compose({ name: 'tolls', packs: [...heroes3Packs, tolls] }),
    fog: true,
    cast: {
      H: {
        kind: 'town',
        owner: 'red',
        faction: 'tower',
        buildings: ['village-hall', 'town-hall', 'marketplace', 'silo'],
      },
      R: {
        kind: 'hero',
        owner: 'red',
        artifacts: ['endless-sack-of-gold', 'gem-bag'],
        career: { identity: 'orrin', secondary: { estates: 'expert' } },
      },
      M: { kind: 'mine', owner: 'red', resource: 'ore' },
      B: { kind: 'town', owner: 'blue' },
    },
  });
  for (let day = 2; day <= 9; day++) {
    const [forecast, before] = [dailyIncome(game.chart()), wealthOf(game.chart())];
    game.until(day);
    expect(forecast).toEqual({ gold: 1000 + 1000 + 500 + 7, gems: 1 + 3, ore: 2 });
    expect(addResources(wealthOf(game.chart()), times(before, -1))).toMatchObject(forecast);
  }
});
