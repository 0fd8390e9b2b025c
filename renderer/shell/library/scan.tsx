import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { wordingOf } from '../../../locale/phrase';
import { AddFolder, ScanProgress, StopScan, type ScanResult } from '../../../playback/protocol/shell';
import { useShell } from '../context';
import { Button } from '../ui/button';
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
      shape="narrow"
      actions={
        <Button first look={result ? 'primary' : undefined} onClick={() => shell.back()}>
          {result ? common.done : common.stop}
        </Button>
      }
    >
      <div class="prose">
        <p role="status">{result ? library.added(result.added, result.known) : library.searching(progress.found)}</p>
        {!result &&
          (progress.total > 0 ? <progress key="reading" max={progress.total} value={progress.done} /> : <progress />)}
        {result && result.problems.length > 0 && (
          <div class="cause" tabIndex={0} data-scrolls>
            {result.problems.map((problem) => shell.translate(problem)).join('\n')}
          </div>
        )}
      </div>
    </Panel>
  );
}
