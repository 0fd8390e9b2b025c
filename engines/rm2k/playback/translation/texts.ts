// Where a game keeps its words. Each function returns a translated copy in which every command has its old index.
import * as Command from '../../../../formats/commands';
import { packPages } from '../../../../formats/commands/pages';
import type { Database, EventCommand, MapData, MapTree } from '../../../../formats/lcf';
import { MESSAGE_LINES } from '../../state/message';

export interface GameText {
  readonly original: string;
  /** The contexts to look under, the best first; '' is none. */
  readonly contexts: readonly string[];
  /** The context of a new entry. Absent for a text that players do not see, such as a file's name. */
  readonly usualContext?: string;
  /** Where it is, for a translator. */
  readonly place: string;
}

/** Returns the translation, if there is one. */
export type LookUp = (text: GameText) => string | undefined;

export const PO_FILES = {
  database: 'RPG_RT.ldb.po',
  common: 'RPG_RT.ldb.common.po',
  battle: 'RPG_RT.ldb.battle.po',
  tree: 'RPG_RT.lmt.po',
  map: (id: number): string => `Map${String(id).padStart(4, '0')}.po`,
};

const NEW_PAGE = '<easyrpg:new_page>';
const DELETE_PAGE = '<easyrpg:delete_page>';
const CONDITION = { code: 12010, ofActor: 5, nameIs: 1 };
const TEXT_PICTURE = 3007;
// eslint-disable-next-line no-control-regex -- a text picture's fields each begin with one; the first marks literal text
const PICTURE_TEXT = /^\x01([^\x01-\x03]*)/;
/** What stands for one of EasyRPG's terms that a game has not set. */
const UNSET_TERM = 'default_term';

const SHOWN_FIELDS: Partial<Record<string, RegExp>> = {
  actors: /^(name|title|skill_name)$/,
  classes: /^name$/,
  enemies: /^name$/,
  skills: /^(name|description|using_message\d)$/,
  items: /^(name|description)$/,
  states: /^(name|message_\w+)$/,
  terms: /./,
};

