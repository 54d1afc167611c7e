import { codec as c } from '../../..';
import { garrison } from '../../../classic';
import { armyCodec, type Component, defineComponent, definePreset, type Source } from '../../../map';

/** The component `antiMagic` of a garrison. Everyone sees it. */
export const antiMagic: Component<'antiMagic', 'garrison', object, object> = defineComponent({
  name: 'antiMagic',
  on: 'garrison',
  optional: true,
  props: {},
  show: () => ({}),
});

/** A garrison in whose battle no hero casts. */
export const antiMagicGarrison = definePreset({
  name: 'anti-magic-garrison',
  props: { army: c.withDefault(armyCodec, []), removable: c.withDefault(c.flag, true) },
  build: (props) => antiMagic.with(garrison.make(props), {}),
});

/** The ban that such a garrison takes into its battle. */
export const antiMagicSource: Source = {
  on: [garrison.name],
  steady: true,
  modifiers: (holder) =>
    antiMagic.seen(holder)
      ? [{ stat: 'banned', add: 1, scope: 'battle', source: 'anti-magic-garrison' }]
      : [],
};
