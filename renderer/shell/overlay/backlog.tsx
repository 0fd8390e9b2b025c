import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShell } from '../context';
import { Button } from '../ui/button';
import { copyText } from '../ui/files';
import { Panel } from '../ui/panel';

/** Enough that none is missed when several messages come between two redraws. */
const ANNOUNCED = 5;

export function BacklogPanel(): VNode {
  const shell = useShell();
  const { backlog } = shell.controller.state;
  const { common, controls } = shell.text;
  const title = controls.nameOf('backlog');
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), []);
  const copy = (): void =>
    copyText(shell, backlog.map(({ text, startsGame }) => (startsGame ? `---\n\n${text}` : text)).join('\n\n'));
  return (
    <Panel
      title={title}
      actions={
        <Button icon="copy" disabled={backlog.length === 0} onClick={copy}>
          {common.copyAll}
        </Button>
      }
    >
      {backlog.length === 0 ? (
        <p class="empty">{shell.text.menu.noMessages}</p>
      ) : (
        <ol ref={list} class="backlog" tabIndex={0} aria-label={title} data-scrolls>
          {backlog.map(({ id, text, startsGame }, index) => (
            <li key={id}>
              {startsGame && index > 0 && (
                <small class="divider" role="separator">
                  {shell.text.menu.otherGame}
                </small>
              )}
              {text}
            </li>
          ))}
        </ol>
      )}
    </Panel>
  );
}

/** Reads the game's messages to screen readers as they are shown. */
export function Announcer(): VNode {
  const { backlog } = useShell().controller.state;
  return (
    <div class="unseen" role="log" aria-live="polite">
      {backlog.slice(-ANNOUNCED).map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