/** liblcf's spelling of a field, which contexts use. */
function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`).replace(/^(inn_._greeting)/, '$1_');
}

function translateRecord(table: string, record: unknown, lookUp: LookUp): unknown {
  if (typeof record !== 'object' || record === null || ArrayBuffer.isView(record)) return record;
  const { id } = record as { id?: number };
  const changed = Object.entries(record).flatMap(([key, original]) => {
    if (typeof original !== 'string') return [];
    const field = snakeCase(key);
    const context = `${table}.${field}`;
    const isShown = original !== '' && original !== UNSET_TERM && SHOWN_FIELDS[table]?.test(field);
    const translation = lookUp({
      original,
      contexts: [`${table}.${id}.${field}`, context, ''],
      usualContext: isShown ? context : undefined,
      place: id === undefined ? table : `${table} ${id}`,
    });
    return translation === undefined ? [] : [[key, translation]];
  });
  return changed.length === 0 ? record : { ...record, ...Object.fromEntries(changed) };
}

function pagesOf(translation: string): string[][] {
  const lines = translation.split('\n');
  if (lines[0] === DELETE_PAGE) return [];
  const pages: string[][] = [[]];
  for (const line of lines) {
    if (line === NEW_PAGE) pages.push([]);
    else pages[pages.length - 1].push(line);
  }
  return pages.map((page) => (page.length > 0 ? page : ['']));
}

/** The indices of the options of the Show Choices at `start`, without its cancel branch. */
function optionsAt(commands: readonly EventCommand[], start: number): number[] {
  const options: number[] = [];
  for (let at = start + 1; at < commands.length; at++) {
    const { code, indent, parameters } = commands[at];
    if (indent > commands[start].indent) continue;
    if (code !== Command.ChoiceOption.code) break;
    if ((parameters[0] ?? 0) < Command.CANCEL_OPTION) options.push(at);
  }
  return options;
}

function contextOfName({ code, parameters }: EventCommand): string | undefined {
  if (code === Command.ChangeActorTitle.code) return 'actors.title';
  const isNameTest =
    code === CONDITION.code && parameters[0] === CONDITION.ofActor && parameters[2] === CONDITION.nameIs;
  return isNameTest || code === Command.ChangeActorName.code ? 'actors.name' : undefined;
}

function translateScript(commands: readonly EventCommand[], script: string, lookUp: LookUp): EventCommand[] {
  const result = [...commands];
  const put = (at: number, string: string): void => void (result[at] = { ...commands[at], string });
  commands.forEach((command, at) => {
    const find = (original: string, context = '', what = ''): string | undefined =>
      original === ''
        ? undefined
        : lookUp({ original, contexts: [context], usualContext: context, place: `${script}, line ${at + 1}${what}` });
    if (command.code === Command.ShowMessage.code) {
      const lines = [command.string];
      while (commands[at + lines.length]?.code === Command.MessageLine.code)
        lines.push(commands[at + lines.length].string);
      const translation = find(lines.join('\n'));
      if (translation === undefined) return;
      const pages = pagesOf(translation);
      pages.at(-1)?.splice(MESSAGE_LINES);
      put(at, packPages(pages));
    } else if (command.code === Command.ShowChoices.code) {
      const options = optionsAt(commands, at);
      const translation = find(options.map((each) => commands[each].string).join('\n'), '', ': choices, one a line');
      const pages = translation === undefined ? [] : pagesOf(translation);
      const texts = pages.pop() ?? [];
      options.slice(0, texts.length).forEach((option, index) => put(option, texts[index]));
      if (pages.length > 0) put(at, packPages(pages));
    } else if (command.code === TEXT_PICTURE) {
      const text = PICTURE_TEXT.exec(command.string)?.[1] ?? '';
      const translation = find(text.replaceAll('\r\n', '\n'), 'strpic');
      if (translation !== undefined) put(at, command.string[0] + translation + command.string.slice(1 + text.length));
    } else {
      const context = contextOfName(command);
      const translation = context && find(command.string, context);
      if (translation) put(at, translation);
    }
  });
  return result;
}

function translatePages<Owner extends { id: number; pages: { eventCommands: EventCommand[] }[] }>(
  owners: readonly Owner[],
  what: string,
  lookUp: LookUp,
): Owner[] {
  return owners.map((owner) => ({
    ...owner,
    pages: owner.pages.map((page, index) => ({
      ...page,
      eventCommands: translateScript(page.eventCommands, `${what} ${owner.id}, page ${index + 1}`, lookUp),
    })),
  }));
}

export function translateDatabase(
  database: Database,
  lookUps: Record<'database' | 'common' | 'battle', LookUp>,
): Database {
  const tables = Object.entries(database).map(([key, value]) => {
    const translate = (record: unknown): unknown => translateRecord(snakeCase(key), record, lookUps.database);
    return [key, Array.isArray(value) ? value.map(translate) : translate(value)];
  });
  const translated = Object.fromEntries(tables) as Database;
  return {
    ...translated,
    commonevents: translated.commonevents.map((event) => ({
      ...event,
      eventCommands: translateScript(event.eventCommands, `common event ${event.id}`, lookUps.common),
    })),
    troops: translatePages(translated.troops, 'troop', lookUps.battle),
  };
}

export function translateTree(tree: MapTree, lookUp: LookUp): MapTree {
  const maps = tree.maps.map((map) => {
    const usualContext = map.id > 0 && map.name !== '' ? '' : undefined;
    const name = lookUp({ original: map.name, contexts: [''], usualContext, place: `map ${map.id}` });
    return name === undefined ? map : { ...map, name };
  });
  return { ...tree, maps };
}

export function translateMap(map: MapData, lookUp: LookUp): MapData {
  return { ...map, events: translatePages(map.events, 'event', lookUp) };
}
