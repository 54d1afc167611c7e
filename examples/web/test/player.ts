import assert from 'node:assert';
import type { Locator, Page } from 'playwright-core';
import { orThrow } from 'tilemarch';
import { type BattleView, cellsOf, stackOf } from 'tilemarch/battle';
import { type Pixel, shape } from 'tilemarch/grid';
import { framing } from '../battle/framing';
import { toCanvas, usualZoom } from '../camera';
import { rulesNamed } from '../game/rules';
import { between, layoutOf, type Size } from '../layout';

/** Chromium counts taps as one gesture if they come within this many milliseconds, on about the same place. */
const DOUBLE_TAP = 500;

const NONE = { x: 0, y: 0 };

/** Plays the page as a person would: by mouse, or on a phone by touch alone. */
export class Player {
  private lastTap = { ...NONE, time: 0 };

  constructor(
    readonly page: Page,
    readonly touches: boolean,
  ) {}

  dialog(name?: string): Locator {
    return this.page.getByRole('dialog', { name, exact: true });
  }

  /** The first button of a name, in the open dialog if there is one. */
  button(name: string | RegExp): Locator {
    return this.page
      .locator('#dialog, .covered:not([inert])')
      .getByRole('button', { name, exact: true })
      .first();
  }

  /** Presses some buttons in turn, grey ones too. */
  async press(...buttons: Array<string | RegExp | Locator>): Promise<void> {
    for (const button of buttons) {
      const found = typeof button === 'string' || button instanceof RegExp ? this.button(button) : button;
      await this.click(await this.middleOf(found));
    }
  }

  async middleOf(locator: Locator): Promise<Pixel> {
    return locator.evaluate((element) => {
      element.scrollIntoView({ block: 'nearest' });
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  }

  /** One click or tap, which is no part of a double one. */
  async click({ x, y }: Pixel): Promise<void> {
    if (!this.touches) return this.page.mouse.click(x, y);
    const { lastTap } = this;
    if (Math.hypot(x - lastTap.x, y - lastTap.y) < 50)
      await this.page.waitForTimeout(Math.max(0, lastTap.time + DOUBLE_TAP - Date.now()));
    await this.tap({ x, y });
  }

  async tap({ x, y }: Pixel): Promise<void> {
    // A tap's click comes some time after the finger has lifted, so it is waited for.
    await this.drawn();
    const tap = await this.page.evaluateHandle(() => ({
      clicked: new Promise<void>((done) =>
        addEventListener('click', () => done(), { capture: true, once: true }),
      ),
    }));
    await this.page.touchscreen.tap(x, y);
    await tap.evaluate(({ clicked }) => clicked);
    this.lastTap = { x, y, time: Date.now() };
  }

  /** Two taps with their times given, so that the browser counts them as one gesture however slow the machine is. */
  async doubleTap({ x, y }: Pixel): Promise<void> {
    await this.page.waitForTimeout(DOUBLE_TAP);
    const input = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    const taps = await this.page.evaluateHandle(() => ({
      clicked: new Promise<void>((done) => {
        let clicks = 0;
        addEventListener('click', () => ++clicks === 2 && done(), true);
      }),
    }));
    await Promise.all(
      (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).map((type, index) =>
        input.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: type === 'touchStart' ? [{ x, y }] : [],
          timestamp: start + 0.06 * index,
        }),
      ),
    );
    await taps.evaluate(({ clicked }) => clicked);
    this.lastTap = { x, y, time: Date.now() + 200 };
  }

