import { printable } from '../../formats/text/names';
import { FINDING_KINDS, type Finding, type Place, type Severity } from './survey';
import { TOUR_KINDS, type TourFinding } from './tour';
import type { FoundUse } from './uses';

type AnyFinding = Finding | TourFinding;

const FINDINGS_PER_KIND = 8;
const PLACES_PER_FINDING = 2;

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? '' : 's'}`;
}

export function describePlace({ file, map, event, commonEvent, troop, page, line, name }: Place): string {
  const owners = Object.entries({ map, event, 'common event': commonEvent, troop })
    .filter(([, id]) => id !== undefined)
    .map(([kind, id]) => `${kind} ${id}`);
  const owner = owners.length === 0 ? [file, name] : [owners.join(', ') + (name ? ` "${name}"` : '')];
  return [...owner, page && `page ${page}`, line && `line ${line}`].filter(Boolean).join(', ');
}

export function tally(findings: readonly AnyFinding[]): Record<Severity, number> {
  const counts = { error: 0, warning: 0, note: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

function findingLines({ severity, kind, message, places }: AnyFinding, showAll: boolean): string[] {
  const isAboutFiles = kind === 'stock-asset' || kind === 'unused-asset';
  // Where the message is always the same, the places are the findings.
  const isAboutPlaces = kind === 'endless-autorun' || kind === 'loop-without-wait';
  const shown = showAll ? places : places.slice(0, isAboutPlaces ? FINDINGS_PER_KIND : PLACES_PER_FINDING);
  const lines = shown.map((place) => `      ${describePlace(place)}`);
  if (shown.length < places.length) lines[lines.length - 1] += ` (and ${places.length - shown.length} more)`;
  return [`  ${severity}: ${isAboutFiles ? `${count(places.length, 'file')} ` : ''}${message}`, ...lines];
}

/** Short enough to read: the first few of each kind, unless `showAll`. */
export function formatFindings(findings: readonly AnyFinding[], showAll: boolean): string {
  const lines: string[] = [];
  for (const [kind, heading] of Object.entries({ ...FINDING_KINDS, ...TOUR_KINDS })) {
    const ofKind = findings.filter((finding) => finding.kind === kind);
    if (ofKind.length === 0) continue;
    const shown = showAll ? ofKind : ofKind.slice(0, FINDINGS_PER_KIND);
    lines.push(heading, ...shown.flatMap((finding) => findingLines(finding, showAll)));
    if (shown.length < ofKind.length)
      lines.push(`  … and ${ofKind.length - shown.length} more; --all lists everything`);
    lines.push('');
  }
  const { error, warning, note } = tally(findings);
  const summary = [count(error, 'error'), count(warning, 'warning'), count(note, 'note')].join(', ');
  return [...lines, findings.length === 0 ? 'No problems found.' : summary].map(printable).join('\n');
}

export function formatUses(subject: string, uses: readonly FoundUse[]): string {
  const lines = uses.map(
    ({ access, place, command }) => `${access.padEnd(5)}  ${describePlace(place)}${command ? `: ${command}` : ''}`,
  );
  const writes = uses.filter(({ access }) => access === 'write').length;
  const summary = `${subject}: ${count(uses.length - writes, 'read')}, ${count(writes, 'write')}`;
  return [...lines, summary].map(printable).join('\n');
}
