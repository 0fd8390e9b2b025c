import * as commands from '../../../../formats/commands';
import { referencesOf, type Layout, type RouteText } from '../../../../formats/commands';
import { ManiacShowPicture } from '../../../../formats/commands/maniac';
import type { EventCommand } from '../../../../formats/lcf';
import type { Patches } from '../../../../formats/patches';
import {
  idUse,
  isAssetUse,
  scriptKey,
  type Place,
  type SurveyedLine,
  type StepRole,
  type Use,
} from '../../../check/survey';
import { maniacEffect } from './maniac';

const ROLES: readonly (readonly [StepRole, readonly Layout[]])[] = [
  ['loop', [commands.Loop]],
  ['endLoop', [commands.EndLoop]],
  ['break', [commands.BreakLoop]],
  ['exit', [commands.ExitEvent, commands.AbortBattle]],
  ['erase', [commands.EraseEvent]],
  [
    'leave',
    [
      commands.Teleport,
      commands.RecallLocation,
      commands.GameOver,
      commands.ReturnToTitle,
      commands.OpenLoadMenu,
      commands.ExitGame,
      // A lost battle, and the menu's own commands, end the game.
      commands.StartBattle,
      commands.OpenMainMenu,
    ],
  ],
  [
    'wait',
    [
      commands.Wait,
      commands.ShowMessage,
      commands.ShowChoices,
      commands.InputNumber,
      commands.WaitForMovement,
      commands.EraseScreen,
      commands.ShowScreen,
      commands.OpenShop,
      commands.ShowInn,
      commands.EnterName,
      commands.OpenSaveMenu,
      commands.PlayMovie,
    ],
  ],
  [
    'change',
    [
      commands.ChangeGold,
      commands.ChangeExp,
      commands.ChangeLevel,
      commands.ChangeHp,
      commands.ChangeState,
      commands.ChangeSkills,
      commands.ChangeEquipment,
      commands.PlaceEvent,
    ],
  ],
];
const ROLE_BY_CODE = new Map(ROLES.flatMap(([role, layouts]) => layouts.map(({ code }) => [code, role] as const)));

/** The picture pointer patch: from this id on, a variable gives the last digits of the file name. */
const FIRST_NAME_POINTER = 50_000;
const POINTER_DIGITS = 4;
const SILENCE = /^(\(.*\))?$/;

/** Drops the names that stand for no file: none at all, and "(OFF)" in any language. */
export function realUses(uses: readonly Use[]): Use[] {
  return uses.filter((use) => {
    if (!isAssetUse(use)) return use.to !== 'label';
    return use.folder === 'Music' || use.folder === 'Sound' ? !SILENCE.test(use.name) : use.name !== '' || use.isPrefix;
  });
}

export function stepOf(command: EventCommand, place: Place, text: RouteText, patches: Patches): SurveyedLine {
  const layout = commands.layoutFor(command, patches);
  const step = {
    indent: command.indent,
    uses: realUses(referencesOf(command, text, patches)),
    role: ROLE_BY_CODE.get(command.code),
  };
  const effect = layout?.patch && maniacEffect(layout, command);
  if (effect) return { ...step, ...effect };
  if (!layout || (layout.patch && !layout.stock)) return { ...step, role: 'opaque' };
  switch (layout) {
    case commands.Label:
    case commands.JumpToLabel:
      return {
        ...step,
        role: layout === commands.Label ? 'label' : 'jump',
        label: String(commands.Label.decode(command).label),
      };
    case commands.SetSwitch: {
      const { target, to } = commands.SetSwitch.decode(command);
      if (target.kind === 'indirect') return { ...step, writesAny: 'switch' };
      return to === 'toggle' ? step : { ...step, uses: step.uses.map((use) => ({ ...use, value: to === 'on' })) };
    }
    case commands.SetVariable:
      return commands.SetVariable.decode(command).target.kind === 'indirect'
        ? { ...step, writesAny: 'variable' }
        : step;
    case commands.ChangeItems:
      return commands.ChangeItems.decode(command).item.kind === 'variable' ? { ...step, writesAny: 'item' } : step;
    case commands.ChangeParty:
      return commands.ChangeParty.decode(command).actor.kind === 'variable' ? { ...step, writesAny: 'actor' } : step;
    case commands.KeyInput:
      return { ...step, role: commands.KeyInput.decode(command).wait ? 'wait' : 'poll' };
    case commands.CallCommonEvent:
      return { ...step, calls: scriptKey(commands.CallCommonEvent.decode(command)) };
    case commands.CallEvent:
      return { ...step, ...callOf(command, place) };
    case commands.ShowPicture:
    case ManiacShowPicture:
      return { ...step, uses: step.uses.map((use) => withComputedName(use, command)) };
    default:
      return 'wait' in layout.fields && (layout.decode(command) as { wait: boolean }).wait
        ? { ...step, role: 'wait' }
        : step;
  }
}

function callOf(command: EventCommand, { map, event }: Place): Partial<SurveyedLine> {
  const { target } = commands.CallEvent.decode(command);
  if (target.kind === 'commonEvent') return { calls: scriptKey({ commonEvent: target.id }) };
  if (target.kind !== 'mapEvent' || map === undefined || event === undefined) return { role: 'opaque' };
  const called = target.id === commands.CharacterId.thisEvent ? event : target.id;
  const uses = [{ ...idUse('event', called), page: target.page }];
  return { uses, calls: scriptKey({ map, event: called, page: target.page }) };
}

function withComputedName(use: Use, command: EventCommand): Use {
  if (!isAssetUse(use)) return use;
  const { picture, extended } = commands.ShowPicture.decode(command);
  const isPointer = picture.kind === 'constant' && picture.value >= FIRST_NAME_POINTER;
  const digits = Math.max(isPointer ? POINTER_DIGITS : 0, extended?.nameVariable ? extended.nameDigits : 0);
  return digits > 0 ? { ...use, name: [...use.name].slice(0, -digits).join(''), isPrefix: true } : use;
}
