import type { Notice } from '../../../playback/protocol/notices';
import type { ShellModel } from '../model';
import { CapturesPanel } from '../overlay/captures';
import { RtpPanel } from '../settings/rtp';
import type { Remedy } from './board';

/** Shows a notice of the player in the shell's language, with what can be done about it. */
export function postPlayerNotice(shell: ShellModel, notice: Notice): void {
  const { kind, level, subject = '' } = notice;
  const text = shell.translate(notice.text);
  const translated = shell.text.notices.byKind[kind]?.(subject);
  const cause = kind === 'missing-rtp' ? subject : text;
  shell.notices.post({
    level,
    text: translated ?? text,
    detail: translated !== undefined && level !== 'info' ? cause : undefined,
    remedy: remedyFor(shell, notice),
  });
}

function remedyFor(shell: ShellModel, { kind, subject }: Notice): Remedy | undefined {
  const { controller } = shell;
  const { game } = controller.state;
  if (kind === 'missing-rtp' && shell.hasLibrary) {
    return { label: shell.text.rtp.setUp, run: () => shell.show(<RtpPanel />) };
  }
  if (kind === 'resumed' && game) {
    return { label: shell.text.game.fromTitle, run: () => void controller.open(game.path, { fresh: true }) };
  }
  if ((kind === 'replay-saved' || kind === 'screenshot-saved') && game) {
    return { label: shell.text.captures.list, run: () => shell.show(<CapturesPanel game={game.id} />) };
  }
  if (kind === 'save-restorable') {
    return { label: shell.text.saves.restoreBackup, run: () => void controller.restoreBackup(Number(subject)) };
  }
  return undefined;
}
