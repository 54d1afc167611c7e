import { either as E } from 'fp-ts';
import { type Checked, isLeft } from '../../../base/problem';
import { drawLevels } from '../../legend';
import type { Reading } from '../../reading';
import type { MapFile } from '../parse/file';
import { Catalogue } from './catalogue';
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

/** Turns a parsed file into a scenario for the classic rules, in which the colour `human` is the human. */
export const convert = (file: MapFile, human: string | undefined): Checked<Reading> => {
  const omissions = new Omissions();
  omissions.drop('Rumours', file.rumours);
  omissions.drop('Bans on spells and secondary skills', file.bannedSpellsAndSkills);
  omissions.drop("Limit on heroes' levels", file.levelCap > 0);

  const layout = layOut(file, omissions);
  const drawing = drawLevels(groundsOf(file, layout.obstacles, omissions));
  if (isLeft(drawing)) return drawing;

  const catalogue = new Catalogue(file, omissions);
  const directory = new Directory(layout.objects);
  const context: Context = { file, catalogue, directory, omissions };
  const drafts = layout.objects.map((object) => ({ object, draft: written(context, object) }));
  const rules = { ...goals(context), events: timedEvents(context) };

  // Only now is it known which objects are referred to, and what content is used.
  const objects = drafts.map(({ object, draft }) => {
    const id = directory.idOf(object);
    return id === undefined ? draft : { id, ...draft };
  });
  const scenario = {
    format: 1,
    name: file.name,
    description: file.description,
    topology: 'square8',
    ...drawing.right,
    players: players(context, human),
    objects: [...layout.porches.map(porch), ...objects, ...generatedHeroes(context)],
    ...rules,
    content: catalogue.content(),
  } as const;
  return E.right({ scenario, sourceObjects: file.objects.length, warnings: omissions.warnings() });
};
