import type { GlobalSettings } from '../../../playback/settings';
import { ENGLISH, type Strings } from './en';
import { JAPANESE } from './ja';

export type { Strings };

export function stringsFor(choice: GlobalSettings['language'], systemLanguage: string): Strings {
  return /^ja\b/i.test(choice === 'auto' ? systemLanguage : choice) ? JAPANESE : ENGLISH;
}
