import type { Bounds, Condition, GameObject, Selector, Who } from 'tilemarch/conditions';
import type { Scene } from './arbitraries';

// What conditions mean, by a full scan of a list and with no index.

const membersOf = ({ facts: { players }, subject }: Scene, who: Who): Array<string | null> => {
  if (who === 'neutral') return [null];

  const own = players.find(({ name }) => name === subject.player)!.team;
  const members = players.filter(({ name, team }) => {
    if (who === 'self') return name === subject.player;
    if (who === 'team') return team === own;
    if (who === 'enemy') return team !== own;
    return 'player' in who ? name === who.player : team === who.team;
  });
  return members.map(({ name }) => name);
};

export const isPicked = (scene: Scene, selector: Selector, object: GameObject): boolean => {
  const { id, kind, tag, owner, at, visitor } = selector;
  if (id && id !== object.id) return false;
  if (kind && ![kind].flat().includes(object.kind)) return false;
  if (tag && !object.tags.includes(tag)) return false;
  if (owner && !membersOf(scene, owner).includes(object.owner)) return false;
  if (at && JSON.stringify(at) !== JSON.stringify(object.at)) return false;
  return visitor !== (object.id !== scene.subject.visitor);
};

export const scan = (scene: Scene, selector: Selector): Scene['list'] =>
  scene.list.filter((object) => !object.erased && isPicked(scene, selector, object));

/** The number that a condition looks at. No time has passed, so a streak is 0. */
export const valueOf = (scene: Scene, condition: Condition): number => {
  switch (condition.type) {
    case 'count':
      return scan(scene, condition.of).length;
    case 'sum':
      return scan(scene, condition.of).reduce((total, { props }) => total + props.gold, 0);
    case 'every':
      return scan(scene, condition.of).filter((object) => isPicked(scene, condition.is, object)).length;
    case 'erased':
      return scene.list
        .filter(
          ({ erased }) => erased && (!condition.by || membersOf(scene, condition.by).includes(erased.by)),
        )
        .filter((object) => isPicked(scene, condition.of, object)).length;
    case 'day':
      return scene.facts.day;
    case 'custom':
      return Number(condition.args === scene.subject.player);
    case 'heldFor':
      return 0;
    default:
      return [condition.of].flat().filter((part) => holds(scene, part)).length;
  }
};

const isWithin = (value: number, { atLeast, atMost }: Bounds): boolean =>
  atLeast === undefined && atMost === undefined
    ? value > 0
    : value >= (atLeast ?? value) && value <= (atMost ?? value);

export const holds = (scene: Scene, condition: Condition): boolean => {
  switch (condition.type) {
    case 'every':
      return scan(scene, condition.of).every((object) => isPicked(scene, condition.is, object));
    case 'custom':
      return condition.args === scene.subject.player;
    case 'all':
      return condition.of.every((part) => holds(scene, part));
    case 'any':
      return condition.of.some((part) => holds(scene, part));
    case 'atLeast':
      return valueOf(scene, condition) >= condition.count;
    case 'not':
      return !holds(scene, condition.of);
    case 'heldFor':
      return condition.count === 0 && holds(scene, condition.of);
    default:
      return isWithin(valueOf(scene, condition), condition);
  }
};
