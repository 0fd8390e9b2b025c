import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShell } from '../context';
import { Choice, Field } from '../ui/field';
import { Panel } from '../ui/panel';
import { CompatibilityPage, GeneralPage, SoundPage } from './pages';
import { GamepadPage, KeyboardPage } from './remapping';
import { RtpPage } from './rtp';
import { scopeOf } from './scope';
import { StoragePage } from './storage';

const PAGES = {
  general: GeneralPage,
  sound: SoundPage,
  keyboard: KeyboardPage,
  gamepad: GamepadPage,
  compatibility: CompatibilityPage,
  rtp: RtpPage,
  storage: StoragePage,
};
type PageName = keyof typeof PAGES;
/** These are about Koma's own folder, and not about any game. */
const HOST_PAGES: readonly PageName[] = ['rtp', 'storage'];

interface SettingsProps {
  /** The game that may be given settings of its own. */
  game?: { id: string; title: string };
  startsWithGame?: boolean;
  startPage?: PageName;
}

export function SettingsPanel({ game, startsWithGame = false, startPage = 'general' }: SettingsProps): VNode {
  const shell = useShell();
  const { settings } = shell.text;
  const [page, setPage] = useState(startPage);
  const [reach, setReach] = useState<'all' | 'one'>(startsWithGame ? 'one' : 'all');
  const scope = scopeOf(shell, reach === 'one' ? game?.id : undefined);
  const names = (Object.keys(PAGES) as PageName[]).filter((name) => !HOST_PAGES.includes(name) || shell.hasLibrary);
  const Page = PAGES[page];
  const ownCount = game ? Object.keys(scopeOf(shell, game.id).own).filter((name) => name !== 'translation').length : 0;

  const tabs = (
    <div class="tabs" role="tablist" aria-orientation="vertical" data-pane>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === page}
          data-first={name === page || undefined}
          onClick={() => setPage(name)}
        >
          {settings.pages[name]}
        </button>
      ))}
    </div>
  );
  return (
    <Panel title={settings.title} subtitle={reach === 'one' ? game?.title : undefined} shape="wide" aside={tabs}>
      <div key={page} role="tabpanel" aria-label={settings.pages[page]}>
        {game && shell.hasLibrary && !HOST_PAGES.includes(page) && (
          <div class="reach">
            <Field
              name={settings.appliesTo}
              hint={reach === 'all' && ownCount > 0 ? settings.hasOwn(ownCount) : undefined}
            >
              <Choice<typeof reach>
                label={settings.appliesTo}
                value={reach}
                choices={['all', 'one']}
                nameOf={(choice) => settings.reaches[choice]}
                onChange={setReach}
              />
            </Field>
          </div>
        )}
        <Page scope={scope} />
      </div>
    </Panel>
  );
}
