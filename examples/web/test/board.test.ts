import { cellsOf, stackOf } from 'tilemarch/battle';
import { entries } from 'tilemarch/grid';
import { expect } from 'vitest';
import { ada, at, glade, keep, monster } from './maps';
import { EVERY_SCREEN, useBrowser } from './screens';

const on = useBrowser();

const beast = (speed: number) => ({
  attack: 1,
  defence: 1,
  minDamage: 1,
  maxDamage: 1,
  health: 500,
  growth: 1,
  strength: 1,
  speed,
  abilities: ['two-hex', 'flying', 'non-living'],
});

/** Two-hex fliers, of whom the attacker can reach any side of the other at once. */
const duel = glade([ada({ swift: 1 }), monster('slow', 1)], {
  content: { creatures: { swift: beast(30), slow: beast(3) } },
});

on(
  ['desktop', 'upright'],
  'a castle answers at its towers, and heroes are led together to trade',
  async (player) => {
    await player.enter(
      glade([keep(), ada({ lancer: 5 }), ada({ wolf: 4 }, { id: 'bea', name: 'Bea', at: at(6, 3) })]),
    );
    const tower = await player.cell(1, 2, { x: 0, y: -90 });
    await player.point(tower, /Keep/);
    expect((await player.object('ada'))?.at).toMatchObject(at(2, 3));
    await player.confirm(tower);
    await player.dialog('<b>Keep</b>').waitFor();

    await player.press('Close', 'Trade with Bea', 'Wolf × 4', 'Empty slot');
    expect((await player.object('bea'))?.props).toMatchObject({ army: [{ creature: 'wolf', count: 4 }] });
    await player.dialog().getByLabel('How many').fill('3');
    await player.press('Empty slot');
    expect((await player.object('ada'))?.props).toMatchObject({
      army: [{ count: 5 }, { creature: 'wolf', count: 3 }],
    });
  },
);

on(EVERY_SCREEN, 'the whole field is free, a body is struck, and from behind too', async (player) => {
  await player.enter(duel);
  await player.march(5, 3);
  const cells = entries((await player.battle()).tiles).map(([cell]) => cell);
  for (const corner of [cells[0]!, cells.at(-1)!]) {
    const point = await player.hex(corner);
    expect(await player.page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.id, point)).toBe(
      'board',
    );
  }

  // The defender comes out from the edge, so that there is room behind it.
  await player.press('Defend');
  await player.point(await player.hex('D0', { x: 0, y: -48 }), /Strike: Slow/);
  if (player.touches) await player.tap(await player.hex({ x: 7, y: 0 }));
  const rear = await player.hex('D0', { x: 55, y: 0 });
  await player.point(rear, /Deals \d/);
  const before = await player.battle();
  expect(stackOf(before, 'D0')?.health).toBe(500);
  await player.confirm(rear);

  const { view, rules } = await player.look();
  const target = stackOf(before, 'D0')!.at!;
  expect(stackOf(view.battle!, 'D0')?.health).toBeLessThan(500);
  for (const cell of cellsOf(rules.battle, view.battle!, stackOf(view.battle!, 'A0')!))
    expect(cell.x).toBeGreaterThan(target.x);
});

on(
  ['desktop', 'sideways'],
  'a march is shown before it is made, and goes on the next day',
  async (player) => {
    const legend = { '.': { terrain: 'sand', cost: 600 }, '#': { terrain: 'grass', obstacle: true } };
    const gold = { kind: 'pile', at: at(6, 3), resource: 'gold', amount: 500 };
    await player.enter(glade([keep(), ada({ lancer: 5 }), gold], { legend }));
    const pile = await player.cell(6, 3);
    expect(await player.point(pile, /Gold/)).toContain(player.touches ? 'Tap again' : '500');
    expect((await player.object('ada'))?.at).toMatchObject(at(2, 3));
    await player.confirm(pile);
    expect((await player.object('ada'))?.at?.x).toBeGreaterThan(2);

    await player.press('March on');
    expect(await player.text('#toast')).toContain('no further today');
    await player.press('End turn');
    await player.seeDay(2);
    await player.press('March on');
    expect(await player.text('.journal')).toContain('Gold +500');
  },
);

on(['upright'], 'a finger picks another side by a button, and two enlarge the field', async (player) => {
  await player.enter(duel);
  await player.march(5, 3);
  await player.press('Defend');
  const target = stackOf(await player.battle(), 'D0')!.at!;
  const front = await player.hex('D0', { x: -40, y: 0 });
  await player.point(front, /Strike: Slow/);
  await player.press('Other side');
  await player.confirm(front);
  const after = await player.battle();
  expect(stackOf(after, 'D0')?.health).toBeLessThan(500);
  expect(stackOf(after, 'A0')?.at?.y).not.toBe(target.y);

  const whole = await player.picture();
  await player.spread(await player.hex({ x: 7, y: 5 }));
  expect(await player.picture()).not.toBe(whole);
  expect(await player.battle()).toEqual(after);
});

on(['desktop'], 'keys play the map, a town and a battle, and the focus survives', async (player) => {
  const { page } = player;
  const type = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () =>
    page.evaluate(() => document.activeElement?.id || document.activeElement?.textContent);
  await player.enter({ ...duel, objects: [...duel.objects, keep()] });
  expect(await focused()).toBe('board');

  await player.button('End turn').focus();
  await type('Enter');
  await player.seeDay(2);
  expect(await focused()).toBe('End turn');

  await page.locator('#board').focus();
  await type('ArrowLeft', 'ArrowUp', 'Enter');
  await player.button(/^Recruit \d/).focus();
  await type('Enter');
  expect(await focused()).toMatch(/^Recruit/);
  await type('Escape');
  expect(await focused()).toBe('board');

  await type('ArrowDown', ...Array(4).fill('ArrowRight'), 'Enter');
  const { stacks, active } = await player.battle();
  const [from, to] = [stacks.find(({ id }) => id === active)!.at!, stacks.at(-1)!.at!];
  await type(
    ...Array(to.x - from.x).fill('ArrowRight'),
    ...Array(Math.abs(to.y - from.y)).fill(to.y > from.y ? 'ArrowDown' : 'ArrowUp'),
  );
  await page.getByRole('tooltip').getByText('Strike: Slow').waitFor();
  await type('Space', 'Enter');
  expect(stackOf(await player.battle(), 'D0')?.health).toBeLessThan(500);
});
