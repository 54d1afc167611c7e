import type { Problem } from '../base/problem';
import type { Request } from './request';
import type { Rules } from './rules';
import type { Screen } from './screen';

/** A command prints its result, or gives the problems that stopped it. `rules` are those of `--rules`, if given. */
export type Command = (request: Request, screen: Screen, rules: Rules | undefined) => ReadonlyArray<Problem>;
