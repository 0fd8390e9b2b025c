import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { wordingOf } from '../../../locale/phrase';
import {
  AddFolder,
  ForgetFolder,
  ListFolders,
  ScanProgress,
  StopScan,
  type ScanResult,
} from '../../../playback/protocol/shell';
import { useFetched, useShell } from '../context';
import { UnpackingProgress } from '../settings/storage';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { lastPartOf } from '../ui/files';
import { Panel } from '../ui/panel';

/** Adds the games under a folder. Closing it stops the search and keeps what has been found. */
export function ScanPanel({ path, onChanged }: { path: string; onChanged(): Promise<void> }): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { library, common } = shell.text;
  const [progress, setProgress] = useState({ done: 0, total: 0, found: 0 });
  const [result, setResult] = useState<ScanResult>();

  useEffect(() => {
    const stopListening = backend.on(ScanProgress, setProgress);
    void backend
      .call(AddFolder, path)
      .catch((error: unknown) => ({ added: 0, known: 0, problems: [wordingOf(error)] }))
      .then(setResult)
      .then(onChanged);
    return () => {
      stopListening();
      void shell.attempt(() => backend.call(StopScan, undefined));
    };
  }, [path]);

  return (
    <Panel
      title={library.addFolder}
      subtitle={path}
      shape={result?.problems.length ? undefined : 'narrow'}
      actions={
        <Button first look={result ? 'primary' : undefined} onClick={() => shell.back()}>
          {result ? common.done : common.stop}
        </Button>
      }
    >
      <div class="prose">
        <p role="status">{result ? library.added(result.added, result.known) : library.searching(progress.found)}</p>
        {!result &&
          (progress.total > 0 ? (
            <progress key="reading" max={progress.total} value={progress.done} />
          ) : (
            <UnpackingProgress otherwise={<progress />} />
          ))}
        {result && result.problems.length > 0 && <p>{library.skipped(result.problems.length)}</p>}
        {result && result.problems.length > 0 && (
          <div class="cause" tabIndex={0} data-scrolls>
            {result.problems.map((problem) => shell.translate(problem)).join('\n')}
          </div>
        )}
      </div>
    </Panel>
  );
}

/** The folders that are searched again whenever the library is shown. */
export function FoldersPanel({ onChanged }: { onChanged(): Promise<void> }): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { library } = shell.text;
  const [folders, refresh] = useFetched(() => backend.call(ListFolders, undefined));
  const forget = (folder: string): Promise<void> =>
    shell.attempt(() => backend.call(ForgetFolder, folder).then(refresh));
  return (
    // The key places the focus anew when the row that had it goes.
    <Panel
      key={folders?.length}
      title={library.folders}
      subtitle={library.aboutFolders}
      isReady={folders !== undefined}
    >
      {folders?.length === 0 && <p class="empty">{library.noFolders}</p>}
      {folders?.map((folder) => (
        <Field key={folder} name={lastPartOf(folder)} hint={folder}>
          <Button icon="restart" onClick={() => shell.show(<ScanPanel path={folder} onChanged={onChanged} />)}>
            {library.rescan}
          </Button>
          <Button look="quiet" onClick={() => forget(folder)}>
            {library.forgetFolder}
          </Button>
        </Field>
      ))}
    </Panel>
  );
}
