import { LOGIC_SUMMARIES } from './logic-summaries';

export const MANIAC_SUMMARIES = {
  ...LOGIC_SUMMARIES,
};
