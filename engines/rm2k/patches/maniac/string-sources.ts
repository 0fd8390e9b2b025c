// What a string variable can be set to.
import type { ParamsOf } from '../../../../formats/commands';
import type { SetString } from '../../../../formats/commands/maniac';
import type { TextOperand } from '../../../../formats/commands/maniac/operands';
import { textCodec, UTF_8, type CodePage, type TextCodec } from '../../../../formats/text';
import { Regex } from '../../../../formats/text/regex';
import { defineCache } from '../../state/caches';
import { row } from '../../state/content';
import { readGameFile } from '../../state/files';
import type { Game } from '../../state/game';
import { getSwitch, getVariable } from '../../state/memory';
import { getString } from '../../state/strings';
import { currentMap, findCharacter, mapInfo } from '../../world';
import { readRun } from './arrays';
import { numberOf, textOf, usableCount } from './operands';
import { cut, joined, padded, replacedPieces } from './text';

type Source = Extract<ParamsOf<typeof SetString>['operation'], { kind: 'set' }>['source'];
type LookUp = Extract<Source, { kind: 'name' | 'description' }>;

const TABLES = {
  skill: 'skills',
  item: 'items',
  enemy: 'enemies',
  troop: 'troops',
  terrain: 'terrains',
  attribute: 'attributes',
  state: 'states',
  animation: 'animations',
  chipset: 'chipsets',
  switch: 'switches',
  variable: 'variables',
  string: 'strings',
  commonEvent: 'commonevents',
  class: 'classes',
  battlerAnimation: 'battleranimations',
} as const;

/** An actor's description is their title. */
function recordOf(game: Game, { of, current }: LookUp, id: number): { name: string; description?: string } | undefined {
  const { state, content } = game;
  switch (of) {
    case 'actor':
    case 'member': {
      const actors: readonly { name: string; title: string }[] = current ? state.actors : content.database.actors;
      const actor = row(actors, of === 'member' ? (state.party.party[id] ?? 0) : id);
      return actor && { name: actor.name, description: actor.title };
    }
    case 'map':
      return mapInfo(game, id);
    case 'event': {
      const event = findCharacter(game, id);
      return event?.role === 'event' ? currentMap(game).events[event.index] : undefined;
    }
    case 'unknown':
      return undefined;
    default:
      return row<{ name: string }>(content.database[TABLES[of]], id);
  }
}

function itemsOf(game: Game, { items, count }: Extract<Source, { kind: 'join' }>): string[] {
  if (items.kind === 'unknown') return [];
  const first = items.kind.startsWith('indirect') ? getVariable(game, items.id) : items.id;
  const length = usableCount(first, numberOf(game, count));
  if (items.kind === 'variables' || items.kind === 'indirectVariables') return readRun(game, first, length).map(String);
  return Array.from({ length }, (_, index) => getString(game, first + index));
}

export function codecOf({ content }: Game, isUtf8: boolean): TextCodec {
  return textCodec(isUtf8 ? UTF_8 : (content.codePage as CodePage));
}

function readText(game: Game, name: string, isUtf8: boolean): string {
  const bytes = readGameFile(game, ...['.txt', '.csv', ''].map((ending) => `Text/${name}${ending}`));
  return bytes
    ? codecOf(game, isUtf8)
        .decode(bytes)
        .replace(/^\ufeff/, '')
    : '';
}

const MOST_KEPT_PATTERNS = 64;
const keptPatterns = defineCache(() => new Map<string, Regex>());

/** Throws a `CodedError` for a bad pattern. */
export function regexOf(game: Game, pattern: string): Regex {
  const kept = keptPatterns(game);
  const regex = kept.get(pattern) ?? new Regex(pattern);
  if (kept.size >= MOST_KEPT_PATTERNS) kept.clear();
  kept.set(pattern, regex);
  return regex;
}

export function onOrOff(game: Game, id: number): string {
  return getSwitch(game, id) ? 'ON' : 'OFF';
}

export function sourceText(game: Game, source: Source, firstOnly: boolean): string {
  const text = (operand: TextOperand): string => textOf(game, operand);
  switch (source.kind) {
    case 'string':
      return padded(text(source.value), numberOf(game, source.width), ' ');
    case 'number':
      return padded(String(numberOf(game, source.value)), numberOf(game, source.width), '0');
    case 'switch':
      return padded(onOrOff(game, numberOf(game, source.value)), numberOf(game, source.width), ' ');
    case 'name':
    case 'description':
      return recordOf(game, source, numberOf(game, source.id))?.[source.kind] ?? '';
    case 'concatenate':
      return text(source.a) + text(source.b) + text(source.c);
    case 'insert': {
      const [before, , after] = cut(text(source.into), numberOf(game, source.at), 0);
      return before + text(source.text) + after;
    }
    case 'replace':
      return text(source.find) === ''
        ? text(source.in)
        : joined(text(source.in).split(text(source.find)), text(source.with));
    case 'substring':
    case 'remove': {
      const [before, part, after] = cut(text(source.of), numberOf(game, source.from), numberOf(game, source.length));
      return source.kind === 'substring' ? part : before + after;
    }
    case 'join':
      return joined(itemsOf(game, source), text(source.separator));
    case 'file':
      return readText(game, text(source.name), source.utf8);
    case 'regexReplace':
      return joined(replacedPieces(text(source.in), regexOf(game, text(source.find)), text(source.with), firstOnly));
    case 'unknown':
      return '';
  }
}
