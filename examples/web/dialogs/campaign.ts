import type { Saga } from '../game/start';
import { button, dialog, div, paragraphs, section } from '../panels/dom';
import { t } from '../text/language';

/** Between two scenarios: how the last one ended, and the ways to start those that are open. */
export const campaignMap = (
  { runner, progress }: Saga,
  play: (id: string, choice: number) => void,
): HTMLElement => {
  const { name = t.campaign, description, scenarios } = runner.campaign;
  const last = scenarios.find(({ id }) => id === progress.won.at(-1)?.id);
  const open = runner
    .available(progress)
    .map(({ id, scenario, prologue, description, choices = [] }) =>
      section(
        scenario.name ?? id,
        ...paragraphs([prologue, description ?? scenario.description]),
        div(
          'answers',
          ...(choices.length > 0 ? choices.map(({ label }) => t.startWith(label)) : [t.start]).map(
            (text, choice) => button(text, () => play(id, choice)),
          ),
        ),
      ),
    );
  return dialog(
    name,
    null,
    ...paragraphs([
      last ? last.epilogue : description,
      runner.isWon(progress) ? t.campaignWon : t.scenariosWon(progress.won.length, scenarios.length),
    ]),
    ...open,
  );
};
