import { isLeft, showProblem } from 'tilemarch';
import { battleScene } from './battle/scene';
import { begin, download, type Opened, openFiles } from './game/files';
import { Session } from './game/session';
import { mapScene } from './map/scene';
import { turnStrip } from './panels/battle';
import { byId, type Child, fill, h } from './panels/dom';
import { menu, report } from './panels/menu';
import { prompt } from './panels/prompts';
import { commands, sidebar } from './panels/sidebar';
import { treasury } from './panels/treasury';
import { createStage, type Scene } from './stage';

let game: { readonly session: Session; readonly map: Scene } | null = null;
/** A dialog of the page's own, which covers those of the game. */
let cover: HTMLElement | null = null;

const show = (id: string, ...children: Child[]) => fill(byId(id, HTMLElement), ...children);

const paint = createStage(byId('board', HTMLCanvasElement), byId('tip', HTMLElement), () => {
  const battle = game?.session.view.battle;
  return game && (battle ? battleScene(game.session, battle) : game.map);
});

const render = () => {
  show('dialog', cover ?? (game ? prompt(game.session, showMenu) : menu(play, null)));
  if (game === null) return;

  const { session } = game;
  byId('save', HTMLButtonElement).disabled = false;
  show('treasury', ...treasury(session));
  show('turns', session.view.battle && turnStrip(session, session.view.battle));
  show('sidebar', ...sidebar(session));
  show('commands', ...commands(session));
  paint();
};

const setCover = (dialog: HTMLElement | null) => {
  cover = dialog;
  render();
};
const uncover = () => setCover(null);
const showMenu = () => setCover(game && menu(play, uncover));
const complain = (message: string) => show('toast', h('p', {}, message));

/** A file with problems leaves the game in progress as it is. */
const start = ({ table, warnings = [] }: Opened) => {
  if (isLeft(table)) return setCover(report('That file has problems', table.left.map(showProblem), uncover));

  game?.session.end();
  const session = new Session(table.right, { paint, render, complain });
  game = { session, map: mapScene(session) };
  setCover(warnings.length > 0 ? report('Left out of this map', warnings, uncover) : null);
};

const play = (scenario: unknown) => start(begin(scenario));
const open = async (files: FileList | null | undefined) =>
  files?.length && start(await openFiles([...files]));

const picker = byId('files', HTMLInputElement);
picker.onchange = () => open(picker.files).then(() => (picker.value = ''));
byId('load', HTMLElement).onclick = () => picker.click();
byId('save', HTMLElement).onclick = () => game && download(game.session.store.getTable());
byId('new', HTMLElement).onclick = showMenu;

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  void open(event.dataTransfer?.files);
});
addEventListener('keydown', ({ key }) => {
  if (key !== 'Escape') return;
  if (cover) uncover();
  else game?.session.set({ opened: null });
});

render();
