import { definePack, type PackWith } from '../../../map';
import { dig, hole } from './digging';
import { grail, readObelisk } from './puzzle';

/**
 * The pack `heroes3-grail`: the buried Grail, its puzzle, and digging.
 *
 * @category Packs
 */
export const grailPack: PackWith<{
  kinds: typeof hole;
  components: typeof grail;
  effects: typeof readObelisk;
  orders: typeof dig;
}> = definePack({
  name: 'heroes3-grail',
  version: 1,
  requires: ['heroes3', 'heroes3-heroes'],
  kinds: [hole],
  components: [grail],
  effects: [readObelisk],
  orders: [dig],
});
