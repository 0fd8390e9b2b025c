import { FormatError } from '../../../../formats/binary';
import type { ParamsOf } from '../../../../formats/commands';
import * as Maniac from '../../../../formats/commands/maniac';
import { dateOfTimestamp, type SaveTitle } from '../../../../formats/lcf';
import { phrase } from '../../../../locale/phrase';
import { markers } from '../../commands/flow';
import { simpleHandler } from '../../commands/operands';
import { saveGame } from '../../saves';
import { closeGlobalSave, openGlobalSave, storeGlobalSave } from '../../saves/global-save';
import { implement, onMap, warn } from '../../script';
import { GLOBAL_SAVE_FILE } from '../../state/files';
import { HIGHEST_SLOT, type Game } from '../../state/game';
import { getSwitch, getVariable, HIGHEST_MEMORY_ID, setSwitch, setVariable } from '../../state/memory';
import { createPicture, DEFAULT_PICTURE_LAYER } from '../../state/picture';
import { getString, setString } from '../../state/strings';
import { erasePicture, highestPictureId, pictureById } from '../../world';
import type { PatchCommands } from '../command-set';
import { dateAndTime } from './functions';
import { numberOf, usableCount } from './operands';

/** Day zero of a save's timestamp, as the patch spells it. */
const DATE_OF_DAMAGED = 8_991_230;
const FACES = ['face1', 'face2', 'face3', 'face4'] as const;
const FACES_PER_SIDE = 4;
const INVISIBLE = 100;

/** The game then moves it into view. */
function showFace(game: Game, id: number, title: SaveTitle, face: (typeof FACES)[number]): void {
  if (id < 1 || id > highestPictureId(game)) return;
  const picture = pictureById(game, id);
  if (title[`${face}Name`] === '') return erasePicture(picture);
  const name = `..\\FaceSet\\${title[`${face}Name`]}`;
  Object.assign(picture, createPicture(id), {
    name,
    shownName: name,
    useTransparentColor: true,
    spritesheetCols: FACES_PER_SIDE,
    spritesheetRows: FACES_PER_SIDE,
    spritesheetFrame: title[`${face}Id`],
    battleLayer: DEFAULT_PICTURE_LAYER,
    currentTopTrans: INVISIBLE,
    currentBotTrans: INVISIBLE,
    finishTopTrans: INVISIBLE,
    finishBotTrans: INVISIBLE,
  } satisfies Partial<typeof picture>);
}

const getSaveInfo = implement(Maniac.GetSaveInfo, (parameters) =>
  simpleHandler((game) => {
    const save = game.saves.get(numberOf(game, parameters.slot));
    const title = typeof save === 'object' ? save.title : undefined;
    const [date, time] = title ? dateAndTime(dateOfTimestamp(title.timestamp)) : [save ? DATE_OF_DAMAGED : 0, 0];
    setVariable(game, parameters.dateVariable, date);
    setVariable(game, parameters.timeVariable, time);
    setVariable(game, parameters.levelVariable, title?.heroLevel ?? 0);
    setVariable(game, parameters.hpVariable, title?.heroHp ?? 0);
    if (title) for (const face of FACES) showFace(game, numberOf(game, parameters[face]), title, face);
  }),
);

const save = implement(Maniac.SaveGame, ({ slot: operand, reports, resultVariable }) =>
  onMap((game, _thread, frame) => {
    const slot = numberOf(game, operand);
    if (slot < 1) return 'next';
    // The save resumes after this command.
    frame.pc++;
    if (slot <= HIGHEST_SLOT) saveGame(game, slot);
    if (reports) setVariable(game, resultVariable, Number(slot <= HIGHEST_SLOT));
    return 'jumped';
  }),
);

const load = implement(Maniac.LoadGame, ({ slot: operand, skipsFade }) =>
  onMap(
    simpleHandler((game) => {
      const slot = numberOf(game, operand);
      if (typeof game.saves.get(slot) === 'object') game.state.interlude = { kind: 'load', slot, fades: !skipsFade };
    }),
  ),
);

type Operation = ParamsOf<typeof Maniac.GlobalSave>['operation'];

function copy(game: Game, operation: Extract<Operation, { of: unknown }>): void {
  const global = openGlobalSave(game);
  const [gameId, globalId] = [numberOf(game, operation.gameId), numberOf(game, operation.globalId)];
  const count = usableCount(Math.min(gameId, globalId), numberOf(game, operation.count));

  function copyRun<T>(
    cells: T[],
    blank: T,
    get: (game: Game, id: number) => T,
    set: (game: Game, id: number, value: T) => void,
  ): void {
    for (let index = 0, id = globalId; index < count; index++, id++) {
      if (operation.kind === 'copyToGame') set(game, gameId + index, cells[id] ?? blank);
      else if (id >= 1 && id <= HIGHEST_MEMORY_ID) {
        while (cells.length < id) cells.push(blank);
        cells[id] = get(game, gameId + index);
      }
    }
  }

  if (operation.of === 'variables') copyRun(global.variables, 0, getVariable, setVariable);
  if (operation.of === 'strings') copyRun(global.strings, '', getString, setString);
  if (operation.of === 'switches')
    copyRun(
      global.switches,
      0,
      (_, id) => Number(getSwitch(game, id)),
      (_, id, value) => setSwitch(game, id, value !== 0),
    );
}

const GLOBAL_OPERATIONS = {
  open: openGlobalSave,
  close: ({ state }: Game) => (state.globalSave = null),
  write: storeGlobalSave,
  writeAndClose: closeGlobalSave,
  unknown: () => undefined,
};

const globalSave = implement(Maniac.GlobalSave, ({ operation }) =>
  simpleHandler((game, thread) => {
    try {
      if ('of' in operation) copy(game, operation);
      else GLOBAL_OPERATIONS[operation.kind](game);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      warn(game, thread, phrase('file.named', { file: GLOBAL_SAVE_FILE, cause: error.wording }));
    }
  }),
);

export const saveCommands: PatchCommands = {
  added: [getSaveInfo, save, load, globalSave, ...markers(Maniac.EndLoading)],
};
