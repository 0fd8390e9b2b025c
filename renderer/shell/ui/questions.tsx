import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PickPath } from '../../../playback/protocol/shell';
import { useShell } from '../context';
import type { ShellModel } from '../model';
import { Button } from './button';
import { Panel } from './panel';

/** Shows a panel and settles with what it returns, or undefined if it is closed without an answer. */
export function ask<Answer>(
  shell: ShellModel,
  view: (answer: (value: Answer) => void) => VNode,
): Promise<Answer | undefined> {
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
  // Windows puts quotes round a copied path.
  const unquoted = (typed?: string): string | undefined => typed?.replace(/^"(.*)"$/, '$1');
  return askForText(shell, { title, label: shell.text.common.typePath }).then(unquoted);
}

interface TextQuestion {
  title: string;
  label: string;
  /** The text to change. With it, the answer may be empty. */
  initial?: string;
}

export function askForText(shell: ShellModel, question: TextQuestion): Promise<string | undefined> {
  return ask<string>(shell, (answer) => <TextPanel {...question} answer={answer} />);
}

function TextPanel({ title, label, initial, answer }: TextQuestion & { answer(text: string): void }): VNode {
  const { common } = useShell().text;
  const [typed, setTyped] = useState(initial ?? '');
  const isAnswer = initial !== undefined || typed.trim() !== '';
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isAnswer) answer(typed.trim());
  };
  return (
    <Panel
      title={title}
      shape="narrow"
      actions={
        <Button look="primary" disabled={!isAnswer} onClick={() => answer(typed.trim())}>
          {common.ok}
        </Button>
      }
    >
      <form onSubmit={submit}>
        <label class="stacked">
          {label}
          <input
            type="text"
            value={typed}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </form>
    </Panel>
  );
}
