import { either as E } from 'fp-ts';
import * as t from 'io-ts';
import { type Checked, isLeft, reject, under } from '../base/problem';
import * as c from '../codec';
import type { Game } from '../table/board';
import type { Engine } from '../table/engine';
import { FORMAT, readDocument } from '../table/save/document';
import type { Table } from '../table/table';
import type { Campaign, Progress } from './campaign';

/**
 * What a campaign's save holds.
 *
 * @category Campaigns
 */
export interface SavedCampaign<G extends Game> {
  /** How far it has come. */
  readonly progress: Progress;
  /** The scenario that is under way, if it was saved too. */
  readonly table?: Table<G>;
}

const id = c.reference('scenario');

const savedCodec = c.struct({
  format: c.amount,
  campaign: c.text,
  won: c.list(c.struct({ id, heroes: c.list(c.byName(c.json)) })),
  playing: c.nullable(c.struct({ id, player: c.text })),
  table: c.optional(t.unknown),
});

export const save = <G extends Game>(
  engine: Engine<G>,
  { name = '' }: Campaign,
  { progress: { won, playing }, table }: SavedCampaign<G>,
): string => {
  const game: unknown = table && JSON.parse(engine.save(table));
  return JSON.stringify({ format: FORMAT, campaign: name, won, playing, table: game });
};

export const load = <G extends Game>(
  engine: Engine<G>,
  { name = '', scenarios }: Campaign,
  text: string,
): Checked<SavedCampaign<G>> => {
  const document = readDocument(text);
  if (isLeft(document)) return document;

  const { campaign } = document.right;
  if (typeof campaign !== 'string') return reject('campaign', 'this is not the save of a campaign.');
  if (campaign !== name)
    return reject('campaign', `it is a save of ${JSON.stringify(campaign)}, not of ${JSON.stringify(name)}.`);

  const saved = c.decode(savedCodec, document.right, { scenario: new Set(scenarios.map((part) => part.id)) });
  if (isLeft(saved)) return saved;

  const { won, playing } = saved.right;
  if (saved.right.table === undefined) return E.right({ progress: { won, playing } });

  const table = engine.load(JSON.stringify(saved.right.table));
  return isLeft(table)
    ? E.left(under('table', table.left))
    : E.right({ progress: { won, playing }, table: table.right });
};
