import type { VNode } from 'preact';
import {
  ExportSaves,
  ForgetGame,
  ImportSaves,
  isPlayable,
  ListSaves,
  ShowFolder,
  type LibraryGame,
} from '../../../playback/protocol/shell';
import { useFetched, useShell } from '../context';
import type { ShellModel } from '../model';
import { PackagingPanel } from '../packaging';
import { SettingsPanel } from '../settings/settings-panel';
import { momentOf } from '../text/time';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { chooseFiles, download } from '../ui/files';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/panel';
import { confirmThat } from '../ui/questions';
import { Cover, historyOf } from './card';

const SAVE_FILES = '.lsd,.rpgsave,.rmmzsave,.zip';

function showFolder(shell: ShellModel, { path }: LibraryGame, of: 'game' | 'saves'): Promise<void> {
  const { backend } = shell.controller;
  return shell.attempt(async () => {
    const folder = await backend.call(ShowFolder, { path, of });
    if (backend.kind !== 'electron') shell.notices.post({ level: 'info', text: folder, staysUp: true });
  });
}

export function DetailsPanel({ game, onChanged }: { game: LibraryGame; onChanged(): Promise<void> }): VNode {
  const shell = useShell();
  const { controller, text } = shell;
  const problem = game.isMissing ? text.game.whyMissing : !isPlayable(game) && text.game.whyUnplayable(game.maker);
  const canResume = game.lastPlayed > 0 && game.maker !== 'MV' && game.maker !== 'MZ';

  const forget = (): Promise<void> =>
    shell.attempt(async () => {
      if (!(await confirmThat(shell, text.game.forget, text.game.forgetWarning(game.title)))) return;
      await controller.backend.call(ForgetGame, game.path);
      shell.closePanels();
      await onChanged();
    });
  const actions = (
    <>
      {!game.isSample && (
        <Button icon="trash" look="quiet" onClick={forget}>
          {text.game.forget}
        </Button>
      )}
      {!problem && (
        <Button icon="package" onClick={() => shell.show(<PackagingPanel game={game} />)}>
          {text.packaging.open}
        </Button>
      )}
      {isPlayable(game) && (
        <Button icon="settings" onClick={() => shell.show(<SettingsPanel game={game} startsWithGame />)}>
          {text.settings.title}
        </Button>
      )}
    </>
  );
  return (
    <Panel title={game.title} subtitle={text.game.engineOf(game)} actions={actions}>
      <div class="details">
        <Cover game={game} />
        <div class="prose">
          {problem ? (
            <div class="notice warning">
              <Icon name="warning" />
              <p>{problem}</p>
            </div>
          ) : (
            <>
              <p>{historyOf(game, text)}</p>
              <div class="row">
                <Button icon="play" look="primary" onClick={() => controller.open(game.path)}>
                  {text.game.play}
                </Button>
                {canResume && (
                  <Button onClick={() => controller.open(game.path, { fresh: true })}>{text.game.fromTitle}</Button>
                )}
              </div>
            </>
          )}
        </div>
      </div>
      {isPlayable(game) && <Saves game={game} />}
      <Field name={text.game.location} hint={game.path}>
        {!game.isMissing && controller.backend.kind === 'electron' && (
          <Button icon="folder" label={text.game.showGame} onClick={() => showFolder(shell, game, 'game')}>
            {text.game.show}
          </Button>
        )}
      </Field>
    </Panel>
  );
}

function Saves({ game }: { game: LibraryGame }): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { saves: words, language } = shell.text;
  const { path } = game;
  const [saves, refresh] = useFetched(() => backend.call(ListSaves, path));

  const exportSaves = (): Promise<void> =>
    shell.attempt(async () => {
      const exported = await backend.call(ExportSaves, { path, title: words.export });
      if (exported && 'bytes' in exported) download(exported.name, exported.bytes);
      else if (exported) shell.notices.post({ level: 'info', text: words.exported(exported.writtenTo) });
    });
  const importSaves = (): void =>
    chooseFiles(shell, { accept: SAVE_FILES, multiple: true }, async (files) => {
      const { imported, backup } = await backend.call(ImportSaves, { path, files });
      const detail = backup && words.backedUp(backup);
      shell.notices.post({ level: 'info', text: words.imported(imported), detail, staysUp: backup !== undefined });
      await refresh();
    });
  const summary = saves?.length
    ? words.summary(saves.length, momentOf(Math.max(...saves.map(({ modified }) => modified)), language))
    : words.none;
  return (
    <Field name={words.title} hint={summary}>
      <Button icon="export" disabled={!saves?.length} onClick={exportSaves}>
        {words.export}
      </Button>
      <Button icon="import" onClick={importSaves}>
        {words.import}
      </Button>
      <Button icon="folder" label={words.show} onClick={() => showFolder(shell, game, 'saves')}>
        {shell.text.game.show}
      </Button>
    </Field>
  );
}
