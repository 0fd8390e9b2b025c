import { Option, type Command } from 'commander';
import { SCHEDULER_NAMES } from '../../../playback/protocol/launch';
import { existingPath } from './arguments';

/** The flags of every verb that plays a game. */
export function addPlayOptions(command: Command): void {
  command
    .option('--rtp <dir>', 'where the stock assets are', existingPath)
    .addOption(
      new Option('--scheduler <name>', "the order in which events run, if not the game's own").choices(SCHEDULER_NAMES),
    )
    .option('--encoding <code page>', "the game's code page, such as 932 or 1252, if it is detected wrongly")
    .option('--edition <name>', 'the RPG Maker edition whose rules apply, if it is detected wrongly');
}
