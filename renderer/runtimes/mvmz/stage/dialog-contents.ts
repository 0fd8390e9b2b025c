import type { ScriptFault } from '../../../../playback/protocol/guest-messages';
import type { Choice, DialogContent } from './dialog';
import { pageStrings } from '../../../page-language';

export interface Exits {
  restart(): void;
  quit(): void;
}

const nothing = (): void => {};

function exitChoices({ restart, quit }: Exits): Choice[] {
  const words = pageStrings().guest;
  return [
    { label: words.restart, choose: restart },
    { label: words.quit, choose: quit },
  ];
}

export function faultDialog(fault: ScriptFault, blockedHosts: readonly string[], exits: Exits): DialogContent {
  const words = pageStrings().guest;
  const { summary, plugin, event, source, stack } = fault;
  const copy = (): void =>
    void navigator.clipboard.writeText([summary, event, source, stack].filter(Boolean).join('\n'));
  return {
    title: words.faultTitle,
    quote: summary,
    facts: [
      [words.event, event],
      [words.plugin, plugin],
      [words.source, source],
    ],
    text: blockedHosts.length > 0 ? words.offline(blockedHosts.join(', ')) : undefined,
    details: stack,
    choices: [...exitChoices(exits), { label: words.copy, choose: copy, stays: true }],
  };
}

export function endedDialog(cause: 'stoppedTitle' | 'crashedTitle' | 'graphicsTitle', exits: Exits): DialogContent {
  const words = pageStrings().guest;
  return { title: words[cause], text: words.savesSafe, choices: exitChoices(exits) };
}

export function hungDialog(wait: () => void, stop: () => void): DialogContent {
  const words = pageStrings().guest;
  const choices = [
    { label: words.wait, choose: wait },
    { label: words.stop, choose: stop },
  ];
  return { title: words.hungTitle, text: words.hungText, choices };
}

/** Undefined for anything but a web address. */
export function linkDialog(address: string): DialogContent | undefined {
  const url = parseWebUrl(address);
  if (!url) return undefined;
  const words = pageStrings().guest;
  const choices = [
    { label: words.cancel, choose: nothing },
    { label: words.openLink, choose: () => void open(url, '_blank', 'noopener,noreferrer') },
  ];
  return { title: words.linkTitle, quote: url, choices };
}

export function alertDialog(text: string): DialogContent {
  const words = pageStrings().guest;
  return { title: words.alertTitle, quote: text, choices: [{ label: words.ok, choose: nothing }] };
}

export function damagedSaveDialog(path: string, restore: (() => void) | undefined): DialogContent {
  const words = pageStrings().guest;
  const choices = restore
    ? [
        { label: words.cancel, choose: nothing },
        { label: words.restoreBackup, choose: restore },
      ]
    : [{ label: words.ok, choose: nothing }];
  return { title: words.damagedTitle, text: words.damagedText(path), choices };
}

/** As the browser will read it, and without the user name that could pass for a host. */
function parseWebUrl(address: string): string | undefined {
  try {
    const url = Object.assign(new URL(address), { username: '', password: '' });
    return /^https?:$/.test(url.protocol) ? url.href : undefined;
  } catch {
    return undefined;
  }
}
