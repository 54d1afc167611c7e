import { createEngine, type Notice, type Table } from 'tilemarch';
import { classic, type ClassicGame, type ClassicObject } from 'tilemarch/classic';
import type { Chart } from 'tilemarch/map';

export const engine = createEngine(classic);

export const battleRules = classic.rules.war.battle;

export type ClassicTable = Table<ClassicGame>;
export type ClassicChart = Chart<ClassicObject>;
export type Action = ClassicGame['action'];
export type News = Notice<ClassicGame>;

/** An object of one kind, as it is seen. */
export type Of<Kind extends ClassicObject['kind']> = Extract<ClassicObject, { kind: Kind }>;
