import { named } from 'tilemarch';
import { career, heroes3 } from 'tilemarch/heroes3';
import { explainStat, type Seen } from 'tilemarch/map';
import { fieldsOf, type Of } from '../game/rules';
import type { Session } from '../game/session';
import { actionButton, reasonAgainst } from '../panels/controls';
import { type Child, div, h, notes, section } from '../panels/dom';
import { orderName } from '../panels/order-form';
import { t } from '../text/language';
import { figure } from '../text/numbers';

const USUAL = ['attack', 'defence', 'power', 'knowledge', 'morale', 'luck', 'movement', 'sight'];

const card = (name: string, value: string, lines: ReadonlyArray<string>): HTMLElement =>
  div('card', h('strong', {}, name, h('small', {}, value)), ...notes(lines));

/** The usual numbers and those of any pack that this page does not know, each with how it comes about. */
const numbers = ({ rules, chart, words }: Session, hero: Of<'hero'>): HTMLElement[] => {
  const listed = Object.keys(rules.ruleset.rules.stats ?? {});
  const strange = listed.filter((stat) => !named(heroes3.rules.stats ?? {}, stat));
  return [...USUAL.filter((stat) => listed.includes(stat)), ...strange].map((stat) => {
    const explanation = explainStat(chart, hero, stat);
    return card(words.name('stat', stat), figure(explanation.total), words.terms(explanation));
  });
};

/** What such a pack keeps on a hero, as far as it is numbers and lists of names. */
const keepsakes = ({ rules, words }: Session, hero: Of<'hero'>): HTMLElement[] =>
  (rules.ruleset.rules.components ?? [])
    .filter((component) => !heroes3.rules.components?.includes(component))
    .flatMap(({ name }) => Object.entries(fieldsOf(fieldsOf(hero.components)[name])))
    .flatMap(([prop, value]) => {
      if (typeof value === 'number') return card(words.name('stat', prop), figure(value), []);
      const sort = prop.replace(/s$/, '');
      return (Array.isArray(value) ? value : [])
        .filter((id) => typeof id === 'string')
        .map((id) => card(words.name(sort, id), '', words.about(sort, id)));
    });

export const heroSheet = (session: Session, hero: Of<'hero'>): Child[] => {
  const { words } = session;
  const skills = Object.entries(career.seen(hero)?.secondary ?? {})
    .map(([skill, rank]) =>
      card(words.name('skill', skill), words.name('rank', rank), words.about('skill', skill, { rank })),
    )
    .concat(keepsakes(session, hero));
  return [
    section(t.level(hero.props.level ?? 1), div('cards numbers', ...numbers(session, hero))),
    skills.length > 0 && section(t.skills, div('cards', ...skills)),
  ];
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
            (order) =>
              reasonAgainst(session, order) === null &&
              actionButton(session, orderName(session, order), order),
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
