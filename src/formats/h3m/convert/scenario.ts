import { either as E } from 'fp-ts';
import { type Checked, isLeft } from '../../../base/problem';
import type { WrittenScenario } from '../../../map/scenario/written';
import { drawLevels } from '../../legend';
import type { MapFile } from '../parse/file';
import { Catalogue } from './catalogue';
import { combinationsAskedFor } from './combinations';
import type { Context, Writer } from './context';
import { Directory } from './directory';
import { timedEvents } from './events';
import { goals } from './goals';
import { groundsOf, specialGrounds } from './ground';
import { layOut } from './layout';
import { generatedHeroes, written } from './objects';
import { Omissions } from './omissions';
import { players } from './players';

/** What a conversion needs to know beside the file. */
export interface Terms extends Pick<Context, 'human' | 'difficulty'> {
  readonly writer: Writer;
  /** All the maps of its campaign, if it is in one. */
  readonly campaign?: ReadonlyArray<MapFile>;
}

/** A conversion to which a campaign may still add references and content. */
export interface Draft {
  readonly context: Context;
  /** To be called last: only then is it known which objects are referred to, and what content is used. */
  readonly finish: () => WrittenScenario;
}

/** Turns a parsed file into a scenario. */
export const convert = (file: MapFile, { writer, human, difficulty, campaign }: Terms): Checked<Draft> => {
  const isClassic = writer.rules === 'classic';
  const omissions = new Omissions(isClassic);
  const layout = layOut(file, omissions);
  const special = isClassic ? undefined : specialGrounds(file);
  const drawing = drawLevels(groundsOf(file, layout.obstacles, special, omissions));
  if (isLeft(drawing)) return drawing;

  const catalogue = new Catalogue(
    file,
    omissions,
    combinationsAskedFor(isClassic ? (campaign ?? [file]) : []),
  );
  const directory = new Directory(layout.objects, !isClassic);
  const context: Context = {
    file,
    writer,
    catalogue,
    directory,
    omissions,
    human,
    difficulty,
    isCampaign: campaign !== undefined,
  };
  const drafts = layout.objects.map((object) => ({ object, draft: written(context, object) }));
  const rules = { ...goals(context), events: timedEvents(context) };

  const finish = (): WrittenScenario => {
    const objects = drafts.map(({ object, draft: [first] }) => {
      const id = directory.idOf(object);
      return id === undefined ? first : { id, ...first };
    });
    return writer.complete(context, {
      format: 1,
      name: file.name,
      description: file.description,
      topology: 'square8',
      ...drawing.right,
      players: players(context, human),
      objects: [...drafts.flatMap(({ draft }) => draft.slice(1)), ...objects, ...generatedHeroes(context)],
      ...rules,
    });
  };
  return E.right({ context, finish });
};
