/** What `--help` prints. */
export const HELP = `Checks, converts, generates and plays maps for turn-based strategy games.

Usage
  tilemarch check FILE            Summarise a map, and warn of what would spoil a game on it
  tilemarch convert FILE          Print a map as scenario JSON
  tilemarch generate [TEMPLATE]   Print a random map as scenario JSON
  tilemarch play [FILE]           Let bots play every seat; with no FILE, on a bundled map
  tilemarch replay RECORD         Play a record again, and verify it
  tilemarch solve FILE            Search for a way for one player to win

FILE is a scenario (.json), a Tiled map (.tmx, .tmj, .json) or a Heroes III map (.h3m).
check also reads a campaign (.h3c).
TEMPLATE is a file in VCMI's format, or one of rivals (the default), crossroads and ring.

Options
  --json            Print one JSON value and nothing else
  --rules NAME      classic, heroes3, or a module whose default export is a ruleset
                    (default: those that the file names, or else classic)
  --seed N          A number or any text, which decides all luck (default: 1)
  --encoding NAME   The encoding of an .h3m's texts (default: windows-1252)
  -h, --help        Print this
  -v, --version     Print the version

Options of generate, and of play --generate
  --size N          The side of the map, in cells (default: the template's least)
  --levels N        1 or 2 (default: the template's least)
  --players N       (default: 2, or the template's least)
  --topology NAME   square8, square4, hex-odd-r, hex-even-r, hex-odd-q or hex-even-q
  --water NAME      none, normal or islands
  --monsters NAME   weak, normal or strong
  --mirrored        Give every player the same ground
  --name NAME       Which template of a file that has several

Options of play
  --generate        Take FILE for a TEMPLATE, and make a new map for each game
  --no-fog          Let every player see the whole map
  --max-days N      Stop after so many days (default: 365)
  --bot NAME        normal, hard or random (default: normal)
  --record OUT      Write the game to a file, for replay
  --games N         Play N games from successive seeds, and report win rates
  --alternate       With --games, let the players take turns at moving first

Options of solve
  --seat NAME       Who is to win (default: the first human player, or else the first)
  --nodes N         The budget of the search (default: 20000)
  --max-days N      The last day on which a win counts (default: 365)
  --record OUT      Write the win to a file, for replay

Exit status: 0 on success, 1 on bad input, 2 on bad usage.`.split('\n');
