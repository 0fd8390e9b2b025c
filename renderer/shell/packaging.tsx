import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { wordingOf, type Wording } from '../../locale/phrase';
import {
  PACKAGE_TARGETS,
  PackageGame,
  PackageProgress,
  ShowPackage,
  type Packaged,
  type PackageRequest,
} from '../../playback/protocol/packaging';
import { LOOP_CHOICES, type GameSettings } from '../../playback/settings';
import { useShell } from './context';
import { Button } from './ui/button';
import { Choice, Field, Switch } from './ui/field';
import { Icon } from './ui/icon';
import { Panel } from './ui/panel';
import { askForPath } from './ui/questions';

type Choices = Omit<PackageRequest, 'game' | 'parent' | 'loop'> & Pick<GameSettings, 'loop'>;
type Run =
  | { phase: 'choosing'; failure?: string }
  | { phase: 'running'; step: Wording; fraction?: number }
  | ({ phase: 'done' } & Packaged);

const USUAL: Choices = { target: 'web', loop: 'auto', includeRtp: false, prune: false, developerTools: false };

export function PackagingPanel({ game }: { game: { path: string; title: string } }): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const { packaging, common } = shell.text;
  const [choices, setChoices] = useState(USUAL);
  const [run, setRun] = useState<Run>({ phase: 'choosing' });
  const isOpen = useRef(true);
  useEffect(() => () => void (isOpen.current = false), []);

  const start = async (): Promise<void> => {
    const parent = await askForPath(shell, packaging.where);
    if (!parent) return;
    setRun({ phase: 'running', step: '' });
    const stopListening = backend.on(PackageProgress, (progress) => setRun({ phase: 'running', ...progress }));
    const loop = choices.loop === 'auto' ? undefined : choices.loop;
    // A build goes on if the panel is closed, and then reports by a notice.
    try {
      const packaged = await backend.call(PackageGame, { ...choices, loop, game: game.path, parent });
      if (isOpen.current) setRun({ phase: 'done', ...packaged });
      else shell.notices.post({ level: 'info', text: packaging.ready, detail: packaged.path, staysUp: true });
    } catch (error) {
      if (!isOpen.current) throw error;
      setRun({ phase: 'choosing', failure: shell.translate(wordingOf(error)) });
    } finally {
      stopListening();
    }
  };

  const actions = (
    <>
      {run.phase === 'done' && backend.canShowFolders && (
        <Button icon="folder" onClick={() => shell.attempt(() => backend.call(ShowPackage, undefined))}>
          {shell.text.game.show}
        </Button>
      )}
      <Button
        key="next"
        look={run.phase === 'running' ? undefined : 'primary'}
        onClick={() => (run.phase === 'choosing' ? shell.attempt(start) : shell.back())}
      >
        {{ choosing: packaging.start, running: packaging.inBackground, done: common.done }[run.phase]}
      </Button>
    </>
  );
  return (
    <Panel title={packaging.title} subtitle={game.title} actions={actions}>
      <div class="prose">
        {run.phase === 'choosing' && run.failure && (
          <div class="notice error" role="alert">
            <Icon name="warning" />
            <p>{run.failure}</p>
          </div>
        )}
        {run.phase === 'choosing' && (
          <Form choices={choices} onChange={(changed) => setChoices({ ...choices, ...changed })} />
        )}
        {run.phase === 'running' && (
          <>
            <p>
              {packaging.running}
              <small>{run.step && shell.translate(run.step)}</small>
            </p>
            {run.fraction === undefined ? <progress key="unknown" /> : <progress key="known" value={run.fraction} />}
          </>
        )}
        {run.phase === 'done' && (
          <>
            <div class="notice good" role="status">
              <Icon name="check" />
              <p>
                {packaging.ready}
                <small>{run.path}</small>
              </p>
            </div>
            <pre class="cause" tabIndex={0} data-scrolls>
              {run.report.map((line) => shell.translate(line)).join('\n')}
            </pre>
          </>
        )}
      </div>
    </Panel>
  );
}

function Form({ choices, onChange }: { choices: Choices; onChange(changed: Partial<Choices>): void }): VNode {
  const { packaging, settings } = useShell().text;
  const [loopName] = settings.rows.loop;
  return (
    <div>
      <Field name={packaging.target}>
        <Choice
          label={packaging.target}
          value={choices.target}
          choices={PACKAGE_TARGETS}
          nameOf={(target) => packaging.targets[target]}
          onChange={(target) => onChange({ target })}
        />
      </Field>
      <Field name={loopName} hint={packaging.loopHint}>
        <Choice
          label={loopName}
          value={choices.loop}
          choices={LOOP_CHOICES}
          nameOf={(loop) => settings.loops[loop]}
          onChange={(loop) => onChange({ loop })}
        />
      </Field>
      {(['includeRtp', 'prune', 'developerTools'] as const).map((option) => {
        const [name, hint] = packaging.options[option];
        return (
          <Field key={option} name={name} hint={hint}>
            <Switch label={name} value={choices[option]} onChange={(value) => onChange({ [option]: value })} />
          </Field>
        );
      })}
    </div>
  );
}
