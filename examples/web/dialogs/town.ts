import { buildingFor, creatureOf } from 'tilemarch/classic';
import { guild, offers } from 'tilemarch/heroes3';
import { creatureArt } from '../art/bestiary';
import { icon } from '../art/shapes';
import { ordersOf } from '../game/orders';
import { fieldsOf, type Of, type Thing } from '../game/rules';
import type { Session } from '../game/session';
import { actionButton, reasonAgainst, withReason } from '../panels/controls';
import { button, type Child, chip, div, h, notes, section } from '../panels/dom';
import { price } from '../panels/treasury';
import { t } from '../text/language';

/** What can be built, then what can't and why not, then what stands. */
export const plans = (session: Session, town: Of<'town'>): Child[] => {
  const { rules, view, words } = session;
  const { faction, buildings = [] } = town.props;
  const sign = (building: string): Child[] => {
    const row = buildingFor(view.content, faction, building);
    const recruit = row && creatureOf(view.content, faction, row);
    return [
      recruit && icon(creatureArt(view.content, recruit), 68),
      h('strong', {}, words.name('building', building, faction)),
      ...notes(words.about('building', building, { faction })),
    ];
  };
  const cards = Object.entries(view.content.buildings).flatMap(([building, row]) => {
    const order = { type: 'build', town: town.id, building } as const;
    const code = rules.ruleset.refusal(view, order)?.code;
    if (code === 'not-available' || code === 'already-built') return [];

    const why = reasonAgainst(session, order);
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
export const tavern = (session: Session, place: Thing): Child[] => {
  const { rules, chart, view, seat, words } = session;
  const isHere = (id: string, order: { readonly type: string }) =>
    place.kind === 'town'
      ? id === place.id
      : chart.object(id)?.kind === 'tavern' && !rules.ruleset.refusal(view, order)?.code.startsWith('not-');
  const cards = ordersOf(session).flatMap((order) => {
    const { town, offer } = fieldsOf(order);
    if (order.type !== 'hire' || !isHere(String(town), order)) return [];

    const guest = offers.seen(chart.object(seat))?.heroes[Number(offer)];
    return div(
      'card',
      h('strong', {}, guest?.name ?? t.hero),
      guest &&
        div(
          'troops',
          ...guest.army.map((troop) => chip(creatureArt(view.content, troop.creature), words.troop(troop))),
        ),
      price(session, view.content.settings.heroCost),
      div('form', ...withReason(actionButton(session, t.hire(guest?.name), order))),
    );
  });
  return cards.length > 0 ? [div('cards', ...cards)] : [];
};

/** Changes the hero at a town's gate for the one who lives in it. */
export const station = (session: Session, { id, props }: Of<'town'>): HTMLElement =>
  div(
    'form',
    ...withReason(actionButton(session, props.warden ? t.callOut : t.station, { type: 'station', town: id })),
    h('small', { className: 'about' }, t.stationAbout),
  );
