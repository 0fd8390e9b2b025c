import { languageFor } from './format';
import { STRINGS, type Strings } from './interface';

export { languageFor, type Language } from './format';
export { STRINGS, type Strings };

export function stringsFor(choice: string, systemLanguage: string): Strings {
  return STRINGS[languageFor(choice, systemLanguage)];
}
