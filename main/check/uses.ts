import type { Access } from '../../formats/commands';
import { allUses, isAssetUse, type Place, type Survey, type Use } from './survey';

const SUBJECTS = [
  'switch',
  'variable',
  'item',
  'commonEvent',
  'map',
  'actor',
  'skill',
  'state',
  'troop',
  'enemy',
  'animation',
  'weapon',
  'armor',
];

export interface FoundUse {
  readonly access: Access;
  readonly place: Place;
  readonly command?: string;
}

export type Subject = { readonly to: string; readonly id: number } | { readonly path: string };

function plainPath(path: string): string {
  return path.normalize('NFC').replaceAll('\\', '/').toLowerCase();
}

/** Reads `switch:12`, `common-event:3` or `file:Picture/Logo.png`. */
export function parseSubject(text: string): Subject {
  const [, kind = '', rest = ''] = /^([^:]*):(.+)$/s.exec(text) ?? [];
  const name = kind.toLowerCase().replace(/[\s_-]/g, '');
  if (name === 'file') return { path: plainPath(rest) };
  const to = name.length >= 3 ? SUBJECTS.find((subject) => subject.toLowerCase().startsWith(name)) : undefined;
  if (to && /^\s*\d+$/.test(rest)) return { to, id: Number(rest) };
  const kinds = SUBJECTS.join(', ').replace('commonEvent', 'common-event');
  throw new Error(`--uses ${text}: expected file:NAME or KIND:ID, such as switch:12. The kinds are ${kinds}.`);
}

export function findUses(survey: Survey, subject: Subject): FoundUse[] {
  const isSubject = (use: Use): boolean => {
    if (!isAssetUse(use))
      return 'id' in subject && use.to === subject.to && use.id <= subject.id && subject.id <= use.lastId;
    if (!('path' in subject) || use.isDormant) return false;
    const match = survey.match(use);
    const names = [`${use.folder}/${use.name}`, ...(match.kind === 'game' ? match.paths : [])];
    const wanted = [subject.path, subject.path.replace(/\.\w+$/, '')];
    return names.some((name) => wanted.some((path) => `/${plainPath(name)}`.endsWith(`/${path}`)));
  };
  const found: FoundUse[] = [];
  for (const { use, place, command } of allUses(survey)) {
    if (isSubject(use)) found.push({ access: isAssetUse(use) ? 'read' : use.access, place, command: command?.() });
  }
  return found;
}
