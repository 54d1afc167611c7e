import type { News, Rules, Thing, View } from '../game/rules';
import { type Words, wordsFor } from '../text/words';

/** Some notices, with the views from before and after them. What they erased, only the earlier view can name. */
export interface Told {
  readonly rules: Rules;
  readonly before: View;
  readonly after: View;
  readonly notices: ReadonlyArray<News>;
}

export const wordsOf = ({ rules, after }: Told): Words => wordsFor(rules, after);

export const objectIn = ({ rules, before, after }: Told, id: string | undefined): Thing | undefined =>
  rules.ruleset.chart(after).object(id ?? null) ?? rules.ruleset.chart(before).object(id ?? null);
