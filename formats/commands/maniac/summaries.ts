export const MANIAC_SUMMARIES = {
  'Maniac patch: flow': {
    maniacWait: 'Pauses for tenths of a second, or for ticks. A negative time does not pause.',
  },
};
