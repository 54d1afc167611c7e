import { expect } from 'vitest';
import { ada, at, glade, keep, monster } from './maps';
import { EVERY_SCREEN, useBrowser } from './screens';

const on = useBrowser();

const gold = (amount: number) => ({ type: 'resources', amounts: { gold: amount } });

on(
  EVERY_SCREEN,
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
            when: {
              type: 'heldFor',
              count: 2,
              unit: 'days',
              of: { type: 'count', of: { kind: 'town', owner: 'self' } },
            },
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
    expect(await player.text('#sidebar')).toContain('Green (ally)');

    await player.press('<b>Keep</b>', /^Recruit \d/, 'Close');
    const latest = player.page.locator('.journal li').first();
    expect(await player.text('.journal')).toContain('Spearman +');
    expect(await player.sees(latest)).toBe(true);
    await player.press('Undo');
    expect(await player.text('.journal')).not.toContain('Spearman');

    await player.press('End turn');
    expect(await player.dialog('Day 2 dawns.').innerText()).toContain('Gold +123');
    await player.press('Go on', 'Quests');
    expect(await player.dialog().getByRole('region', { name: 'Blue wins if' }).innerText()).toMatch(
      /Blue.*1 of 2/,
    );

    await player.press('Close', 'End turn');
    expect(await player.dialog('Defeat').innerText()).toMatch(/Blue w[io]n.*2 days/);
  },
);

on(EVERY_SCREEN, 'the loser reads who fought, what became of the hero, who won and why', async (player) => {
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
  expect(ending).toMatch(/You are out: you have no heroes or towns/);
  expect(ending).toMatch(/Blue wins: Blue has no enemy left/);
  expect(ending).not.toContain('every enemy is defeated');
});

on(
  ['desktop', 'upright'],
  'a hero who flees waits in the tavern, and one who loses has fallen',
  async (player) => {
    const town = keep({ faction: 'castle', buildings: ['fort', 'tavern'] });
    const heroes = [
      ada({ 'royal-griffin': 1 }, { identity: 'orrin' }),
      ada({ pikeman: 1 }, { id: 'bea', name: 'Bea', identity: 'valeska', at: at(3, 3) }),
    ];
    await player.enter(glade([town, ...heroes, monster('ogre', 40, { at: at(6, 3) })], { rules: 'heroes3' }));
    await player.march(6, 3);
    await player.press('Retreat', 'Retreat');
    expect(await player.dialog().innerText()).toContain('Ada has left the field without the army');
    await player.press('Go on', '<b>Keep</b>', 'Tavern');
    expect(await player.text('.page')).toContain('Hire Ada');

    await player.press('Close');
    await player.march(6, 3);
    await player.press('Auto-fight');
    expect(await player.dialog().innerText()).toMatch(/Bea has fallen[^]*Pikeman −1/);
  },
);
