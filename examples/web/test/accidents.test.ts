import { expect } from 'vitest';
import { ada, at, glade, keep, monster } from './maps';
import type { Player } from './player';
import { useBrowser } from './screens';

const on = useBrowser();

const rally = glade([
  keep(),
  ada({ lancer: 5, 'war-hawk': 9 }, { artifacts: ['grail'] }),
  ada({ wolf: 1 }, { id: 'bea', name: 'Bea', at: at(3, 3) }),
  ada({ wolf: 1 }, { id: 'cyd', name: 'Cyd', at: at(3, 2) }),
]);

/** A double click whose second half comes only when the page has answered the first. */
const doubleClick = async (
  { page }: Player,
  { x, y }: { x: number; y: number },
  answered: () => Promise<unknown>,
) => {
  await page.mouse.click(x, y);
  await answered();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
};

on(['desktop'], 'a double click ends one day, buys once and spends one turn', async (player) => {
  await player.enter(glade([keep(), ada({ lancer: 5, 'war-hawk': 9 }), monster('clay-giant', 8)]));
  await doubleClick(player, await player.middleOf(player.button('End turn')), () => player.seeDay(2));
  expect((await player.look()).view).toMatchObject({ day: 2, turn: 'red' });

  await player.press('<b>Keep</b>');
  await player.dialog().getByRole('spinbutton', { name: 'Spearman' }).fill('3');
  await doubleClick(player, await player.middleOf(player.button('Recruit 3')), () =>
    player.button('Recruit 11').waitFor(),
  );
  expect((await player.object('keep'))?.props).toMatchObject({ army: [{ count: 3 }] });
  await player.press('Close');

  await player.march(5, 3);
  await doubleClick(player, await player.hex({ x: 1, y: 5 }), () => player.look());
  const { stacks } = await player.battle();
  expect(stacks.filter(({ side, at }) => side === 'attacker' && at?.y === 5)).toHaveLength(1);
  expect(stacks.filter(({ side, done }) => side === 'attacker' && done).length).toBeLessThan(2);
});

on(['upright'], 'a double tap ends one day, buys once and spends one turn', async (player) => {
  await player.enter(glade([keep(), ada({ lancer: 5, 'war-hawk': 9 }), monster('clay-giant', 8)]));
  await player.doubleTap(await player.middleOf(player.button('End turn')));
  await player.seeDay(2);

  await player.press('<b>Keep</b>');
  await player.dialog().getByRole('spinbutton', { name: 'Spearman' }).fill('3');
  await player.doubleTap(await player.middleOf(player.button('Recruit 3')));
  expect((await player.object('keep'))?.props).toMatchObject({ army: [{ count: 3 }] });
  await player.press('Close');

  await player.march(5, 3);
  await player.doubleTap(await player.middleOf(player.button('Defend')));
  expect((await player.battle()).stacks.filter(({ defending }) => defending)).toHaveLength(1);
  expect((await player.look()).view.day).toBe(2);
});

on(
  ['desktop', 'upright'],
  'dismiss heeds its count, the receiver is chosen, and the game outlives the page',
  async (player) => {
    await player.enter(rally);
    await player.press('Trade with Cyd', 'Lancer × 5');
    await player.dialog().getByLabel('How many').fill('2');
    await player.press('Dismiss', 'Dismiss', /^Hand to Cyd/, 'Close');

    await player.page.reload();
    await player.seeDay(1);
    await player.drop({ 'other.json': JSON.stringify({ ...rally, name: 'Another' }) });
    await player.press('Cancel');

    const { view, chart } = await player.look();
    expect(view.name).toBe('The glade');
    expect(chart.object('ada')?.props).toMatchObject({ army: [{ count: 3 }, { count: 9 }], artifacts: [] });
    expect(chart.object('cyd')?.props).toMatchObject({ artifacts: ['grail'] });
  },
);

on(['upright', 'sideways'], 'the tap that opens a town presses nothing in it', async (player) => {
  await player.enter(glade([keep()]));
  await player.page.evaluate(() =>
    document.querySelector('#dialog')?.addEventListener('click', () => (document.title = 'pressed')),
  );
  await player.tap(await player.cell(1, 2));
  await player.dialog('<b>Keep</b>').waitFor();
  expect(await player.page.title()).toBe('tilemarch');
  expect((await player.dialog().getByRole('slider').boundingBox())?.width).toBeGreaterThan(100);
});
