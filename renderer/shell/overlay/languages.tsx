import type { VNode } from 'preact';
import { settingsFor } from '../../../playback/settings';
import { useShell } from '../context';
import type { ShellModel } from '../model';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/panel';
import { confirmThat } from '../ui/questions';

/** Asks once, the first time that a game with translations is played. */
export function offerLanguages(shell: ShellModel): void {
  const { state, launch } = shell.controller;
  const { game, languages } = state;
  if (!game || !languages || launch.options.language || launch.options.replay) return;
  if (settingsFor(shell.settings, game.id).translation !== '') return;
  shell.changeSettings({ game: game.id, set: { translation: languages.current } });
  shell.show(<LanguagesPanel isFirstTime />);
}

/** The game is opened again in the chosen language, where it was left. */
export function LanguagesPanel({ isFirstTime = false }: { isFirstTime?: boolean }): VNode | null {
  const shell = useShell();
  const { controller } = shell;
  const { translations, menu } = shell.text;
  const { game, languages } = controller.state;
  if (!game || !languages) return null;

  const choose = async (translation: string): Promise<void> => {
    const { options } = controller.launch;
    const isOther = translation !== languages.current;
    const losesProgress = isOther && !isFirstTime && (!settingsFor(shell.settings, game.id).resume || options.testPlay);
    if (losesProgress && !(await confirmThat(shell, translations.title, menu.unsavedWarning))) return;
    shell.changeSettings({ game: game.id, set: { translation } });
    shell.closePanels();
    // The player's choice ends the rule of `--language`.
    if (isOther)
      await controller.open(game.path, options.language ? { options: { ...options, language: undefined } } : {});
  };
  return (
    <Panel title={translations.title} subtitle={isFirstTime ? translations.explanation : game.title} shape="narrow">
      {languages.choices.map(({ id, name, description }) => (
        <button
          key={id}
          type="button"
          class="item"
          aria-current={id === languages.current}
          data-first={id === languages.current || undefined}
          onClick={() => void choose(id)}
        >
          <Icon name={id === languages.current ? 'check' : 'language'} />
          <span>
            {name || translations.original}
            {description && <small>{description}</small>}
          </span>
        </button>
      ))}
    </Panel>
  );
}
