// The page of view.test.ts: the real view, on its own.
import { Rasteriser } from '../../../playback/raster/rasteriser';
import { createView } from '../../../renderer/player/view';
import { assortedList, worstDifference } from '../../support/drawing';

const lab = {
  createView,
  assortedList,
  worstDifference,
  rasterise: (list: ReturnType<typeof assortedList>) => new Rasteriser().render(list),
};
export type Lab = typeof lab;
Object.assign(window, { lab });
