import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { orThrow } from 'tilemarch';
import type { ClassicView } from 'tilemarch/classic';
import type { Position, Shape } from 'tilemarch/grid';
import { fitted } from '../camera';
import { engine } from '../game/rules';
import { layoutOf } from '../layout';

/** Starts the Chromium that is on the PATH. */
export const launch = (): Promise<Browser> => {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (executablePath === undefined) throw new Error('These tests need chromium on the PATH.');

  // Chromium's sandbox does not start as root.
  return chromium.launch({ executablePath, chromiumSandbox: process.getuid?.() !== 0 });
};

export const press = (page: Page, name: string | RegExp): Promise<void> =>
  page.getByRole('button', { name, exact: true }).first().click();

/** Drops files, by name, onto the page. */
export const drop = async (page: Page, files: Record<string, string | Uint8Array>): Promise<void> => {
  const contents = Object.entries(files).map(([name, content]) => ({
    name,
    bytes: [...Buffer.from(content)],
  }));
  const dataTransfer = await page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    for (const { name, bytes } of contents) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, contents);
  await page.dispatchEvent('#board', 'drop', { dataTransfer });
};

/** Clicks Save, and gives the text that is downloaded. */
export const save = async (page: Page): Promise<string> => {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')]);
  return readFileSync(await download.path(), 'utf8');
};

/** The page has no hooks for tests, so the state of its game is read from a save. */
export const look = async (page: Page): Promise<ClassicView> =>
  engine.view(orThrow(engine.load(await save(page))), 'red').board;

/** Puts the mouse over a cell of a board that is centred, and that fills the canvas unless it has a `zoom`. */
export const point = async (page: Page, shape: Shape, at: Position, zoom?: number): Promise<void> => {
  const box = await page.locator('#board').boundingBox();
  if (box === null) throw new Error('The canvas is not shown.');

  const layout = layoutOf(shape);
  const [camera, { x, y }] = [fitted(layout, box), layout.centre(at)];
  await page.mouse.move(
    box.x + box.width / 2 + (x - camera.x) * (zoom ?? camera.zoom),
    box.y + box.height / 2 + (y - camera.y) * (zoom ?? camera.zoom),
  );
};

export const click = async (page: Page): Promise<void> => {
  await page.mouse.down();
  await page.mouse.up();
};
