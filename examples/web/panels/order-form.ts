import { named } from 'tilemarch';
import { offers } from 'tilemarch/heroes3';
import { whyNot } from 'tilemarch/map';
import { aimedFields } from '../game/aim';
import { foresee } from '../game/orders';
import { type Action, fieldsOf } from '../game/rules';
import type { Session } from '../game/session';
import { groupBy } from '../group';
import { changesIn, showChanges } from '../news/ledger';
import { t } from '../text/language';
import { armyIn } from '../game/things';
import { actionButton, amount, reasonAgainst, withReason } from './controls';
import { button, type Child, div, h, labelled, section, select } from './dom';

/** Fields in which any number may be typed. Candidates only give samples of them. */
const AMOUNTS = ['count', 'lots', 'amount'];

/** A field is named after the sort of thing that it holds, except for these. */
const SORTS = { give: 'resource', get: 'resource', pay: 'resource' };

const valueName = ({ chart, words, seat }: Session, action: Action, field: string): string => {
  const fields = fieldsOf(action);
  const value = fields[field];
  if (field === 'slot') {
    const troop = armyIn(chart.object(String(fields.hero ?? fields.object)))[Number(value)];
    if (troop) return words.troop(troop);
  }
  if (field === 'offer') return offers.seen(chart.object(seat))?.heroes[Number(value)]?.name ?? '';
  if (typeof value !== 'string') return value === undefined ? '—' : JSON.stringify(value);

  const object = chart.object(value);
  return object ? words.object(object) : words.name(named(SORTS, field) ?? field, value);
};

/**
 * A working control for any order, made from its candidates: a list for each field in which they differ, a number for
 * an amount, and a button, which asks for a click on the board if they name cells.
 */
export const orderForm = (
  session: Session,
  label: string,
  candidates: ReadonlyArray<Action>,
): HTMLElement => {
  const { rules, view, words, drafts } = session;
  const aimed = candidates.flatMap((action) => aimedFields(view, action));
  const fields = [...new Set(candidates.flatMap(Object.keys))].filter((field) => !aimed.includes(field));
  const keyOf = (field: string) => `${label}.${field}`;
  const nameOf = (field: string) => named(t.fields, field) ?? words.name('field', field);
  const controls: Child[] = [];

  // In battle the candidates are the legal actions, and to judge them all again would be slow.
  const isAllowed = (action: Action) => view.battle !== null || whyNot(rules.ruleset, view, action) === null;

  // Each list offers what goes with the choices before it, and starts at one that the rules allow.
  let actions = candidates;
  for (const field of fields.filter((field) => field !== 'type' && !AMOUNTS.includes(field))) {
    const valueOf = (action: Action) => JSON.stringify(fieldsOf(action)[field] ?? null);
    const groups = groupBy(actions, valueOf);
    const picked =
      groups.find(([one]) => valueOf(one) === drafts[keyOf(field)]) ??
      groups.find((group) => group.some(isAllowed)) ??
      groups[0];
    if (picked === undefined) break;

    const options = groups.map(([one]) => [valueOf(one), valueName(session, one, field)] as const);
    const isGiven = options.length === 1 && (field === 'hero' || label.includes(options[0]?.[1] ?? ''));
    if (!isGiven)
      controls.push(
        labelled(
          nameOf(field),
          select(nameOf(field), options, valueOf(picked[0]), (value) => session.draft(keyOf(field), value)),
        ),
      );
    actions = picked;
  }

  let [action = { type: '' }] = actions;
  if (aimed.length > 0) {
    const allowed = actions.filter(isAllowed);
    const aim = () => session.takeAim({ title: label, actions: allowed, settled: [] });
    return div(
      'form',
      ...controls,
      ...withReason(button(label, aim, allowed.length > 0 ? null : reasonAgainst(session, action))),
    );
  }

  let objection: string | null = null;
  for (const field of fields.filter((field) => AMOUNTS.includes(field))) {
    const samples = actions.map((one) => Number(fieldsOf(one)[field] ?? 1));
    const typed = amount(session, keyOf(field), nameOf(field), Math.max(...samples), Math.min(...samples));
    controls.push(labelled(nameOf(field), typed.field));
    [action, objection] = [{ ...action, [field]: typed.count }, objection ?? typed.objection];
  }

  const outcome = view.battle ? [] : foresee(session, action);
  const isFinal =
    action.type !== 'cast' && (outcome === null || outcome.some(({ type }) => type === 'erased'));
  const about = Object.entries(fieldsOf(action)).flatMap(([field, value]) =>
    ['spell', 'resource'].includes(field) || typeof value !== 'string' ? [] : words.about(field, value),
  );
  return div(
    'form',
    ...controls,
    ...withReason(actionButton(session, label, action, { objection, question: isFinal && t.sure(label) })),
    outcome && outcome.length > 0 && h('output', {}, showChanges(words, changesIn(outcome))),
    about.length > 0 && h('small', { className: 'about' }, about.join(' · ')),
  );
};

export const orderName = ({ words }: Session, { type }: Action): string =>
  named(t.orders, type) ?? words.name('order', type);

/** A form for each type among some orders. */
export const orderForms = (session: Session, orders: ReadonlyArray<Action>): HTMLElement[] =>
  groupBy(orders, ({ type }) => type).map((same) =>
    section(orderName(session, same[0]), orderForm(session, orderName(session, same[0]), same)),
  );
