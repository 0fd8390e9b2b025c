import type { Language } from '../format';
import archives from './archives';
import common from './common';
import controls from './controls';
import debug from './debugger';
import guest from './guest';
import library from './library';
import menuBar from './menu-bar';
import notices from './notices';
import packaging from './packaging';
import player from './player';
import profiler from './profiler';
import rtp from './rtp';
import saves from './saves';
import settings from './settings';
import states from './states';
import translations from './translations';

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the type is derived from it
const gather = (language: Language) => ({
  language,
  ...archives[language],
  ...common[language],
  ...controls[language],
  ...debug[language],
  ...guest[language],
  ...library[language],
  ...menuBar[language],
  ...notices[language],
  ...packaging[language],
  ...player[language],
  ...profiler[language],
  ...rtp[language],
  ...saves[language],
  ...settings[language],
  ...states[language],
  ...translations[language],
});

export type Strings = ReturnType<typeof gather>;

/** The labels and sentences of the interface. */
export const STRINGS: Record<Language, Strings> = { en: gather('en'), ja: gather('ja') };
