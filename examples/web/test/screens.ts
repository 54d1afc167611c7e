import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, inject, test } from 'vitest';
import { Player } from './player';

const SCREENS = {
  desktop: { viewport: { width: 1366, height: 657 }, hasTouch: false },
  upright: { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 667, height: 375 }, hasTouch: true, isMobile: true },
};

export const EVERY_SCREEN = ['desktop', 'upright', 'sideways'] as const;

/** Starts the Chromium that is on the PATH. */
const launch = (): Promise<Browser> => {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath = folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  if (executablePath === undefined) throw new Error('These tests need chromium on the PATH.');

  // Chromium's sandbox does not start as root.
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-software-rasterizer'],
    chromiumSandbox: process.getuid?.() !== 0,
  });
};

/**
 * Gives a test file its browser, and a function that declares a test for each of some screens. With `SHOTS` set to a
 * folder, each test leaves its last picture there.
 */
export const useBrowser = () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());

  return (
    screens: ReadonlyArray<keyof typeof SCREENS>,
    name: string,
    play: (player: Player) => Promise<void>,
  ) =>
    test.each(screens)(`${name} (%s)`, async (screen) => {
      const page = await browser.newPage({ ...SCREENS[screen], locale: 'en', reducedMotion: 'reduce' });
      page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
      const crash = new Promise((_, reject) => page.on('pageerror', reject));
      const visit = async () => {
        await page.goto(`${inject('address')}?seed=7`);
        await play(new Player(page, SCREENS[screen].hasTouch));
      };
      try {
        await Promise.race([crash, visit()]);
      } finally {
        if (process.env.SHOTS)
          await page.screenshot({
            path: join(process.env.SHOTS, `${name.slice(0, 24)} ${screen}.png`.replace(/[ ,]+/g, '-')),
          });
        await page.close();
      }
    });
};
