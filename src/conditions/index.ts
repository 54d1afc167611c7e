/**
 * Win and loss conditions as data, with the objects that they ask about: evaluate them, word them, show their
 * progress, and judge a game of teams by them.
 *
 * @module tilemarch/conditions
 */
export { type GameObject, gameObject, type PastVisit } from '../object/object';
export { getObject, type Objects, objectsFrom, setObject } from '../object/objects';
export { areAllies, type Player } from '../object/player';
export { all, any, atLeast, count, custom, day, erased, every, heldFor, labelled, not, sum } from './build';
export { conditionCodec } from './codecs';
export type { Audience, Bounds, Condition, Goal, Selector, Who } from './condition';
export { describe } from './describe';
export { evaluate, type Progress, progress } from './evaluate';
export type { Facts, Streaks, Subject } from './facts';
export type { Gauge } from './gauge';
export type { Vocabulary } from './phrases';
export { fits, select, successorTag } from './select';
export { appliesTo, type Contest, judge, type Judgement, type Verdict } from './verdict';
export { watch } from './watch';
