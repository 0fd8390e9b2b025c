/** An opened game, as the page knows it. */
export interface GameInfo {
  /** Names the game in settings, the library and the folder of its saves. Safe as a file name. */
  id: string;
  title: string;
  /** What opens it again. */
  path: string;
  /** Names its runtime. */
  kind: string;
}
