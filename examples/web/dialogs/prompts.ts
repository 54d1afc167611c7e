import { message } from 'tilemarch';
import { creatureArt } from '../art/bestiary';
import { goodsOf } from '../art/goods';
import type { Doubt, Session } from '../game/session';
import type { Change } from '../news/ledger';
import { button, chip, dialog, div, h, notes, paragraphs } from '../panels/dom';
import { t } from '../text/language';
import { place } from './place';
import { questLog } from './quests';
import { battleSpells } from './spell-book';

/** Asks before something that cannot be taken back. */
export const confirmation = ({ question, answer, go }: Doubt, close: () => void): HTMLElement => {
  const agree = () => {
    close();
    go();
  };
  return dialog(
    t.areYouSure,
    close,
    h('p', {}, question),
    div('answers', button(t.cancel, close), button(answer, agree, null, 'danger')),
  );
};

const ending = (session: Session, next: HTMLElement): HTMLElement => {
  const { snapshot, view, seat, words, eliminations } = session;
  const { outcome } = snapshot.view;
  const { title, text } = outcome ? words.ending(outcome) : { title: t.defeat, text: t.othersPlayOn };
  const fall = eliminations.findLast(({ player }) => player === seat);
  return dialog(
    title,
    null,
    ...paragraphs([fall && words.elimination(fall), text]),
    h('p', { className: 'faint' }, t.endedOn(view.day)),
    div('answers', next),
  );
};

const changeChip = ({ view, words }: Session, { property, amount }: Change): HTMLElement => {
  const [group, id = ''] = property.split('.');
  const art = group === 'army' ? creatureArt(view.content, id) : group === 'resources' ? goodsOf(id) : null;
  return chip(art, words.change(property, amount));
};

/** Any pack's question, such as a level-up. An option that names a skill or an artifact says what that does. */
const question = (session: Session, choice: ReadonlyArray<string>): HTMLElement => {
  const { view, words } = session;
  const { title, options = choice.map((text) => message('text', text, { text })) } = view.question ?? {};
  const cards = options.map((option, index) => {
    const rank = typeof option.args.rank === 'string' ? option.args.rank : undefined;
    const about = Object.entries(option.args).flatMap(([sort, id]) =>
      typeof id === 'string' ? words.about(sort, id, { rank }) : [],
    );
    const text = [h('strong', {}, words.say(option)), ...notes(about)];
    return button(text, () => session.act({ type: 'choose', option: index }), null, 'card');
  });
  return dialog(t.takeYourPick, null, ...paragraphs([title && words.say(title)]), div('cards', ...cards));
};

const failure = (session: Session, cause: string): HTMLElement => {
  const { rules, store, seat } = session;
  const retry = () => {
    session.startBots();
    session.set({});
  };
  // A bot that fails on a position will fail on it again, so its move can be made for it.
  const skip = () => {
    const table = store.getTable();
    const [bot] = rules.engine.toAct(table).filter((other) => other !== seat);
    const legal = bot === undefined ? [] : rules.engine.legal(table, bot);
    const pass = legal.find(({ type }) => type === 'end-turn' || type === 'defend') ?? legal[0];
    if (pass) store.dispatch(pass, bot);
    retry();
  };
  return dialog(
    t.botsStopped,
    null,
    ...paragraphs([cause || t.noWorker, t.gameIsSafe]),
    div('answers', button(t.skipMove, skip), button(t.tryAgain, retry)),
  );
};

/** Whatever the game needs the person to look at before the board, most pressing first. `next` follows an ending. */
export const prompt = (session: Session, next: HTMLElement): HTMLElement | null => {
  const { view, chart, seat, doubt, opened } = session;
  if (doubt) return confirmation(doubt, () => session.set({ doubt: null }));

  const [report, ...unread] = session.unread;
  if (report) {
    const [heading = '', ...lines] = report.lines();
    return dialog(
      heading,
      null,
      ...paragraphs(lines),
      report.changes && div('troops', ...report.changes.map((change) => changeChip(session, change))),
      div(
        'answers',
        button(t.goOn, () => session.set({ unread }), null, 'usual'),
      ),
    );
  }
  if (session.isOver) return ending(session, next);
  if (session.failure !== null && !session.snapshot.view.mayAct) return failure(session, session.failure);
  if (view.battle)
    return (
      opened &&
      dialog(
        t.tabs.spells,
        () => session.set({ opened: null }),
        div('page', ...battleSpells(session, view.battle)),
      )
    );
  if (view.choice !== null) return question(session, view.choice);
  if (session.isQuestLogOpen) return questLog(session);

  const object = chart.object(opened?.id ?? null);
  return object?.owner === seat ? place(session, object, opened?.tab) : null;
};
