// What `check` can tell of the Maniac patch's commands, beyond the ids and files that their layouts name.
import type { Layout } from '../../../../formats/commands';
import * as Maniac from '../../../../formats/commands/maniac';
import { isAssignment, nodesOf, type Expression } from '../../../../formats/commands/maniac/expression';
import type { EventCommand } from '../../../../formats/lcf';
import { Regex } from '../../../../formats/text/regex';
import { isWritablePath, normalisedPath } from '../../../../engines/rm2k/state/files';
import { CodedError, phrase, translate } from '../../../../locale/phrase';
import type { SurveyedLine } from '../../../check/survey';

type Effect = Pick<SurveyedLine, 'role' | 'writesAny'>;

const ANY_VARIABLE: Effect = { writesAny: 'variable' };

const plain = (layout: Layout): [Layout, Effect] => [layout, {}];

const EFFECTS = new Map<Layout, Effect>([
  [Maniac.ChangeArray, ANY_VARIABLE],
  [Maniac.SetString, ANY_VARIABLE],
  [Maniac.GetSaveInfo, {}],
  [Maniac.SaveGame, {}],
  [Maniac.EndLoading, {}],
  [Maniac.AddMoves, {}],
  [Maniac.LoadGame, { role: 'leave' }],
  [Maniac.SystemFunction, { role: 'leave' }],
  [Maniac.ManiacCallEvent, { role: 'opaque' }],
  [Maniac.ManiacChangeItems, { writesAny: 'item' }],
  [Maniac.ManiacChangeParty, { writesAny: 'actor' }],
  ...[
    Maniac.ShowTextPicture,
    Maniac.ChangePictureIds,
    Maniac.SetPicturePixels,
    Maniac.DrawPictureTiles,
    Maniac.SaveImage,
  ].map(plain),
  ...[
    Maniac.RewriteMap,
    Maniac.SetMousePosition,
    Maniac.SetGameOption,
    Maniac.ChangeGauge,
    Maniac.ChangeBattleOptions,
  ].map(plain),
  [Maniac.GetMousePosition, { role: 'poll' }],
  [Maniac.ReadKeys, { ...ANY_VARIABLE, role: 'poll' }],
  [Maniac.GetPictureInfo, ANY_VARIABLE],
  [Maniac.GetGameInfo, ANY_VARIABLE],
  [Maniac.GetBattleInfo, ANY_VARIABLE],
]);

/** An assignment may write anything, since the id can be worked out too. */
function assigns(operand: { kind: string; value?: unknown }): boolean {
  return operand.kind === 'expression' && nodesOf(operand.value as Expression).some(isAssignment);
}

/** What a line does to the flow of its script, where that differs from the stock command of its code. */
export function maniacEffect(layout: Layout, command: EventCommand): Effect | undefined {
  switch (layout) {
    case Maniac.ManiacLoop:
      return { role: Maniac.ManiacLoop.decode(command).repeat.kind === 'forever' ? 'loop' : undefined };
    case Maniac.ManiacBreakLoop:
      return Maniac.ManiacBreakLoop.decode(command).continues ? { role: undefined } : undefined;
    case Maniac.ManiacIf:
      return assigns(Maniac.ManiacIf.decode(command).condition) ? { role: 'opaque' } : {};
    case Maniac.ManiacKeyInput:
      return { role: Maniac.ManiacKeyInput.decode(command).wait ? 'wait' : 'poll' };
    case Maniac.ManiacSetSwitch:
      return { writesAny: 'switch' };
    case Maniac.ManiacSetVariable: {
      const { target, value } = Maniac.ManiacSetVariable.decode(command);
      return assigns(value) ? { role: 'opaque' } : target.kind === 'single' ? {} : ANY_VARIABLE;
    }
    default:
      return EFFECTS.get(layout);
  }
}

/** Why a string command will be skipped, if its pattern or its file's name is written out and is refused. */
export function stringFault(command: EventCommand): string | undefined {
  const { operation, expand } = Maniac.SetString.decode(command);
  if (operation.kind === 'writeFile') {
    if (expand || operation.name.kind !== 'text') return undefined;
    const path = `Text/${operation.name.text}.txt`;
    return isWritablePath(normalisedPath(path) ?? '')
      ? undefined
      : translate(phrase('gameFile.badName', { path }), 'en');
  }
  const isSearch = operation.kind === 'regexFind' || operation.kind === 'regexMatch';
  const source = 'source' in operation ? operation.source : undefined;
  const pattern = source?.kind === 'regexReplace' ? source.find : isSearch && !expand ? operation.text : undefined;
  try {
    if (pattern?.kind === 'text') new Regex(pattern.text);
    return undefined;
  } catch (error) {
    if (error instanceof CodedError) return error.message;
    throw error;
  }
}
