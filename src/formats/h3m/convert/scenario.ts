import { either as E } from 'fp-ts';
import { type Checked, isLeft } from '../../../base/problem';
import type { WrittenScenario } from '../../../map/scenario/written';
import { drawLevels } from '../../legend';
import type { MapFile } from '../parse/file';
import { hordesOf, hordeTable } from './buildings';
import { Catalogue } from './catalogue';
import { combinationsAskedFor } from './combinations';
import type { Context } from './context';
import { Directory } from './directory';
import { timedEvents } from './events';
import { goals } from './goals';
import { groundsOf } from './ground';
import { generatedHeroes } from './holdings';
import { layOut } from './layout';
import { porch, written } from './objects';
import { Omissions } from './omissions';
import { players } from './players';
import { firstWeekWheels } from './wheels';

/** What a conversion needs to know beside the file. */
export interface Terms {
  /** The colour that is the human. */
  readonly human: string | undefined;
  /** All the maps of its campaign, if it is in one. */
  readonly campaign?: ReadonlyArray<MapFile>;
}

/** A conversion to which a campaign may still add references and content. */
export interface Draft {
  readonly context: Context;
  /** To be called last: only then is it known which objects are referred to, and what content is used. */
  readonly finish: () => WrittenScenario;
}

/** Turns a parsed file into a scenario for the classic rules. */
export const convert = (file: MapFile, { human, campaign }: Terms): Checked<Draft> => {
  const omissions = new Omissions();
  omissions.lack('Rumours', file.rumours.length);
  omissions.lack('Bans on spells and secondary skills', file.bannedSpells.length + file.bannedSkills.length);
  omissions.lack("Limit on heroes' levels", file.levelCap > 0);

  const layout = layOut(file, omissions);
  const drawing = drawLevels(groundsOf(file, layout.obstacles, omissions));
  if (isLeft(drawing)) return drawing;

  const catalogue = new Catalogue(file, omissions, combinationsAskedFor(campaign ?? [file]));
  const directory = new Directory(layout.objects);
  const hordes = hordesOf(file);
  const context: Context = {
    file,
    catalogue,
    directory,
    omissions,
    hordes,
    isCampaign: campaign !== undefined,
  };
  const drafts = layout.objects.map((object) => ({ object, draft: written(context, object) }));
  const wheels = firstWeekWheels(context);
  const rules = { ...goals(context), events: [...timedEvents(context), ...wheels.events] };

  const finish = (): WrittenScenario => {
    const objects = drafts.map(({ object, draft }) => {
      const id = directory.idOf(object);
      return id === undefined ? draft : { id, ...draft };
    });
    return {
      format: 1,
      name: file.name,
      description: file.description,
      topology: 'square8',
      ...drawing.right,
      players: players(context, human),
      objects: [...layout.porches.map(porch), ...objects, ...wheels.objects, ...generatedHeroes(context)],
      ...rules,
      content: { ...catalogue.content(), ...(hordes.length > 0 && { buildings: hordeTable(hordes) }) },
    };
  };
  return E.right({ context, finish });
};
