import { either as E } from 'fp-ts';
import { type ByName, isRecord, type Json } from '../../../base/json';
import { type Checked, isLeft, under } from '../../../base/problem';
import type { Campaign, CampaignScenario } from '../../../campaign';
import { stated, type Writer } from '../convert/context';
import type { Omissions } from '../convert/omissions';
import { firstHuman, playerName } from '../convert/players';
import { convert } from '../convert/scenario';
import { type CampaignFile, parseCampaign, type Stage } from '../parse/campaign';
import { type H3mOptions, writerFor } from '../read';
import { textReader } from '../text';
import { choice, stageId } from './choices';
import { slotsOf, withStandIns } from './placeholders';

/**
 * What the reader made of a campaign file.
 *
 * @category Reading
 */
export interface CampaignReading {
  /** Ready for `createCampaign`, or for `JSON.stringify`. */
  readonly campaign: Campaign;
  /** Whatever the file holds that the campaign does not, in words. A line about one scenario starts with its id. */
  readonly warnings: ReadonlyArray<string>;
  /** Those of the warnings that `rules: 'heroes3'` would not give. */
  readonly keptByHeroes3: ReadonlyArray<string>;
}

interface Converted {
  readonly part: CampaignScenario;
  readonly omissions: Omissions;
}

const convertStage = (writer: Writer, { stages }: CampaignFile, stage: Stage): Checked<Converted> => {
  const { map, index, starts, difficulty, description, prologue, epilogue } = stage;
  const human = playerName(map, starts[0]?.player) ?? firstHuman(map);
  const draft = convert(withStandIns(map), {
    writer,
    human,
    difficulty,
    campaign: stages.map((one) => one.map),
  });
  if (isLeft(draft)) return E.left(under(`scenarios[${index}].map`, draft.left));

  const { context, finish } = draft.right;
  const titles = new Map(stages.map((one) => [one.index, one.map.name]));
  const keys = {
    ...stated({
      after: stage.after.filter((other) => other !== index && titles.has(other)).map(stageId),
      ...{ description, prologue, epilogue },
      slots: slotsOf(context, map),
      choices: starts.map((start) => choice(context, start, titles)),
    }),
    ...writer.carry(context, stage.kept),
  };
  return E.right({ part: { id: stageId(index), ...keys, scenario: finish() }, omissions: context.omissions });
};

/**
 * Gives every map the factions, creatures and artifacts of all. A carried archer would otherwise turn into the
 * ruleset's own creature of that name.
 */
const withSharedContent = (parts: ReadonlyArray<CampaignScenario>): ReadonlyArray<CampaignScenario> => {
  const union = (table: string): ByName<Json> =>
    parts.reduce((all, { scenario }) => {
      const own = scenario.content?.[table];
      return isRecord(own) ? { ...all, ...own } : all;
    }, {});
  const shared = {
    factions: union('factions'),
    creatures: union('creatures'),
    artifacts: union('artifacts'),
  };
  return parts.map((part) => ({
    ...part,
    scenario: { ...part.scenario, content: { ...part.scenario.content, ...shared } },
  }));
};

/**
 * Reads a Heroes of Might and Magic III campaign, of the same editions as {@link readH3m}.
 *
 * @example
 * ```ts
 * const { campaign } = orThrow(readH3c(bytes));
 * const saga = orThrow(createCampaign(classic, campaign));
 * ```
 * @category Reading
 */
export const readH3c = (
  bytes: Uint8Array,
  options: Omit<H3mOptions, 'human'> = {},
): Checked<CampaignReading> => {
  const writer = writerFor(options.rules);
  if (isLeft(writer)) return writer;

  const texts = textReader(options.encoding);
  if (isLeft(texts)) return texts;

  const parsed = parseCampaign(bytes, texts.right.decode);
  if (isLeft(parsed)) return parsed;

  const converted: Converted[] = [];
  for (const stage of parsed.right.stages) {
    const one = convertStage(writer.right, parsed.right, stage);
    if (isLeft(one)) return one;
    converted.push(one.right);
  }

  const { name, description } = parsed.right;
  const parts = converted.map(({ part }) => part);
  const lines = (of: (omissions: Omissions) => ReadonlyArray<string>): ReadonlyArray<string> =>
    converted.flatMap(({ part, omissions }) => of(omissions).map((line) => `${part.id}: ${line}`));
  return E.right({
    campaign: {
      name,
      description,
      identity: writer.right.identity,
      scenarios: writer.right.rules === 'classic' ? withSharedContent(parts) : parts,
    },
    warnings: [...texts.right.warnings(), ...lines((omissions) => omissions.warnings())],
    keptByHeroes3: lines((omissions) => omissions.keptByHeroes3()),
  });
};
