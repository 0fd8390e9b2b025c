/** An opened game, as the page knows it. */
export interface GameInfo {
  /** Names the game in settings, the library and the folder of its saves. Safe as a file name. */
  id: string;
  title: string;
  /** What opens it again. */
  path: string;
  /** `engine` for 2000/2003 and JSON games, `guest` for MV and MZ. */
  runs: 'engine' | 'guest';
}
