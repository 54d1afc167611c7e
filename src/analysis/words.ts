import type { GameObject } from '../conditions';
import type { Position } from '../grid';
import { site } from '../map';
import { hero, town } from '../classic';

/** 12,500. The same in every locale. */
export const figure = (amount: number): string => amount.toLocaleString('en-US');

/** "1 day" or "3 days". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;

/** "red", "red and tan" or "red, tan and blue". */
export const listed = (items: ReadonlyArray<string>): string => new Intl.ListFormat('en-GB').format(items);

/** A cell, with its level unless that is the first. */
export const placeOf = ({ x, y, z }: Position): string => `${x},${y}${z === 0 ? '' : ` on level ${z}`}`;

/** What sort of thing an object is: for a site, what it looks like. */
export const sortOf = (object: GameObject): string => (site.is(object) ? object.props.look : object.kind);

/** The name of a hero or a town, if it has one. */
export const nameOf = (object: GameObject): string | undefined =>
  ((hero.is(object) || town.is(object)) && object.props.name) || undefined;

/** "the gate at 3,4", or "the town Highcairn at 12,2". */
export const pointTo = (object: GameObject): string =>
  ['the', sortOf(object), nameOf(object) ?? [], object.at ? `at ${placeOf(object.at)}` : []].flat().join(' ');
