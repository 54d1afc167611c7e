import type { Roller } from '../base/dice';
import { isLeft } from '../base/problem';
import { show } from '../codec/codec';
import type { Game, Viewer } from '../table/board';
import type { Engine } from '../table/engine';
import type { Table } from '../table/table';
import { frozen } from './frozen';
import { demandEqual, type Probe, trying } from './law';

/**
 * Gives a state that differs from this one only in what the viewer may not know: other hands, unexplored tiles,
 * the dice. The more it changes, the more is proved. Where nothing is secret, it gives the state itself. It is not
 * called once the game is over.
 *
 * @category Rulesets
 */
export type Disguise<G extends Game> = (state: G['state'], viewer: Viewer, roll: Roller) => G['state'];

/** Demands that a viewer cannot tell a table from its twin, by looking or by trying actions. */
export const demandAlike = <G extends Game>(
  engine: Engine<G>,
  table: Table<G>,
  disguised: G['state'],
  viewer: Viewer,
  probes: ReadonlyArray<Probe>,
): void => {
  const twin = { ...table, state: frozen('disguise', disguised) };
  const complaint = `A secret shows to ${viewer === null ? 'a spectator' : show(viewer)}`;
  demandEqual('secrecy', complaint, 'view', engine.view(table, viewer), engine.view(twin, viewer));
  if (viewer === null) return;

  demandEqual('secrecy', complaint, 'legal', engine.legal(table, viewer), engine.legal(twin, viewer));
  const answer = (subject: Table<G>, action: unknown): unknown => {
    const step = engine.act(subject, viewer, action);
    return isLeft(step) ? step.left : 'taken';
  };
  for (const probe of probes.filter(({ seat }) => seat === viewer))
    trying(probe, () => {
      demandEqual('secrecy', complaint, 'refusal', answer(table, probe.action), answer(twin, probe.action));
    });
};
