import { LOGIC_SUMMARIES } from './logic-summaries';
import { SCREEN_SUMMARIES } from './screen-summaries';

export const MANIAC_SUMMARIES = {
  ...LOGIC_SUMMARIES,
  ...SCREEN_SUMMARIES,
};
