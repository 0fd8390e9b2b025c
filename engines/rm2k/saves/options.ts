import { sameValue, type SaveSystem } from '../../../formats/lcf';
import type { Game } from '../state/game';
import { createScriptedOptions, type ScriptedOptions } from '../state/game-options';

const OPTION_CHUNKS = [
  ['messageWidth', 'maniacMessageWindowWidth'],
  ['messageHeight', 'maniacMessageWindowHeight'],
  ['messageFontSize', 'maniacMessageFontSize'],
  ['frameSkip', 'maniacFrameskip'],
  ['highestPicture', 'maniacPictureLimit'],
] as const;
const HOOK_CHUNKS = [
  ['events', 'maniacMessageHookFlags'],
  ['commonEventId', 'maniacMessageHookCommonEventId'],
  ['systemVariable', 'maniacMessageHookSystemVariable'],
  ['systemString', 'maniacMessageHookSystemString'],
  ['codeVariable', 'maniacMessageHookUserVariable'],
  ['codeString', 'maniacMessageHookUserString'],
] as const;
/** In the order of `komaOptions`, so new ones go at the end. */
const OTHERS = [
  'runsUnfocused',
  'shiftSkipsMessages',
  'messagesIgnoreMouse',
  'battleOrigin',
  'faceWidth',
  'faceHeight',
] as const;

const othersOf = (options: ScriptedOptions): number[] => OTHERS.map((name) => Number(options[name]));

/** Options that no script has changed leave no chunk. */
export function saveOptions({ state: { scripted } }: Game, saved: SaveSystem): void {
  for (const [name, chunk] of OPTION_CHUNKS) saved[chunk] = scripted[name];
  for (const [name, chunk] of HOOK_CHUNKS) saved[chunk] = scripted.messageHook[name];
  saved.maniacMessageFontName = scripted.messageFontName;
  if (scripted.padBindings.some((key) => key >= 0))
    saved.maniacJoypadBindings = scripted.padBindings.map((key) => key & 0xff);
  if (!sameValue(othersOf(scripted), othersOf(createScriptedOptions()))) saved.komaOptions = othersOf(scripted);
}

export function loadOptions({ state: { scripted } }: Game, saved: SaveSystem): void {
  for (const [name, chunk] of OPTION_CHUNKS) scripted[name] = Math.max(0, saved[chunk]);
  for (const [name, chunk] of HOOK_CHUNKS) scripted.messageHook[name] = saved[chunk];
  scripted.messageFontName = saved.maniacMessageFontName;
  scripted.padBindings = scripted.padBindings.map(
    (_, button) => ((saved.maniacJoypadBindings[button] ?? -1) << 24) >> 24,
  );
  OTHERS.slice(0, saved.komaOptions.length).forEach((name, place) => {
    const value = saved.komaOptions[place];
    Object.assign(scripted, { [name]: typeof scripted[name] === 'boolean' ? value !== 0 : value });
  });
}
