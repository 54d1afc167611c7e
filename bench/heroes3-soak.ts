// The laws of the Heroes III battle's tests, over many more actions than CI has time for:
//   npx tsx bench/heroes3-soak.ts [actions] [one in how many gets the slow checks] [first seed]
import { playRandom } from '../test/heroes3/battle/random';

const [wanted = 1_000_000, every = 20, first = 0] = process.argv.slice(2).map(Number);
let [actions, seed, faults] = [0, first, 0];
for (; actions < wanted && faults < 8; seed++)
  try {
    actions += playRandom(seed, every);
  } catch (error) {
    faults++;
    console.log(String(error));
  }
console.log(
  `${actions} actions in ${seed - first} battles, ${faults} faults, ${Math.round(process.cpuUsage().user / 1e6)} s of processor time`,
);
process.exitCode = faults > 0 ? 1 : 0;
