import { loadContent, type GameSource, type LoadedContent } from '../../../../engines/rm2k/playback/content';
import type { Notify } from '../../../../engines/rm2k/playback/content/asset-notices';
import { chooseLanguage } from '../../../../engines/rm2k/playback/translation/languages';
import { phrase, translate } from '../../../../locale/phrase';
import type { Rm2kProject } from '../project';

export interface LoadedLanguage {
  readonly source: GameSource;
  readonly loaded: LoadedContent;
}

/** Loads a game once for each language that is asked for. Without one, it is that of `--language`. */
export function languageLoader(project: Rm2kProject, warn: (text: string) => void): (id?: string) => LoadedLanguage {
  const notify: Notify = ({ text }) => warn(translate(text, 'en'));
  const { languages } = project.description;
  const byId = new Map<string | undefined, LoadedLanguage>();
  return (wanted = project.options.language) => {
    if (wanted === undefined && languages) {
      const names = languages.slice(1).map(({ id, name }) => (name === id ? id : `${id} (${name})`));
      warn(translate(phrase('language.offered', { names }), 'en'));
    }
    const language = chooseLanguage(languages, wanted, notify);
    let known = byId.get(language?.id);
    if (!known) {
      const translation = language && project.translationInto(language, notify);
      const source = translation?.source(project) ?? project;
      const loaded = loadContent(source, notify);
      byId.set(language?.id, (known = { source, loaded: translation?.apply(loaded, source) ?? loaded }));
    }
    return known;
  };
}
