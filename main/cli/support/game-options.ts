import type { Command } from 'commander';
import { userDirOf } from '../../launch/user-dir';
import type { OpenOptions } from '../../project';

export interface GameFlags {
  rtp?: string;
  encoding?: string;
  edition?: string;
}

/** The flags that say how to read a 2000/2003 game. */
export function withGameOptions(command: Command, rtpHelp = 'a folder or zip of stock assets'): Command {
  return command
    .option('--rtp <dir>', rtpHelp)
    .option('--encoding <name>', "the game's code page, such as 932, where it is detected wrongly")
    .option('--edition <name>', "the game's edition, such as 2003-english, where it is detected wrongly");
}

export function openOptions({ rtp, encoding, edition }: GameFlags): OpenOptions {
  return { rtp, encoding, edition, userDir: userDirOf() };
}
