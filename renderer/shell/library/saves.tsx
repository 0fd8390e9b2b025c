import type { VNode } from 'preact';
import {
  ExportSaves,
  ImportSaves,
  ListReplaced,
  ListSaves,
  PutBack,
  ShowFolder,
} from '../../../playback/protocol/shell';
import type { ImportResult } from '../../../playback/saves/import';
import { useFetched, useShell } from '../context';
import type { ShellModel } from '../model';
import { momentOf } from '../../../locale/format';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { chooseFiles, download } from '../ui/files';
import { Panel } from '../ui/panel';
import { confirmThat } from '../ui/questions';
import { confirmImport } from './import-question';

const SAVE_FILES = '.lsd,.rpgsave,.rmmzsave,.zip';

export function showFolder(shell: ShellModel, path: string, of: 'game' | 'saves'): Promise<void> {
  const { backend } = shell.controller;
  return shell.attempt(async () => {
    const folder = await backend.call(ShowFolder, { path, of });
    if (!backend.canShowFolders) shell.notices.post({ level: 'info', text: folder, staysUp: true });
  });
}

interface SavesProps {
  path: string;
  onChanged?(): Promise<unknown>;
  /** `onChanged` loses the progress since the last save. */
  losesPlace?: boolean;
}

export function Saves({ path, onChanged, losesPlace = false }: SavesProps): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { saves: words, language } = shell.text;
  const [saves, refreshSaves] = useFetched(() => backend.call(ListSaves, path));
  const [replaced, refreshReplaced] = useFetched(() => backend.call(ListReplaced, path));
  /** Also after a failure, which may have come between two files. */
  const refresh = (): Promise<unknown> => Promise.all([refreshSaves(), refreshReplaced()]);

  const exportSaves = (): Promise<void> =>
    shell.attempt(async () => {
      const exported = await backend.call(ExportSaves, { path, title: words.export });
      if (exported && 'bytes' in exported) download(exported.name, exported.bytes);
      else if (exported) shell.notices.post({ level: 'info', text: words.exported(exported.writtenTo) });
    });
  const importSaves = (): void =>
    chooseFiles(shell, { accept: SAVE_FILES, multiple: true }, async (files) => {
      const send = (isConfirmed: boolean): Promise<ImportResult> =>
        backend.call(ImportSaves, { path, files, isConfirmed, alwaysAsks: losesPlace }).finally(refresh);
      let result = await send(false);
      if ('questions' in result) {
        if (!(await confirmImport(shell, result.questions, losesPlace))) return;
        result = await send(true);
      }
      if ('questions' in result) return;
      const { imported } = result;
      if (imported.length === 0) return shell.notices.post({ level: 'info', text: words.alreadyThere });
      // First, since opening the game again takes notices down.
      await onChanged?.();
      const moves = imported.filter(({ from, name }) => from.toLowerCase() !== name.toLowerCase());
      const detail = moves.map(({ from, name }) => words.movedTo(from, name)).join(' ') || undefined;
      shell.notices.post({ level: 'info', text: words.imported(imported.length), detail, staysUp: moves.length > 0 });
    });
  const putBack = (name: string): Promise<void> =>
    shell.attempt(async () => {
      if (losesPlace && !(await confirmThat(shell, words.putBack, words.restarts))) return;
      const names = await backend.call(PutBack, { path, name }).finally(refresh);
      if (names.length > 0) await onChanged?.();
      shell.notices.post({
        level: 'info',
        text: names.length > 0 ? words.wasPutBack(names.join(', ')) : words.alreadyThere,
      });
    });
  const summary = saves?.length
    ? words.summary(saves.length, momentOf(Math.max(...saves.map(({ modified }) => modified)), language))
    : words.none;
  return (
    <>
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
      {replaced?.map(({ name, time, files }) => (
        <Field key={name} name={words.setAside(momentOf(time, language))} hint={files.join(', ')}>
          <Button onClick={() => putBack(name)}>{words.putBack}</Button>
        </Field>
      ))}
    </>
  );
}

/** For a web build, whose saves live in the browser and which has no library to manage them from. */
export function SavesPanel({ game, canResume }: { game: { path: string; title: string }; canResume: boolean }): VNode {
  const { controller, text } = useShell();
  return (
    <Panel title={text.saves.transfer} subtitle={text.saves.inBrowser}>
      <Saves path={game.path || game.title} losesPlace={!canResume} onChanged={() => controller.open(game.path)} />
    </Panel>
  );
}
