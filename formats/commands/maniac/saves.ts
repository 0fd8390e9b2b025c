import { choice, flag, nibble, variant, writtenId } from '../field';
import { maniacLayout, number } from './operands';

const slot = number(0, 1);
const result = (at: number): ReturnType<typeof writtenId> => writtenId(at, 'variable', { default: 0 });

export const GetSaveInfo = maniacLayout(3001, 'getSaveInfo', {
  slot,
  dateVariable: result(2),
  timeVariable: result(3),
  levelVariable: result(4),
  hpVariable: result(5),
  /** The four picture ids share one mode. */
  face1: number(7, 8),
  face2: number(7, 9),
  face3: number(7, 10),
  face4: number(7, 11),
});

export const SaveGame = maniacLayout(3002, 'saveGame', { slot, reports: flag(2), resultVariable: result(3) });

export const LoadGame = maniacLayout(3003, 'loadGame', { slot, skipsCheck: flag(2), skipsFade: flag(3) }, 3);

export const EndLoading = maniacLayout(3004, 'endLoading');

const copy = {
  of: choice(2, ['switches', 'variables', 'strings']),
  gameId: number(nibble(1, 0), 3),
  globalId: number(nibble(1, 1), 4),
  count: number(nibble(1, 2), 5),
};

export const GlobalSave = maniacLayout(
  3016,
  'globalSave',
  {
    operation: variant(0, { open: {}, close: {}, write: {}, writeAndClose: {}, copyToGame: copy, copyFromGame: copy }),
  },
  1,
);
