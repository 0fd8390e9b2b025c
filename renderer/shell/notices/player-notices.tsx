import type { Notice } from '../../../playback/protocol/notices';
import type { ShellModel } from '../model';
import { RtpPanel } from '../settings/rtp';
import type { Remedy } from './board';

/** Shows a notice of the player in the shell's language, with what can be done about it. */
export function postPlayerNotice(shell: ShellModel, notice: Notice): void {
  const { kind, level, text, subject = '' } = notice;
  const translated = shell.text.notices.byKind[kind]?.(subject);
  shell.notices.post({
    level,
    text: translated ?? text,
    detail: translated !== undefined && level !== 'info' ? text : undefined,
    remedy: remedyFor(shell, notice),
  });
}

function remedyFor(shell: ShellModel, { kind }: Notice): Remedy | undefined {
  if (kind === 'missing-rtp' && shell.hasLibrary) {
    return { label: shell.text.rtp.setUp, run: () => shell.show(<RtpPanel />) };
  }
  if (kind === 'resumed') {
    return { label: shell.text.game.fromTitle, run: () => shell.controller.perform('toTitle') };
  }
  return undefined;
}
