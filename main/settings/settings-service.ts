import { handle } from '../../playback/protocol/handlers';
import { ChangeSettings, PickPath, TakeSetAside, type SetAside } from '../../playback/protocol/shell';
import type { HostContext, Service } from '../services/service';

/** `otherFile` is one more stored file whose damage is reported along with that of the settings. */
export function settingsService(context: HostContext, otherFile?: { takeSetAside(): SetAside[] }): Service {
  return {
    handlers: [
      handle(ChangeSettings, (change) => context.settings.change(change)),
      handle(TakeSetAside, () => [...context.settings.takeSetAside(), ...(otherFile?.takeSetAside() ?? [])]),
      handle(PickPath, ({ title, extensions }) =>
        extensions ? context.desktop?.pickFile(title, extensions) : context.desktop?.pickFolder(title),
      ),
    ],
  };
}
