import { expect } from 'vitest';
import { ada, at, glade, keep } from './maps';
import { useBrowser } from './screens';

const on = useBrowser();

on(['desktop', 'upright'], 'things say what they do, and a grey control says why', async (player) => {
  const shrine = {
    kind: 'site',
    at: at(4, 3),
    once: 'visitor',
    gives: [{ type: 'skill', skill: 'attack', amount: 2 }],
  };
  const content = { artifacts: { boots: { slot: 'feet', modifiers: [{ stat: 'movement', add: 400 }] } } };
  await player.enter(glade([keep(), ada({ lancer: 1 }, { artifacts: ['boots'] }), shrine], { content }));
  expect(await player.point(await player.cell(4, 3), /Gives/)).toMatch(/\+2 attack[^]*each hero once/);
  await player.press('Details');
  expect(await player.text('.page')).toMatch(/Movement\s+[\d,]+\s+Base [\d,]+\s+Boots \+400/);
  await player.press('Army');
  expect(await player.text('.page')).toMatch(/Boots[^]*\+400 movement/);
  await player.press('Close');
  await player.press('Undo');
  expect(await player.text('#toast')).toContain('taken back');

  await player.press('<b>Keep</b>');
  await player.dialog().getByRole('spinbutton', { name: 'Spearman' }).fill('');
  expect(await player.text('.stall')).toMatch(/Attack \d+[^]*Type how many/);
  await player.press('Build', /^Tavern.*hired/);
  expect(await player.button(/^Town hall/i).innerText()).toMatch(/\d gold a day[^]*already built today/);
});

on(['desktop', 'sideways'], 'a worker that fails is told of, and can be started again', async (player) => {
  await player.page.route(/bots\.worker/, (route) => route.abort());
  await player.enter(glade([keep()]));
  await player.press('End turn');
  await player.dialog('The bots have stopped').waitFor();
  await player.press('Skip their move');
  await player.seeDay(2);

  await player.press('End turn');
  await player.dialog('The bots have stopped').waitFor();
  await player.page.unrouteAll();
  await player.press('Try again');
  await player.seeDay(3);
});

on(['upright'], 'the page goes over to German, journal and all, and remembers it', async (player) => {
  await player.enter(glade([keep()]));
  await player.press('<b>Keep</b>', 'Recruit 14', 'Close');
  await player.page.getByLabel('Language').selectOption('de');
  expect(await player.text('.journal')).toMatch(/Speerträger \+14[^]*Tag 1 bricht an/);

  await player.press('<b>Keep</b>');
  await player.dialog().getByRole('spinbutton', { name: 'Speerträger' }).fill('2');
  expect(await player.text('.stall')).toContain('Es sind keine mehr da.');
  await player.press('Bauen');
  expect(await player.button(/^Burg/).innerText()).toContain('Zuerst bauen: Zitadelle.');

  await player.page.reload();
  await player.press('Zug beenden');
  await player.seeDay(2);
  expect(await player.text('#treasury')).toMatch(/\d\.\d{3}/);
});
