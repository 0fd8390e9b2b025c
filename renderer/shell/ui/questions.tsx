import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PickPath } from '../../../playback/protocol/shell';
import { useShell } from '../context';
import type { ShellModel } from '../model';
import { Button } from './button';
import { Panel } from './panel';

/** Shows a panel and settles with what it returns, or undefined if it is closed without an answer. */
function ask<Answer>(shell: ShellModel, view: (answer: (value: Answer) => void) => VNode): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const answer = (value: Answer): void => {
      resolve(value);
      shell.back();
    };
    shell.show(view(answer), () => resolve(undefined));
  });
}

/** Asks before something that cannot be undone. `verb` is both the title and the button. */
export async function confirmThat(shell: ShellModel, verb: string, consequence: string): Promise<boolean> {
  const answered = await ask<true>(shell, (answer) => (
    <Panel
      title={verb}
      shape="narrow"
      actions={
        <>
          <Button first onClick={() => shell.back()}>
            {shell.text.common.cancel}
          </Button>
          <Button look="danger" onClick={() => answer(true)}>
            {verb}
          </Button>
        </>
      }
    >
      <p>{consequence}</p>
    </Panel>
  ));
  return answered ?? false;
}

/** A folder, or with `extensions` a file. A browser never tells a page a path, so there it is typed. */
export function askForPath(shell: ShellModel, title: string, extensions?: string[]): Promise<string | undefined> {
  const { backend } = shell.controller;
  if (backend.canPickFolders) return backend.call(PickPath, { title, extensions });
  return ask<string>(shell, (answer) => <TypedPathPanel title={title} answer={answer} />);
}

function TypedPathPanel({ title, answer }: { title: string; answer(path: string): void }): VNode {
  const { common } = useShell().text;
  const [typed, setTyped] = useState('');
  // Windows puts quotes round a copied path.
  const path = typed.trim().replace(/^"(.*)"$/, '$1');
  const submit = (event: Event): void => {
    event.preventDefault();
    if (path) answer(path);
  };
  return (
    <Panel
      title={title}
      shape="narrow"
      actions={
        <Button look="primary" disabled={!path} onClick={() => answer(path)}>
          {common.ok}
        </Button>
      }
    >
      <form onSubmit={submit}>
        <label class="stacked">
          {common.typePath}
          <input type="text" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
      </form>
    </Panel>
  );
}
