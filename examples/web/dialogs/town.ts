import { buildingFor } from 'tilemarch/classic';
import { guild, offers } from 'tilemarch/heroes3';
import { ordersOf, refusalOf } from '../game/orders';
import { fieldsOf, type Of, type Thing } from '../game/rules';
import type { Session } from '../game/session';
import { actionButton, withReason } from '../panels/controls';
import { button, type Child, div, h, notes, section } from '../panels/dom';
import { price } from '../panels/treasury';
import { t } from '../text/language';

/** What can be built, then what can't and why not, then what stands. */
export const plans = (session: Session, town: Of<'town'>): Child[] => {
  const { view, words } = session;
  const { faction, buildings = [] } = town.props;
  const sign = (building: string): Child[] => [
    h('strong', {}, words.name('building', building, faction)),
    ...notes(words.about('building', building, faction)),
  ];
  const cards = Object.entries(view.content.buildings).flatMap(([building, row]) => {
    const order = { type: 'build', town: town.id, building } as const;
    const refusal = refusalOf(session, order);
    if (refusal?.code === 'not-available' || refusal?.code === 'already-built') return [];

    const why = refusal && words.say(refusal);
    const { cost } = buildingFor(view.content, faction, building) ?? row;
    const text = [...sign(building), price(session, cost), why && h('small', { className: 'why' }, why)];
    return [button(text, () => session.act(order), why, 'card')];
  });
  return [
    div('cards', ...cards.toSorted((a, b) => Number(a.title !== '') - Number(b.title !== ''))),
    buildings.length > 0 &&
      section(t.standing, div('cards', ...buildings.map((building) => div('card', ...sign(building))))),
  ];
};

/** The spells that a town teaches to the heroes who come. */
export const mageGuild = ({ words }: Session, town: Of<'town'>): Child[] => {
  const cards = (guild.seen(town)?.spells ?? []).map((spell) =>
    div('card', h('strong', {}, words.name('spell', spell)), ...notes(words.about('spell', spell))),
  );
  return cards.length > 0 ? [h('p', { className: 'faint' }, t.guildTeaches), div('cards', ...cards)] : [];
};

/** The heroes for hire in a town, or for a hero at a tavern on the map. */
export const tavern = (session: Session, place: Thing): Child => {
  const { chart, view, seat, words } = session;
  const isHere = (id: string, order: { readonly type: string }) =>
    place.kind === 'town'
      ? id === place.id
      : chart.object(id)?.kind === 'tavern' && !refusalOf(session, order)?.code.startsWith('not-');
  const rows = ordersOf(session).flatMap((order) => {
    const { town, offer } = fieldsOf(order);
    if (order.type !== 'hire' || !isHere(String(town), order)) return [];

    const guest = offers.seen(chart.object(seat))?.heroes[Number(offer)];
    return div(
      'tools',
      ...withReason(actionButton(session, t.hire(guest?.name), order)),
      price(session, view.content.settings.heroCost),
      guest && h('small', {}, guest.army.map(words.troop).join(', ')),
    );
  });
  if (place.kind === 'town')
    rows.push(
      div(
        'tools',
        ...withReason(
          actionButton(session, place.props.warden ? t.callOut : t.station, {
            type: 'station',
            town: place.id,
          }),
        ),
      ),
    );
  return rows.length > 0 && section(t.heroes, ...rows);
};
