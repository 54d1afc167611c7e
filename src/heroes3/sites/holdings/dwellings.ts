import { capped, codec as c, message } from '../../..';
import type { Army } from '../../../battle';
import { contentOf, dwelling, entry } from '../../../classic';
import { areAllies } from '../../../conditions';
import {
  armyCodec,
  ask,
  type Component,
  defineComponent,
  definePreset,
  fight,
  goOn,
  type PresetType,
  repel,
  setArmy,
} from '../../../map';

/** The component `watch`: the guards that a dwelling has at the start of each week, whoever owns it. */
export const watch: Component<'watch', 'dwelling', { readonly army: Army }, never> = defineComponent({
  name: 'watch',
  on: 'dwelling',
  props: { army: c.withDefault(armyCodec, []) },
  initial: (object, context) => {
    if (!dwelling.is(object)) return {};
    if (!context.owner) return { army: object.props.army };

    const { creatures, settings } = contentOf(context);
    return {
      army: object.props.creatures.flatMap((creature) => {
        const { tier, growth } = entry(creatures, creature);
        const count = tier < settings.guardedTier ? 0 : capped(settings.guardWeeks * growth);
        return count > 0 ? [{ creature, count }] : [];
      }),
    };
  },
});

/** The classic dwelling, whose guards may be declined and come back each week. */
export const guardedDwelling: typeof dwelling = {
  ...dwelling,
  visit: (world, host, visitor) =>
    host.props.army.length > 0 && !areAllies(world.players, host.owner, visitor.owner)
      ? ask(world, [message('dwelling.fight', 'Fight the guards'), message('site.decline', 'Leave')])
      : (dwelling.visit?.(world, host, visitor) ?? goOn(world)),
  resume: (world, host, visitor, answer) => {
    if (answer.type === 'choice') return answer.option === 0 ? fight(world, visitor, host) : repel(world);
    return (answer.result.winner === 'attacker' && dwelling.visit?.(world, host, visitor)) || repel(world);
  },
  newWeek: (world, object) =>
    setArmy(dwelling.newWeek?.(world, object) ?? world, object, watch.get(object)?.army ?? []),
};

const ofFour = <Name extends string>(
  name: Name,
  creatures: ReadonlyArray<string>,
  army: Army,
): PresetType<Name> =>
  definePreset({
    name,
    props: {},
    build: (_written, { build, owner }) => {
      const built = build({ kind: dwelling.name, props: { creatures, army: owner ? [] : army } });
      return built && watch.with(built, { army });
    },
  });

/** The two dwellings that have four creatures. */
export const dwellingPresets = [
  ofFour(
    'elemental-conflux',
    ['air', 'water', 'fire', 'earth'].map((element) => `${element}-elemental`),
    [{ creature: 'earth-elemental', count: 12 }],
  ),
  ofFour(
    'golem-factory',
    ['stone', 'iron', 'gold', 'diamond'].map((stuff) => `${stuff}-golem`),
    [
      { creature: 'gold-golem', count: 9 },
      { creature: 'diamond-golem', count: 6 },
    ],
  ),
];
