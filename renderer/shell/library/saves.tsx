import type { VNode } from 'preact';
import { ExportSaves, ImportSaves, ListSaves, ShowFolder } from '../../../playback/protocol/shell';
import { useFetched, useShell } from '../context';
import type { ShellModel } from '../model';
import { momentOf } from '../../../locale/format';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { chooseFiles, download } from '../ui/files';
import { Panel } from '../ui/panel';

const SAVE_FILES = '.lsd,.rpgsave,.rmmzsave,.zip';

export function showFolder(shell: ShellModel, path: string, of: 'game' | 'saves'): Promise<void> {
  const { backend } = shell.controller;
  return shell.attempt(async () => {
    const folder = await backend.call(ShowFolder, { path, of });
    if (!backend.canShowFolders) shell.notices.post({ level: 'info', text: folder, staysUp: true });
  });
}

export function Saves({ path, onImported }: { path: string; onImported?(): void }): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { saves: words, language } = shell.text;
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
      onImported?.();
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
      {backend.hasDisk && (
        <Button icon="folder" label={words.show} onClick={() => showFolder(shell, path, 'saves')}>
          {shell.text.game.show}
        </Button>
      )}
    </Field>
  );
}

/** For a web build, whose saves live in the browser and which has no library to manage them from. */
export function SavesPanel({ game }: { game: { path: string; title: string } }): VNode {
  const { controller, text } = useShell();
  return (
    <Panel title={text.saves.transfer} subtitle={text.saves.inBrowser}>
      <Saves path={game.path || game.title} onImported={() => void controller.open(game.path)} />
    </Panel>
  );
}
