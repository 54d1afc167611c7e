import { expect } from 'vitest';
import { ada, glade, keep } from './maps';
import { useBrowser } from './screens';

const on = useBrowser();

on(['desktop', 'upright'], 'things say what they do, and a grey control says why', async (player) => {
  await player.enter(glade([keep(), ada({ lancer: 1 })]));
  await player.press('Undo');
  expect(await player.text('#toast')).toContain('taken back');

  await player.press('<b>Keep</b>');
  await player.dialog().getByRole('spinbutton', { name: 'Spearman' }).fill('');
  expect(await player.text('.stall')).toContain('Type how many');
  await player.press('Build', /^Tavern/);
  expect(await player.button(/^Town hall/i).innerText()).toContain('already built today');
});

on(['desktop'], 'a worker that fails is told of, and can be started again', async (player) => {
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
