import { stackOf } from 'tilemarch/battle';
import { expect } from 'vitest';
import { ada, at, glade, monster } from './maps';
import { useBrowser } from './screens';

const on = useBrowser();

// The page has no code for the packs of examples/addon, beyond the line that lists their rules.
on(
  ['desktop', 'upright'],
  'a pack’s question, order, number and battle action get controls',
  async (player) => {
    const teacher = { kind: 'site', at: at(3, 3), gives: [{ type: 'experience', amount: 1000 }] };
    await player.enter(glade([ada({ lancer: 9 }), teacher, monster('clay-giant', 8)], { rules: 'addon' }));
    await player.march(3, 3);
    await player.press(/^Learn haggling/i, 'Details');
    expect(await player.text('.page')).toMatch(/Sale price\s+150\s+Base 100\s+Haggling \+50/);

    await player.press('More');
    const form = player.dialog().getByRole('region', { name: 'Sell' });
    await form.getByLabel('Resource').selectOption({ label: 'Ore' });
    await form.getByLabel('How many').fill('999');
    expect(await form.innerText()).toMatch(/9\d\d (more )?ore/i);
    await form.getByLabel('How many').fill('2');
    expect(await form.locator('output').innerText()).toBe('Ore −2, Gold +300');
    await player.press('Sell', 'Close');
    expect(await player.text('.journal')).toContain('Ore −2, Gold +300');

    await player.march(5, 3);
    await player.page.getByLabel('Spell', { exact: true }).selectOption(JSON.stringify('call-wolves'));
    await player.press('Cast');
    await player.order(await player.hex('A0'));
    expect(stackOf(await player.battle(), 'A1')).toMatchObject({ creature: 'wolf', count: 3 });
  },
);
