import { whyNot } from 'tilemarch/map';
import type { Action } from '../game/rules';
import type { Session } from '../game/session';
import { t } from '../text/language';
import { button, type Child, h } from './dom';

/** Why an action cannot be taken, in words, or `null` if it can. */
export const reasonAgainst = ({ rules, view, words }: Session, action: Action): string | null => {
  const refusal = whyNot(rules.ruleset, view, action);
  return refusal && words.say(refusal);
};

interface Terms {
  /** The page's own reason against it, which comes before the rules'. */
  readonly objection?: string | null;
  /** What to ask first. */
  readonly question?: string | false;
}

/** A button for an action, which the rules grey out if they would refuse it. */
export const actionButton = (
  session: Session,
  text: string,
  action: Action,
  { objection, question }: Terms = {},
): HTMLElement => {
  const go = () => session.act(action);
  return button(
    text,
    question ? () => session.set({ doubt: { question, answer: text, go } }) : go,
    objection ?? reasonAgainst(session, action),
  );
};

/** The same with the reason written beside it, where there is room. */
export const withReason = (control: HTMLElement): Child[] => [
  control,
  control.title !== '' && h('small', { className: 'why' }, control.title),
];

export interface Amount {
  /** 0 if what was typed is no amount. */
  readonly count: number;
  readonly objection: string | null;
  readonly field: HTMLElement;
  readonly slider: HTMLElement;
}

/** A whole number from 1, kept in the session's drafts. `most` is the slider's end; more is for the rules to refuse. */
export const amount = (
  session: Session,
  key: string,
  label: string,
  most: number,
  initial = most,
): Amount => {
  const value = session.drafts[key] ?? `${Math.max(1, initial)}`;
  const count = Number.isSafeInteger(Number(value)) ? Math.max(0, Number(value)) : 0;
  const input = (type: string, ariaLabel: string) =>
    h('input', {
      type,
      ariaLabel,
      min: '1',
      max: `${Math.max(1, most)}`,
      value,
      oninput: ({ target }) => target instanceof HTMLInputElement && session.draft(key, target.value),
    });
  return {
    count,
    objection: count === 0 ? t.typeAnAmount : null,
    field: input('number', label),
    slider: input('range', t.slider(label)),
  };
};
