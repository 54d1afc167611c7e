import { type ClassicObject, companionsOf } from 'tilemarch/classic';
import type { Seen } from 'tilemarch/map';
import type { Of } from '../game/rules';
import type { Session } from '../game/session';
import { label, nameOf } from '../game/words';
import { dialog, div, h, section } from './dom';
import { exchange, orderButton, refusalOf } from './exchange';
import { recruits } from './recruits';
import { plans, tavern } from './town';

const pack = (session: Session, { id, props }: Of<'hero'>, companions: ReadonlyArray<Seen>): HTMLElement => {
  const friend = companions.find(({ kind }) => kind === 'hero');
  const rows = (props.artifacts ?? []).map((artifact) => {
    const wear = { type: 'wear', hero: id, artifact } as const;
    return div(
      'tools',
      h('strong', {}, label(session.view.content.artifacts, artifact)),
      refusalOf(session, wear) === null && orderButton(session, 'Wear', wear),
      friend && orderButton(session, 'Hand over', { type: 'hand-over', from: id, to: friend.id, artifact }),
    );
  });
  return section('Artifacts', ...(rows.length > 0 ? rows : [h('p', { className: 'faint' }, 'None yet.')]));
};

/** All that can be done at one of the player's towns, dwellings, garrisons or heroes. */
export const place = (session: Session, object: ClassicObject): HTMLElement => {
  const companions = companionsOf(session.chart, object);
  const buyer =
    companions.find(({ at, kind, owner }) => at && kind === 'hero' && owner === session.seat) ?? object;
  const own = object.kind === 'town' || object.kind === 'hero' || object.kind === 'garrison' ? [object] : [];

  return dialog(
    nameOf(session.view.content, object),
    h('button', { className: 'close', onclick: () => session.set({ opened: null }) }, 'Close'),
    div(
      'columns',
      div(
        'column',
        section('Troops', exchange(session, [...own, ...companions])),
        recruits(session, object, buyer.id),
        object.kind === 'town' && tavern(session, object),
        object.kind === 'hero' && pack(session, object, companions),
      ),
      object.kind === 'town' && div('column', plans(session, object)),
    ),
  );
};
