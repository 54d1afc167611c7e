import type { Handler } from '../../..';
import { getObject } from '../../../conditions';
import { factsOf, objectIn, objectsIn, on, type Site, site, update } from '../../../map';
import { career } from '../../heroes';

/** A hero who is hired again has a new id. The sites that serve each hero once are told it. */
export const recogniseHero: Handler = on('appeared', (start, { object: id }) => {
  const newcomer = objectIn(start, id);
  const identity = career.get(newcomer)?.identity;
  if (!newcomer || identity === undefined) return start;

  const wasIt = (visitor: string): boolean => {
    const past = getObject(factsOf(start).objects, visitor);
    return !!past?.erased && career.get(past)?.identity === identity;
  };
  return objectsIn(start, { kind: site.name }).reduce((world, host) => {
    if (!site.is(host) || host.props.once !== 'visitor') return world;

    const { served } = host.props;
    const visit = served.find(({ visitor }) => wasIt(visitor));
    return visit
      ? update<Site>(world, host, { served: [...served, { ...visit, visitor: id, player: newcomer.owner }] })
      : world;
  }, start);
});
