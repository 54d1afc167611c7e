import { ARTIFACTS } from '../../../heroes3/content';
import type { MapFile } from '../parse/file';
import { artifactName } from '../tables/ids';

/** The artifacts that a map's victory and its quests ask for. */
export const prizesOf = ({ victory, objects }: MapFile): ReadonlyArray<number> => [
  ...(victory !== undefined && 'artifact' in victory.aim ? [victory.aim.artifact] : []),
  ...objects.flatMap(({ details }) => {
    const task = 'quest' in details ? details.quest.task : undefined;
    return task?.type === 'artifacts' ? task.artifacts : [];
  }),
];

/**
 * The combination artifacts that are asked for, whole or in part. The classic rules can neither assemble one nor
 * take it apart, so these are handed out, and asked for, as their parts.
 */
export const combinationsAskedFor = (files: ReadonlyArray<MapFile>): ReadonlySet<string> => {
  const asked = new Set(files.flatMap(prizesOf).map(artifactName));
  return new Set(
    Object.entries(ARTIFACTS).flatMap(([whole, { parts }]) =>
      parts !== undefined && [whole, ...parts].some((name) => asked.has(name)) ? [whole] : [],
    ),
  );
};

/** The combination artifacts of which an artifact is a part. */
export const combinationsWith = (part: string): ReadonlyArray<string> =>
  Object.entries(ARTIFACTS).flatMap(([whole, { parts }]) => (parts?.includes(part) === true ? [whole] : []));
