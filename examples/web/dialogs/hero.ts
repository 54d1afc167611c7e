import { career } from 'tilemarch/heroes3';
import type { Seen } from 'tilemarch/map';
import { refusalOf } from '../game/orders';
import type { Of } from '../game/rules';
import type { Session } from '../game/session';
import { actionButton } from '../panels/controls';
import { type Child, div, h, notes, section } from '../panels/dom';
import { orderName } from '../panels/order-form';
import { t } from '../text/language';

export const secondarySkills = ({ words }: Session, hero: Of<'hero'>): Child => {
  const cards = Object.entries(career.seen(hero)?.secondary ?? {}).map(([skill, rank]) =>
    div(
      'card',
      h('strong', {}, words.name('skill', skill), h('small', {}, words.name('rank', rank))),
      ...notes(words.about('skill', skill, rank)),
    ),
  );
  return cards.length > 0 && section(t.skills, div('cards', ...cards));
};

/** A hero's artifacts, each with a button for every hero who could take it. */
export const artifacts = (session: Session, hero: Of<'hero'>, company: ReadonlyArray<Seen>): HTMLElement => {
  const { chart, words } = session;
  const { id, props } = hero;
  const takers = company.filter((other) => other.kind === 'hero' && other.id !== id);
  const cards = (props.artifacts ?? []).map((artifact) =>
    div(
      'card',
      h(
        'strong',
        {},
        words.name('artifact', artifact),
        props.worn?.includes(artifact) && h('small', {}, t.worn),
      ),
      ...notes(words.about('artifact', artifact)),
      div(
        'tools',
        ...(['wear', 'take-off'] as const)
          .map((type) => ({ type, hero: id, artifact }))
          .map(
            (order) => refusalOf(session, order) === null && actionButton(session, orderName(order), order),
          ),
        ...takers.map(({ id: to }) =>
          actionButton(session, t.handTo(words.side(chart.object(to))), {
            type: 'hand-over',
            from: id,
            to,
            artifact,
          }),
        ),
      ),
    ),
  );
  return section(
    t.artifactsOf(words.object(hero)),
    cards.length > 0 ? div('cards', ...cards) : h('p', { className: 'faint' }, t.noneYet),
  );
};
