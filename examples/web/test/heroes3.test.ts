import { stackOf } from 'tilemarch/battle';
import { fortifications } from 'tilemarch/heroes3';
import { expect } from 'vitest';
import { placeOfPart } from '../battle/siege';
import { ada, army, at, glade, keep, monster } from './maps';
import { EVERY_SCREEN, useBrowser } from './screens';

const on = useBrowser();

const mage = (more: object) =>
  ada(
    { angel: 20 },
    { identity: 'orrin', artifacts: ['spell-book'], skills: { power: 5, knowledge: 9 }, ...more },
  );

const castle = keep({
  faction: 'castle',
  buildings: ['fort', 'tavern', 'marketplace', 'mage-guild-1', 'dwelling-1'],
  spells: ['haste'],
});

on(['desktop', 'upright'], 'a guild, a market, a level-up and a spell on the map', async (player) => {
  const hero = mage({ experience: 0, spells: ['dimension-door'] });
  await player.enter(
    glade([castle, hero, monster('ogre', 30, { mood: 'savage', neverFlees: true })], { rules: 'heroes3' }),
  );
  await player.march(5, 3);
  await player.press('Auto-fight');
  expect(await player.dialog('The battle is over').innerText()).toContain('against Ogre');
  await player.press('Go on');
  await player.page
    .getByRole('dialog')
    .filter({ hasText: /level 2/ })
    .waitFor();
  await player.press(/^Learn/);
  expect((await player.object('ada'))?.props).toMatchObject({ level: 2 });

  await player.press('<b>Keep</b>', 'Mage guild');
  expect(await player.text('.page')).toContain('Haste');
  await player.press('Market');
  const market = player.dialog().getByRole('region', { name: 'Trade' });
  await market.getByLabel('Give').selectOption({ label: 'Wood' });
  await market.getByLabel('Get').selectOption({ label: 'Gold' });
  await market.getByLabel('Times').fill('4');
  expect(await market.locator('output').innerText()).toBe('Wood −4, Gold +100');
  await player.press('Trade', 'Close');
  expect(await player.text('.journal')).toContain('Wood −4, Gold +100');

  await player.press('Spell book', /^Cast Dimension door/i);
  await player.march(4, 0);
  expect((await player.object('ada'))?.at).toMatchObject(at(4, 0));
});

on(EVERY_SCREEN, 'a siege, with a cast and a catapult', async (player) => {
  const hero = mage({ spells: ['magic-arrow', 'bless'], secondary: { ballistics: 'expert' } });
  const fort = {
    kind: 'town',
    id: 'fort',
    owner: 'blue',
    faction: 'castle',
    at: at(4, 2),
    buildings: ['castle'],
    army: army({ pikeman: 40, archer: 10 }),
  };
  await player.enter(glade([hero, fort], { rules: 'heroes3' }));
  await player.march(4, 2);

  const gate = await player.hex(placeOfPart('gate')!);
  await player.point(gate, /Shoot at the walls/);
  await player.confirm(gate);
  const points = ({ parts }: { parts: object }) => Object.values(parts).reduce((sum, part) => sum + part);
  expect(points(fortifications.get(await player.battle(), 'field')!)).toBeLessThan(20);

  await player.press('Spell book', /^Cast Magic arrow/i);
  const pikemen = await player.hex('D0');
  expect(await player.point(pikemen, /Cast Magic arrow/i)).toContain('Deals 60, kills 6');
  await player.confirm(pikemen);
  expect(stackOf(await player.battle(), 'D0')?.count).toBe(34);
  await player.press('Spell book');
  expect(await player.text('.page')).toMatch(/in this round/);

  await player.press('Close', 'Auto-fight');
  expect(await player.dialog('The battle is over').innerText()).toMatch(/Ada \(Red\) wins .* \(Blue\)/);
  await player.press('Go on', /^Learn/);
  expect((await player.object('fort'))?.owner).toBe('red');
});

on(['desktop', 'sideways'], 'troops are deployed, and a fireball goes to any cell', async (player) => {
  const hero = mage({ spells: ['fireball'], secondary: { tactics: 'basic' } });
  await player.enter(
    glade([hero, monster('ogre', 300, { mood: 'savage', neverFlees: true })], { rules: 'heroes3' }),
  );
  await player.march(5, 3);
  await player.order(await player.hex('A0'));
  await player.order(await player.hex({ x: 3, y: 0 }));
  expect(stackOf(await player.battle(), 'A0')?.at).toMatchObject(at(3, 0));

  await player.press('Begin the battle', 'Spell book', /^Cast Fireball/);
  const before = stackOf(await player.battle(), 'D0')!;
  const ogres = await player.hex('D0');
  expect(await player.point(ogres, /Cast Fireball/)).toContain('Deals 65, kills 1');
  await player.confirm(ogres);
  expect(stackOf(await player.battle(), 'D0')?.count).toBe(before.count - 1);
});