  /** Moves two fingers apart, around a point. */
  async spread({ x, y }: Pixel): Promise<void> {
    const input = await this.page.context().newCDPSession(this.page);
    const fingers = (gap: number) => [-gap, gap].map((dx, id) => ({ x: x + dx, y, id }));
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
    for (const gap of [45, 60, 75])
      await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(gap) });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  /** What the canvas shows. */
  async picture(): Promise<string> {
    await this.drawn();
    return this.page.locator('#board').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  }

  /** Waits for the canvas to be painted. */
  async drawn(): Promise<void> {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /** Whether the middle of an element is on the screen, and under nothing else. */
  sees(locator: Locator): Promise<boolean> {
    return locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  }

  /** Hovers, or taps once, and gives the tip. */
  async point(at: Pixel, expected: RegExp): Promise<string> {
    await (this.touches ? this.tap(at) : this.page.mouse.move(at.x, at.y));
    return this.page.getByRole('tooltip').filter({ hasText: expected }).innerText();
  }

  /** Clicks, or taps a second time. */
  confirm(at: Pixel): Promise<void> {
    return this.touches ? this.tap(at) : this.click(at);
  }

  /** Gives an order on the board, which by touch takes two taps. */
  async order(at: Pixel): Promise<void> {
    if (this.touches) await this.tap(at);
    await this.confirm(at);
  }

  async march(x: number, y: number): Promise<void> {
    await this.order(await this.cell(x, y));
  }

  /** Where a cell of the map is on the page, or a point `off` its middle. The map must be small enough to be centred. */
  async cell(x: number, y: number, off = NONE): Promise<Pixel> {
    const layout = layoutOf((await this.look()).view.shape);
    const centre = layout.centre({ x, y, z: 0 });
    return this.onPage({ x: centre.x + off.x, y: centre.y + off.y }, (size) => ({
      x: layout.width / 2,
      y: layout.height / 2,
      zoom: usualZoom(size),
    }));
  }

  /** The same for a stack or a cell of the battle. */
  async hex(what: string | Pixel, off = NONE): Promise<Pixel> {
    const { view, rules } = await this.look();
    const { battle } = view;
    assert(battle, 'No battle is being fought.');
    const stack = typeof what === 'string' ? stackOf(battle, what) : undefined;
    const [head, tail = head] =
      typeof what === 'string' ? (stack ? cellsOf(rules.battle, battle, stack) : []) : [{ ...what, z: 0 }];
    assert(head && tail, 'No such stack is on the field.');
    const { centre } = layoutOf(shape(battle.tiles));
    const { x, y } = between(centre(head), centre(tail), 0.5);
    return this.onPage({ x: x + off.x, y: y + off.y }, (size) => framing(battle, size));
  }

  private async onPage(
    point: Pixel,
    cameraFor: (size: Size) => Parameters<typeof toCanvas>[0],
  ): Promise<Pixel> {
    const box = await this.page.locator('#board').boundingBox();
    assert(box, 'The board is not shown.');
    const { x, y } = toCanvas(cameraFor(box), box, point);
    return { x: box.x + x, y: box.y + y };
  }

  /** Drops files, by name, onto the page. */
  async drop(files: Record<string, string | Uint8Array>): Promise<void> {
    const contents = Object.entries(files).map(([name, content]) => ({
      name,
      bytes: [...Buffer.from(content)],
    }));
    await this.page.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of contents) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    }, contents);
  }

  async enter(scenario: object): Promise<void> {
    await this.drop({ 'map.json': JSON.stringify(scenario) });
    await this.seeDay(1);
  }

  seeDay(day: number): Promise<void> {
    return this.page
      .locator('#date')
      .getByText(new RegExp(` ${day}$`))
      .first()
      .waitFor();
  }

  text(selector: string): Promise<string> {
    return this.page.locator(selector).innerText();
  }

  /** The page has no hooks for tests, so its game is read from what it keeps for the next visit. */
  async look() {
    const text = await this.page.evaluate(() => {
      dispatchEvent(new Event('beforeunload'));
      return localStorage.getItem('tilemarch.game') ?? '';
    });
    const saved = JSON.parse(text);
    const rules = rulesNamed(saved.ruleset.name ?? saved.ruleset);
    const table = orThrow(
      rules.engine.load(saved.campaign ? JSON.stringify(JSON.parse(saved.progress).table) : text),
    );
    const view = rules.engine.view(table, 'red').board;
    return { rules, view, chart: rules.ruleset.chart(view) };
  }

  async battle(): Promise<BattleView> {
    const { battle } = (await this.look()).view;
    assert(battle, 'No battle is being fought.');
    return battle;
  }

  async object(id: string) {
    return (await this.look()).chart.object(id);
  }
}
