/**
 * The templates that come with the library, in the format of a template file.
 *
 * - `rivals`: two homes, a flank each, and a rich middle.
 * - `crossroads`: two to four homes around one prize.
 * - `ring`: two to eight homes in a circle, each with a way to the middle.
 *
 * @category Generation
 */
export const templates: Readonly<Record<'rivals' | 'crossroads' | 'ring', object>> = (() => {
  const band = (min: number, max: number, density: number): object => ({ min, max, density });
  const home = (owner: number): object => ({
    type: 'playerStart',
    size: 20,
    owner,
    playerTowns: { castles: 1 },
    monsters: 'weak',
    mines: { wood: 1, ore: 1, crystal: 1 },
    treasure: [band(3500, 7000, 3), band(700, 3000, 12)],
  });
  const wilds = {
    size: 14,
    neutralTowns: { towns: 1 },
    mines: { mercury: 1, sulfur: 1, gems: 1 },
    treasure: [band(6000, 12000, 3), band(1500, 5000, 9)],
  };
  const prize = (size: number): object => ({
    size,
    neutralTowns: { castles: 1 },
    matchTerrainToTown: false,
    monsters: 'strong',
    mines: { gold: 2 },
    treasure: [band(12000, 25000, 3), band(5000, 10000, 5), band(1500, 3000, 4)],
  });
  const join = (a: number, b: number, guard: number): object => ({ a: `${a}`, b: `${b}`, guard });
  const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);
  const homes = (count: number): object => Object.fromEntries(upTo(count).map((at) => [at, home(at)]));
  // Players are seated from 1 up, so this order keeps a few of them apart.
  const circle = [1, 5, 3, 7, 2, 6, 4, 8];

  return {
    rivals: {
      name: 'Rivals',
      description: 'Two realms, with wild land on their flanks and a rich city between them.',
      minSize: 's',
      maxSize: '512x512x2',
      players: '2',
      zones: { ...homes(2), 3: wilds, 4: wilds, 5: prize(16) },
      connections: [join(1, 3, 3000), join(2, 4, 3000), join(1, 5, 6000), join(2, 5, 6000)].concat([
        join(3, 5, 4500),
        join(4, 5, 4500),
      ]),
    },
    crossroads: {
      name: 'Crossroads',
      description: 'Every road leads to the city in the middle, and there is no other way out.',
      minSize: 'm',
      maxSize: '512x512x2',
      players: '2-4',
      zones: { ...homes(4), 5: prize(30), 6: wilds, 7: wilds, 8: wilds, 9: wilds },
      connections: upTo(4).flatMap((at) => [join(at, at + 5, 3000), join(at + 5, 5, 9000)]),
    },
    ring: {
      name: 'Ring',
      description: 'Each realm has two neighbours, and a well-guarded way to the middle.',
      minSize: 'm',
      maxSize: '512x512x2',
      players: '2-8',
      zones: { ...homes(8), 9: prize(45) },
      connections: circle.flatMap((at, place) => [
        join(at, circle[(place + 1) % circle.length] ?? at, 6000),
        join(at, 9, 12500),
      ]),
    },
  };
})();
