import { type Building, creatureOf } from 'tilemarch/classic';
import type { Of } from '../game/rules';
import type { Session } from '../game/session';
import { label } from '../game/words';
import { div, h, section } from './dom';
import { orderButton, refusalOf } from './exchange';
import { price } from './treasury';

const plan = (session: Session, town: Of<'town'>, building: string, terms: Building): HTMLElement[] => {
  const { content } = session.view;
  const order = { type: 'build', town: town.id, building } as const;
  const refusal = refusalOf(session, order);
  if (refusal?.code === 'not-available' || refusal?.code === 'already-built') return [];

  const creature = creatureOf(content, town.props.faction, terms);
  return [
    h(
      'button',
      { className: 'plan', disabled: refusal !== null, onclick: () => session.act(order) },
      h(
        'strong',
        {},
        label(content.buildings, building),
        creature && h('small', {}, label(content.creatures, creature)),
      ),
      price(terms.cost),
      refusal && h('small', {}, refusal.message),
    ),
  ];
};

/** What can be built, then what can't and why not. */
export const plans = (session: Session, town: Of<'town'>): HTMLElement => {
  const { buildings } = session.view.content;
  const all = Object.entries(buildings).flatMap(([name, terms]) => plan(session, town, name, terms));
  const standing = (town.props.buildings ?? []).map((name) => label(buildings, name));
  return section(
    'Build',
    div('plans', ...all.toSorted((a, b) => Number(a.matches(':disabled')) - Number(b.matches(':disabled')))),
    h('p', { className: 'faint' }, `Standing: ${standing.join(', ') || 'nothing'}.`),
  );
};

export const tavern = (session: Session, { id: town, props }: Of<'town'>): HTMLElement =>
  section(
    'Heroes',
    div(
      'tools',
      orderButton(session, 'Hire a hero', { type: 'hire', town }),
      price(session.view.content.settings.heroCost),
      orderButton(session, props.warden ? 'Call the warden out' : 'Station the visitor', {
        type: 'station',
        town,
      }),
    ),
  );
