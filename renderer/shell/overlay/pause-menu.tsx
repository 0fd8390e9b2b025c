import type { VNode } from 'preact';
import type { Action } from '../../../playback/protocol/actions';
import type { GameInfo } from '../../../playback/protocol/games';
import { Quit } from '../../../playback/protocol/window';
import { settingsFor } from '../../../playback/settings';
import { useShell } from '../context';
import { SavesPanel } from '../library/saves';
import type { ShellModel } from '../model';
import { NoticesPanel } from '../notices/notices';
import { keyCap, keysOf } from '../settings/bindings';
import { SettingsPanel } from '../settings/settings-panel';
import { Icon, type IconName } from '../ui/icon';
import { Panel } from '../ui/panel';
import { confirmThat } from '../ui/questions';
import { BacklogPanel } from './backlog';
import { KeyListPanel } from './key-list';
import { chooseReplay, StatesPanel } from './states';

interface Entry {
  icon: IconName;
  label: string;
  /** The action whose key does the same. */
  action?: Action;
  run(): unknown;
}

function groupsOf(shell: ShellModel, game: GameInfo): (Entry | false | undefined)[][] {
  const { controller, notices } = shell;
  const { menu, controls } = shell.text;
  const { can } = controller.state;
  const opens = (view: VNode) => () => shell.show(view);
  const resumesAnd = (run: () => unknown) => () => {
    shell.closePanels();
    return run();
  };
  const performs = (icon: IconName, action: Action): Entry => ({
    icon,
    action,
    label: controls.nameOf(action),
    run: resumesAnd(() => controller.perform(action)),
  });
  const leaves = (label: string, warning: string | false, run: () => unknown) => async () => {
    if (!warning || (await confirmThat(shell, label, warning))) resumesAnd(run)();
  };
  const losesProgress = !(can?.states && settingsFor(shell.settings, game.id).resume) && menu.unsavedWarning;
  const toTitle = performs('restart', 'toTitle');

  return [
    [
      {
        icon: 'play',
        label: menu.resume,
        run: resumesAnd(() => controller.state.paused && controller.perform('pause')),
      },
      can?.states && { icon: 'states', label: shell.text.states.title, run: opens(<StatesPanel />) },
      { icon: 'backlog', label: controls.nameOf('backlog'), action: 'backlog', run: opens(<BacklogPanel />) },
    ],
    [
      performs('camera', 'screenshot'),
      can?.replays && {
        icon: 'record',
        label: controller.state.replay === 'recording' ? menu.stopRecording : menu.record,
        run: resumesAnd(() => controller.toggleRecording()),
      },
      can?.replays && { icon: 'film', label: menu.playReplay, run: () => chooseReplay(shell) },
      !controller.backend.hasDisk && {
        icon: 'export',
        label: shell.text.saves.transfer,
        run: opens(<SavesPanel game={game} />),
      },
    ],
    [
      performs('fullScreen', 'fullScreen'),
      { icon: 'keyboard', label: controls.nameOf('help'), action: 'help', run: opens(<KeyListPanel />) },
      { icon: 'settings', label: shell.text.settings.title, run: opens(<SettingsPanel game={game} />) },
      notices.kept.length > 0 && {
        icon: 'warning',
        label: menu.notices(notices.kept.length),
        run: opens(<NoticesPanel />),
      },
    ],
    [
      can?.toTitle && { ...toTitle, run: leaves(toTitle.label, menu.unsavedWarning, toTitle.run) },
      shell.hasLibrary && {
        icon: 'library',
        label: menu.toLibrary,
        run: leaves(menu.toLibrary, losesProgress, () => controller.close()),
      },
      controller.backend.hasOwnWindow && {
        icon: 'power',
        label: menu.quit,
        run: leaves(menu.quit, losesProgress, () =>
          controller.close().then(() => controller.backend.call(Quit, undefined)),
        ),
      },
    ],
  ];
}

export function PauseMenu({ game }: { game: GameInfo }): VNode {
  const shell = useShell();
  const keys = keysOf(settingsFor(shell.settings, game.id));
  const entry = ({ icon, label, action, run }: Entry): VNode => {
    const key = action && keys[action]?.[0];
    return (
      <button key={icon} type="button" class="item" onClick={() => void run()}>
        <Icon name={icon} />
        <span>{label}</span>
        {key && (
          <kbd class="cap" aria-hidden="true">
            {keyCap(key)}
          </kbd>
        )}
      </button>
    );
  };
  return (
    <Panel title={game.title} subtitle={shell.text.hud.paused} shape="drawer">
      {groupsOf(shell, game).map((group, index) => (
        <div key={index} class="group">
          {group.map((each) => each && entry(each))}
        </div>
      ))}
    </Panel>
  );
}
