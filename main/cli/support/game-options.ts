import { Option, type Command } from 'commander';
import { SCHEDULER_NAMES } from '../../../playback/protocol/launch';
import { userDirOf } from '../../launch/user-dir';
import type { OpenOptions } from '../../project';
import { existingPath } from './arguments';

export interface GameFlags {
  rtp?: string;
  encoding?: string;
  edition?: string;
}

export function rtpOption(help = 'a folder or archive of stock assets'): Option {
  return new Option('--rtp <dir>', help);
}

export function encodingOption(what = "the game's code page"): Option {
  return new Option('--encoding <name>', `${what}, such as 932 or Shift_JIS (default: detected)`);
}

export function editionOption(): Option {
  return new Option('--edition <name>', "the game's edition, such as 2003-english (default: detected)");
}

export function languageOption(): Option {
  return new Option('--language <name>', 'a folder in the game\'s Language/, or "default" for the original');
}

export function schedulerOption(): Option {
  const help = "the order in which events run, if not the game's own";
  return new Option('--scheduler <name>', help).choices(SCHEDULER_NAMES);
}

/** The flags that say how to read a 2000/2003 game. */
export function withGameOptions(command: Command, rtpHelp?: string): Command {
  return command.addOption(rtpOption(rtpHelp)).addOption(encodingOption()).addOption(editionOption());
}

/** The flags of every verb that plays a game. */
export function addPlayOptions(command: Command): void {
  for (const option of [
    rtpOption().argParser(existingPath),
    schedulerOption(),
    encodingOption(),
    editionOption(),
    languageOption(),
  ]) {
    command.addOption(option);
  }
}

export function openOptions({ rtp, encoding, edition }: GameFlags): OpenOptions {
  return { rtp, encoding, edition, userDir: userDirOf() };
}
