// How often the normal bot beats an equal side that never casts: npx tsx bench/heroes3-duels.ts
import { casterWins } from '../test/heroes3/battle/duels';

const DUELS = 200;

const wins = Array.from({ length: DUELS }, (_, seed) => casterWins(seed)).filter(Boolean).length;
console.log(`The caster wins ${wins} of ${DUELS}.`);
