import type { Modifier } from '../..';
import type { Artifact } from '../../classic';
import type { Rank } from './ranks';

/**
 * A kind of artifact.
 *
 * @category Content
 */
export interface Heroes3Artifact extends Artifact {
  /** Its worth in gold. */
  readonly cost: number;
  /** The further slots that it fills while it is worn. */
  readonly blocks?: ReadonlyArray<string>;
  /** It cannot be handed over or taken off. */
  readonly bound?: boolean;
  /** What it is assembled from. Its own row must hold their effects too. */
  readonly parts?: ReadonlyArray<string>;
  /** Effects that depend on the wearer's rank in a secondary skill. */
  readonly withSkill?: ReadonlyArray<{
    readonly skill: string;
    readonly ranks: ReadonlyArray<Rank | 'none'>;
    readonly modifiers: ReadonlyArray<Modifier>;
  }>;
  /** It is drawn only where `pools.artifacts` lists it. */
  readonly special?: boolean;
}
