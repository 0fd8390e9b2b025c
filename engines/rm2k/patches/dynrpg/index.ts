import { Comment, CommentLine } from '../../../../formats/commands';
import { commentCallAt, type CallArgument, type KNOWN_CALLS } from '../../../../formats/commands/comment-calls';
import { phrase } from '../../../../locale/phrase';
import { simpleHandler } from '../../commands/operands';
import { actorById } from '../../rules';
import { linePlace, warn } from '../../script';
import { GameError } from '../../state/cues';
import type { Game } from '../../state/game';
import { getVariable, setVariable } from '../../state/memory';
import { getString } from '../../state/strings';
import type { Thread } from '../../state/thread';
import { replace, type PatchCommands } from '../command-set';
import { numbersOf, TEXT_CALLS } from './texts';

type Call = (game: Game, given: string[], thread: Thread) => void;

function valueOf(game: Game, argument: CallArgument): string {
  if (typeof argument === 'string') return argument;
  const { lookUps } = argument;
  let { id } = argument;
  for (const letter of lookUps) if (letter === 'V') id = getVariable(game, id);
  if (lookUps.startsWith('N')) return actorById(game, id)?.name ?? '';
  return lookUps.startsWith('T') ? getString(game, id) : String(id);
}

const CALLS: Record<(typeof KNOWN_CALLS)[number], Call> = {
  ...TEXT_CALLS,
  call(game, given, thread) {
    const at = given.findIndex((name) => name.toLowerCase() !== 'call');
    if (at >= 0) perform(game, thread, given[at].toLowerCase(), given.slice(at + 1));
  },
  easyrpg_add(game, given) {
    const [id, ...terms] = numbersOf(...given) ?? [];
    if (terms.length > 0)
      setVariable(
        game,
        id,
        terms.reduce((sum, term) => sum + term),
      );
  },
  easyrpg_output(game, [level = '', text = '', ...values], thread) {
    const cause = text.replace(/\$([$1-9])/g, (whole, which: string) =>
      which === '$' ? which : (values[Number(which) - 1] ?? whole),
    );
    if (/^warning$/i.test(level)) warn(game, thread, cause);
    if (/^error$/i.test(level)) throw new GameError(phrase('script.fault', { place: linePlace(game, thread), cause }));
  },
};

function perform(game: Game, thread: Thread, name: string, given: string[]): void {
  if (Object.hasOwn(CALLS, name)) CALLS[name as keyof typeof CALLS](game, given, thread);
}

/** Runs the comments whose command has a name with this start. */
export function commentCommands(prefix: string): PatchCommands {
  const replaced = [Comment, CommentLine].map((layout) =>
    replace(layout, (_, { commands, index }, fallback) => {
      const call = commentCallAt(commands, index);
      if (!call?.name.startsWith(prefix)) return fallback();
      return simpleHandler((game, thread) => {
        perform(
          game,
          thread,
          call.name,
          call.given.map((argument) => valueOf(game, argument)),
        );
      });
    }),
  );
  return { replaced };
}
