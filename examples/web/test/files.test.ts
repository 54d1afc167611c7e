import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { ada, glade, monster } from './maps';
import type { Player } from './player';
import { useBrowser } from './screens';

const on = useBrowser();

const shipped = (path: string) => readFileSync(new URL(`../../../scenarios/${path}`, import.meta.url));
const nav = ({ page }: Player, name: string) => page.getByRole('navigation').getByRole('button', { name });

on(['desktop'], 'a random map is played by heroes3, saved and loaded', async (player) => {
  const { page } = player;
  await page.getByLabel('Size').selectOption('36');
  await player.press(/^A random map/);
  await player.seeDay(1);
  expect((await player.look()).rules.ruleset.name).toBe('heroes3');

  const [download] = await Promise.all([page.waitForEvent('download'), player.press(nav(player, 'Save'))]);
  await player.press('End turn');
  await player.seeDay(2);
  await page.setInputFiles('#files', {
    name: 'save.json',
    mimeType: '',
    buffer: readFileSync(await download.path()),
  });
  await player.press('Give it up');
  await player.seeDay(1);
});

on(
  ['desktop'],
  'a Tiled map opens, a bad file only says what is wrong, and the view can be moved',
  async (player) => {
    const { page } = player;
    await player.drop({
      'tiles.tsj': shipped('tiled/tiles.tsj'),
      'crossing.tmx': shipped('tiled/crossing.tmx'),
    });
    await player.seeDay(1);
    await player.drop({ 'bad.json': JSON.stringify(glade([{ kind: '<img src=x>', at: { x: 1, y: 1 } }])) });
    expect(await player.dialog('That file has problems').innerText()).toMatch(/objects\[0\].*<img src=x>/);
    await player.press('Close');
    await player.drop({ 'bad.h3m': 'Not a map.' });
    await player.press('Close');
    expect((await player.look()).view.name).toMatch(/crossing/i);

    await player.press(nav(player, 'New game'), /^The Straits/, 'Give it up');
    await page.mouse.move(5, 5);
    const [{ view }, home] = [await player.look(), await player.picture()];
    await page.mouse.move(500, 500);
    await page.mouse.down();
    await page.mouse.move(400, 400, { steps: 2 });
    await page.mouse.up();
    const panned = await player.picture();
    await player.press('Below');
    expect(new Set([home, panned, await player.picture()]).size).toBe(3);
    expect((await player.look()).view).toEqual(view);
  },
);

on(['desktop'], 'a campaign carries its hero on, through an animated battle and a reload', async (player) => {
  const victory = [{ for: { human: true }, when: { type: 'erased', of: { id: 'pack' } } }];
  const part = (name: string) => glade([ada({ lancer: 9 }, { name }), monster('wolf', 1)], { victory });
  const choices = [
    { label: 'Wolves', gives: [{ type: 'creatures', creature: 'wolf', count: 3 }] },
    { label: 'Nothing' },
  ];
  const scenarios = [
    { id: 'one', scenario: part('Ada'), epilogue: 'The glade is quiet.' },
    { id: 'two', after: ['one'], scenario: part('A stand-in'), slots: [{ id: 'ada' }], choices },
  ];
  await player.drop({ 'saga.json': JSON.stringify({ name: 'Saga', scenarios }) });
  await player.page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.press('Start');
  await player.march(5, 3);
  await player.press('Auto-fight', 'Go on', 'Back to the campaign');

  await player.page.reload();
  expect(await player.dialog('Saga').innerText()).toContain('The glade is quiet.');
  await player.press('Start: Wolves');
  expect((await player.object('ada'))?.props).toMatchObject({
    name: 'Ada',
    army: [{}, { creature: 'wolf', count: 3 }],
  });
});
