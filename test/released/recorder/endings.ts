import type { Library } from '../game';
import { fighting, march } from './adventures';
import { arena } from './scenarios';
import { idly, type Policy, Session, wisely } from './session';

const redAlone: Policy = (game, seat) => (seat === 'red' ? wisely : fighting)(game, seat);

const RIVAL = { x: 8, y: 4, z: 0 };
const KEEP = { x: 9, y: 1, z: 0 };

/** A game for each goal, named after it, and one for each other way in which a game or its battle ends. */
export const endings = (library: Library): Session[] => {
  const { victory, loss } = library;
  const start = (name: string, keys: object = {}, without: string[] = []) =>
    new Session(library, {
      name,
      scenario: arena(keys, without),
      options: { seed: name, fog: name.startsWith('victory') },
    });
  const attack = (game: Session, to: object, fight?: Policy) => {
    march(game, 'knight', to, fight);
    return game;
  };

  const spot = { x: 6, y: 3, z: 0 };
  const victories = {
    acquireArtifact: victory.acquireArtifact('ember-crown'),
    accumulateCreatures: victory.accumulateCreatures('spearman', 20),
    accumulateResource: victory.accumulateResource('gems', 33),
    upgradeTown: victory.upgradeTown('home', ['citadel', 'town-hall']),
    buildGrail: victory.buildGrail('home'),
    defeatHero: victory.defeatHero('rival'),
    captureTown: { ...victory.captureTown('keep'), for: { players: ['red'] } },
    defeatMonster: victory.defeatMonster('beast'),
    flagDwellings: victory.flagDwellings(),
    flagMines: victory.flagMines(),
    transportArtifact: victory.transportArtifact('grail', spot),
    surviveUntil: { ...victory.surviveUntil(4), for: { players: ['red'] } },
    hold: victory.hold({ id: 'pit' }, 3),
    escort: victory.escort('knight', spot),
  };

  const lobby = new Session(library, { name: 'a lobby and a rematch', scenario: arena({}), begin: 'open' });
  lobby.act(null, { type: 'join', seat: 'blue' });
  lobby.act(null, { type: 'leave', seat: 'blue' });
  lobby.act(null, { type: 'join', seat: 'red', name: 'Zoë' });
  lobby.act(null, { type: 'add-bot', seat: 'blue' });
  lobby.act(null, { type: 'start' });
  lobby.play(wisely, 10).resign('concede').act(null, { type: 'rematch', seat: 'red' });

  const fleeing: Policy = (game, seat) =>
    seat === 'blue' && game.view(seat).battle ? { type: 'retreat' } : idly(game, seat);
  const interrupted = (type: 'concede' | 'time-out' | 'leave') => {
    const game = start(`${type} in a battle`);
    const isFighting = () => game.view('blue').battle?.round > 1;
    return game.play(redAlone, 500, isFighting).resign(type);
  };

  return [
    ...Object.entries(victories).map(([name, goal]) =>
      start(`victory.${name}`, { victory: [goal], standardVictory: false }).play(redAlone, 400),
    ),
    attack(start('loss.loseTown', { loss: [loss.loseTown('keep')] }), KEEP),
    attack(start('loss.loseHero', { loss: [loss.loseHero('rival')] }), RIVAL),
    start('loss.timeLimit', { loss: [loss.timeLimit(2)] }).play(idly),
    start('a draw', { victory: [victory.surviveUntil(3)] }).play(idly),
    start('a week without a town', {}, ['keep']).play(idly),
    start('the last team left').play(wisely),
    attack(start('a retreat', {}, ['keep']), RIVAL, fleeing),
    attack(start('a stalemate', {}, ['home']), RIVAL, idly),
    interrupted('concede'),
    interrupted('time-out'),
    interrupted('leave'),
    lobby.play(wisely),
  ];
};
