import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { enemiesOf, movementOf, stackOf } from 'tilemarch/battle';
import { classic } from 'tilemarch/classic';
import { shape } from 'tilemarch/grid';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { USUAL_ZOOM } from '../camera';
import { battleRules } from '../game/rules';
import glade from './glade.json';
import { click, drop, launch, look, point, press, save } from './player';

let server: ViteDevServer;
let browser: Browser;
let page: Page;
let errors: Error[];

const shipped = (path: string) => readFileSync(new URL(`../../../scenarios/${path}`, import.meta.url));
const dialog = (name: string) => page.getByRole('dialog', { name, exact: true });
const seeDay = (day: number) => page.locator('#treasury').getByText(`Day ${day}`).waitFor();
const ada = async () => classic.chart(await look(page)).object('ada');

const march = async (x: number, y: number) => {
  await point(page, { topology: 'square8', width: 12, height: 5, levels: 1 }, { x, y, z: 0 }, USUAL_ZOOM);
  await click(page);
};

const enterGlade = async () => {
  await drop(page, { 'glade.json': JSON.stringify(glade) });
  await seeDay(1);
};

beforeAll(async () => {
  server = await createServer({
    root: fileURLToPath(new URL('..', import.meta.url)),
    server: { watch: null },
  });
  [browser] = await Promise.all([launch(), server.listen()]);
});

beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(`${server.resolvedUrls?.local[0]}?seed=7`);
});

afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

afterAll(() => Promise.all([browser.close(), server.close()]));

test('a person moves, saves and loads, lets the bot play, fights a battle and wins', async () => {
  await enterGlade();
  await march(1, 3);
  expect((await ada())?.at).toMatchObject({ x: 1, y: 3 });
  await press(page, 'Undo');
  expect((await ada())?.at).toMatchObject({ x: 2, y: 3 });

  await march(4, 0);
  await press(page, /experience/);
  const saved = await save(page);
  await press(page, 'End turn');
  await seeDay(2);
  expect(page.workers()).toHaveLength(1);

  await page.setInputFiles('#files', { name: 'save.json', mimeType: '', buffer: Buffer.from(saved) });
  await seeDay(1);
  expect(JSON.parse(await save(page))).toEqual(JSON.parse(saved));

  await march(7, 3);
  await page.getByRole('list', { name: 'Turn order' }).waitFor();
  let strikes = 0;
  for (let { battle } = await look(page); battle !== null; { battle } = await look(page)) {
    const lancer = stackOf(battle, battle.active)!;
    const { strikeFrom } = movementOf(battleRules, battle, lancer);
    const prey = enemiesOf(battle, lancer).find((enemy) => strikeFrom(enemy).length > 0);
    if (prey === undefined) {
      await press(page, 'Defend');
      continue;
    }
    await point(page, shape(battle.tiles), prey.at!);
    await page
      .getByRole('tooltip')
      .getByText(/^Deals \d+.*, kills \d+/)
      .waitFor();
    await click(page);
    strikes++;
  }
  expect(strikes).toBeGreaterThan(0);
  await dialog('Victory').waitFor();
});

test('a town builds, recruits, trades and hires, and a bot fights for the person', async () => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await enterGlade();
  await press(page, '<b>Keep</b>');
  await press(page, /^Dwelling 1/);
  expect(await page.getByRole('button', { name: /^Tavern/ }).innerText()).toContain('already built today');
  await press(page, 'Recruit 14');
  await press(page, 'Close');

  await march(1, 1);
  const town = dialog('<b>Keep</b>');
  await town.getByRole('button', { name: 'Spearman', exact: true }).click();
  await town.getByLabel('How many').fill('10');
  await town.getByRole('button', { name: 'Empty slot' }).last().click();
  expect((await ada())?.props).toMatchObject({ army: [{ count: 1 }, { creature: 'spearman', count: 10 }] });

  await press(page, 'End turn');
  await seeDay(2);
  await press(page, '<b>Keep</b>');
  await press(page, /^Tavern/);
  await press(page, 'Station the visitor');
  await press(page, 'Hire a hero');
  await press(page, 'Call the warden out');
  expect(classic.chart(await look(page)).select({ kind: 'hero', owner: 'self' })).toHaveLength(2);
  await press(page, 'Close');

  await march(6, 2);
  await press(page, 'Auto-fight');
  await dialog('Victory').waitFor();
});

test('the picker and a dropped Tiled map start games, and a bad file only says what is wrong', async () => {
  await press(page, /^Beacon Isle/);
  expect((await look(page)).shape.topology).toBe('hex-odd-r');

  await drop(page, {
    'bad.json': JSON.stringify({ ...glade, objects: [{ kind: '<img src=x>', at: { x: 1, y: 1 } }] }),
  });
  expect(await dialog('That file has problems').innerText()).toMatch(/objects\[0\].*<img src=x>/);
  await press(page, 'Close');
  await drop(page, { 'bad.h3m': 'Not a map.' });
  await dialog('That file has problems').waitFor();
  await press(page, 'Close');
  expect((await look(page)).name).toBe('Beacon Isle');

  await drop(page, {
    'tiles.tsj': shipped('tiled/tiles.tsj'),
    'crossing.tmx': shipped('tiled/crossing.tmx'),
  });
  await expect.poll(async () => (await look(page)).name, { timeout: 30_000 }).toMatch(/crossing/i);
});

test('dragging and the level buttons change the picture, and not the game', async () => {
  const picture = () => page.locator('#board').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await press(page, /^The Straits/);
  const saved = await save(page);
  const home = await picture();

  await page.mouse.move(500, 500);
  await page.mouse.down();
  await page.mouse.move(400, 400, { steps: 2 });
  await page.mouse.up();
  await page.getByRole('heading', { name: 'tilemarch' }).hover();
  await expect.poll(async () => (await picture()) === home, { timeout: 30_000 }).toBe(false);

  const panned = await picture();
  await press(page, 'Below');
  await page.getByRole('button', { name: 'Below', pressed: true }).waitFor();
  await expect.poll(async () => (await picture()) === panned, { timeout: 30_000 }).toBe(false);
  expect(await save(page)).toBe(saved);
});

test('a hero reads a sign, recruits at a dwelling, and loses the game by retreating', async () => {
  const sign = { kind: 'site', at: { x: 3, y: 2 }, gives: [{ type: 'message', text: '<i>Wolves!</i>' }] };
  const lodge = { kind: 'dwelling', at: { x: 2, y: 1 }, creatures: ['bowman'] };
  const objects = [...glade.objects.filter(({ id }) => id !== 'keep'), sign, lodge];
  await drop(page, { 'homeless.json': JSON.stringify({ ...glade, objects }) });
  await seeDay(1);

  await march(3, 2);
  expect(await dialog('A message').innerText()).toContain('<i>Wolves!</i>');
  await press(page, 'Go on');
  await march(2, 1);
  await press(page, 'Recruit 9');
  await press(page, 'Close');
  expect((await ada())?.props).toMatchObject({ army: [{ count: 1 }, { creature: 'bowman', count: 9 }] });

  await march(7, 3);
  await press(page, 'Wait');
  await press(page, 'Retreat');
  await dialog('Defeat').waitFor();
});
