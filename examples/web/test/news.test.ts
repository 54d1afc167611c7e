import { expect } from 'vitest';
import { ada, at, glade, keep, monster } from './maps';
import { useBrowser } from './screens';

const on = useBrowser();

const gold = (amount: number) => ({ type: 'resources', amounts: { gold: amount } });

on(
  ['desktop', 'upright'],
  'messages, gifts, allies and rivals are told, and an undone action is not',
  async (player) => {
    const map = glade(
      [keep(), ada({ lancer: 1 }), { kind: 'town', at: at(4, 0), owner: 'green', buildings: [] }],
      {
        players: [
          { name: 'red', human: true, team: 'west' },
          { name: 'blue' },
          { name: 'green', team: 'west' },
        ],
        victory: [
          {
            for: { players: ['blue'] },
            when: { type: 'count', of: { kind: 'town', owner: 'self' }, atLeast: 3 },
          },
        ],
        events: [
          { day: 1, gives: [{ type: 'message', text: '<i>Welcome!</i>' }, gold(77)] },
          { day: 2, gives: [gold(123)] },
        ],
      },
    );
    await player.enter(map);
    expect(await player.dialog('A message').innerText()).toMatch(/<i>Welcome!<\/i>\s+Gold \+77/);
    await player.press('Go on');
    expect(await player.text('#sidebar')).toMatch(/Green \(ally\)[^]*Blue wins if[^]*held by Blue.?1 of 3/i);

    await player.press('<b>Keep</b>', /^Recruit \d/, 'Close');
    const latest = player.page.locator('.journal li').first();
    expect(await player.text('.journal')).toContain('Spearman +');
    const box = (await latest.boundingBox())!;
    expect(
      await player.page.evaluate(({ x, y }) => document.elementFromPoint(x + 4, y + 8)?.textContent, box),
    ).toBe(await latest.innerText());
    await player.press('Undo');
    expect(await player.text('.journal')).not.toContain('Spearman');

    await player.press('End turn');
    expect(await player.dialog('Day 2 dawns.').innerText()).toContain('Gold +123');
  },
);

on(
  ['desktop', 'sideways'],
  'the loser reads who fought, what became of the hero, who won and why',
  async (player) => {
    await player.enter(glade([ada({ lancer: 1 }), monster('wolf', 8)]));
    await player.march(5, 3);
    expect(await player.text('.sides')).toMatch(/Ada \(Red\)\s+Wol/);

    await player.press('Retreat', 'Cancel');
    expect((await player.look()).view.battle).not.toBeNull();
    await player.press('Retreat', 'Retreat');
    expect(await player.dialog('The battle is over').innerText()).toMatch(
      /Wol.* wins the battle against Ada[^]*Ada has fled/,
    );
    await player.press('Go on');

    const ending = await player.dialog('Defeat').innerText();
    expect(ending).toMatch(/no hero and no town/);
    expect(ending).toContain('Blue won: Blue has no rival left.');
    expect(ending).not.toContain('every enemy is defeated');
  },
);
