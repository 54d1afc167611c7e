import { showProblem } from 'tilemarch';
import { battleScene } from './battle/scene';
import { campaignMap } from './dialogs/campaign';
import { menu, pickedRules, report } from './dialogs/menu';
import { confirmation, prompt } from './dialogs/prompts';
import { openFiles } from './game/files';
import { autosave, download, resume } from './game/saves';
import { Session } from './game/session';
import { beginChapter, endChapter, type Opened, type Playable } from './game/start';
import { mapScene } from './map/scene';
import { turnStrip } from './panels/battle';
import { button, byId, select, show, toast } from './panels/dom';
import { ignoreRepeats, keepingFocus } from './panels/focus';
import { commands, journal, sidebar } from './panels/sidebar';
import { date, treasury } from './panels/treasury';
import { createStage, type Scene } from './stage';
import { language, LANGUAGES, restoreLanguage, setLanguage, t } from './text/language';

let game: Playable | null = null;
let playing: { readonly session: Session; readonly map: Scene; readonly battle: Scene } | null = null;
/** A dialog of the page's own, which covers those of the game. */
let cover: (() => HTMLElement) | null = null;

const [board, picker] = [byId('board', HTMLCanvasElement), byId('files', HTMLInputElement)];
const paint = createStage(
  board,
  () => playing && (playing.session.view.battle ? playing.battle : playing.map),
);

/** The game as it stands. */
const current = (): Playable | null => game && { ...game, table: playing?.session.store.getTable() };

const keep = (): boolean => {
  const now = current();
  return now === null || autosave(now);
};
const keepOrWarn = () => void (keep() || toast(t.cannotAutosave));

const dialogOfGame = (): HTMLElement | null => {
  if (game === null) return menu(offer, null);
  const { rules, saga } = game;
  if (playing === null)
    return saga ? campaignMap(saga, (id, choice) => start(beginChapter(rules, saga, id, choice))) : null;

  const { session } = playing;
  const next = saga
    ? button(t.backToCampaign, () => start(endChapter(rules, saga, session.store.getTable())))
    : button(t.playAnother, showMenu);
  return prompt(session, next);
};

const switchTo = (code: string) => {
  setLanguage(code);
  render();
};

const render = (): void =>
  keepingFocus(() => {
    const { session } = playing ?? {};
    const now = current();
    board.ariaLabel = t.board;
    document.body.className = session ? (session.view.battle ? 'battle' : 'map') : '';
    show(
      'nav',
      button(t.newGame, showMenu),
      button(t.save, () => now && download(current() ?? now), now ? null : t.nothingToSave),
      button(t.load, () => picker.click()),
      select(
        t.language,
        LANGUAGES.map((code) => [code, code.toUpperCase()]),
        language,
        switchTo,
      ),
    );
    show('date', ...(session ? date(session) : []));
    show('treasury', ...(session ? treasury(session) : []));
    show('turns', ...(session?.view.battle ? turnStrip(session, session.view.battle) : []));
    show('sidebar', ...(session ? sidebar(session) : []));
    show('news', session && journal(session));
    show('commands', ...(session ? commands(session) : []));
    show('dialog', cover?.() ?? dialogOfGame());
    paint();
  });

const setCover = (dialog: typeof cover) => {
  cover = dialog;
  render();
};
const uncover = () => setCover(null);
const showMenu = () => setCover(game && (() => menu(offer, uncover)));

/** A file with problems leaves the game in progress as it is. */
const start = (opened: Opened): void => {
  if ('problems' in opened)
    return setCover(() => report(t.fileProblems, opened.problems.map(showProblem), uncover));

  const { rules, table, opening = [], warnings = [] } = opened;
  playing?.session.end();
  const session = table && new Session(rules, table, opening, { paint, render, onTurn: keepOrWarn });
  [game, playing] = [
    opened,
    session ? { session, map: mapScene(session), battle: battleScene(session) } : null,
  ];
  keepOrWarn();
  setCover(warnings.length > 0 ? () => report(t.leftOut, warnings, uncover) : null);
};

/** Asks before a game that is under way is given up for another. */
const offer = (opened: Opened): void => {
  const isUnderWay = game?.saga
    ? !game.saga.runner.isWon(game.saga.progress)
    : playing?.session.isOver === false;
  if (!isUnderWay || 'problems' in opened) return start(opened);
  setCover(() => confirmation({ question: t.sureLeave, answer: t.leave, go: () => start(opened) }, uncover));
};

const open = async (files: FileList | null | undefined) => {
  if (files?.length) offer(await openFiles([...files], pickedRules()));
};

picker.onchange = () => open(picker.files).then(() => (picker.value = ''));
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  void open(event.dataTransfer?.files);
});

// A phone may end a hidden page with no further event. If the game cannot be kept, the browser asks before leaving.
document.addEventListener('visibilitychange', () => document.hidden && keep());
addEventListener('beforeunload', (event) => keep() || event.preventDefault());

addEventListener('keydown', ({ key, target }) => {
  const press = (selector: string) => document.querySelector<HTMLElement>(selector)?.click();
  if (key === 'Enter' && target instanceof HTMLElement && target.role === 'dialog') press('#dialog .usual');
  if (key !== 'Escape') return;
  press('#dialog :is(.close, .usual)');
  playing?.session.set({ aim: null });
});
ignoreRepeats();
restoreLanguage();

const resumed = resume();
if (resumed) start(resumed);
else render();
