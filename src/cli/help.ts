/** What `--help` prints. */
export const HELP = `Checks, converts and plays maps for turn-based strategy games.

Usage
  tilemarch check FILE      Summarise a map, and warn of what would spoil a game on it
  tilemarch convert FILE    Print a map as scenario JSON
  tilemarch play [FILE]     Let bots play every seat; with no FILE, on a bundled map
  tilemarch replay RECORD   Play a record again, and verify it

FILE is a scenario (.json), a Tiled map (.tmx, .tmj, .json) or a Heroes III map (.h3m).

Options
  --json            Print one JSON value and nothing else
  --encoding NAME   The encoding of an .h3m's texts (default: windows-1252)
  -h, --help        Print this
  -v, --version     Print the version

Options of play
  --seed N          A number or any text, which decides all luck (default: 1)
  --no-fog          Let every player see the whole map
  --max-days N      Stop after so many days (default: 365)
  --bot NAME        normal, hard or random (default: normal)
  --record OUT      Write the game to a file, for replay
  --games N         Play N games from successive seeds, and report win rates

Exit status: 0 on success, 1 on bad input, 2 on bad usage.`.split('\n');
