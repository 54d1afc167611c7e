import * as c from '../../codec';
import { defineKind, type Kind } from '../../map';

/**
 * Carries a hero over water. It stays under the hero, and stays behind when the hero lands.
 *
 * @category Kinds
 */
export const boat: Kind<'boat', object, object> = defineKind({
  name: 'boat',
  props: {},
  active: false,
  vessel: true,
});

/**
 * Has a footprint and a name, and does nothing.
 *
 * @category Kinds
 */
export const landmark: Kind<'landmark', { readonly name: string }, { readonly name: string }> = defineKind({
  name: 'landmark',
  props: { name: c.withDefault(c.text, '') },
  active: false,
  show: ({ name }) => ({ name }),
});
