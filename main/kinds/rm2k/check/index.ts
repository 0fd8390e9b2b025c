import { basename } from 'node:path';
import { FormatError } from '../../../../formats/binary';
import { CharacterId, type Table } from '../../../../formats/commands';
import { MapNodeType, type Database } from '../../../../formats/lcf';
import { foldName, textCodec } from '../../../../formats/text';
import { decodeDatabase, decodeMap, decodeTree } from '../../../../engines/rm2k/playback/content';
import { withoutExtension } from '../../../../playback/files';
import { mapIdsOnDisk, type Rm2kProject } from '../project';
import { Findings, idUse, type IdUse, type Place, type Survey } from '../../../check/survey';
import { EngineAssets } from './assets';
import { databaseUses, treeUses } from './database-uses';
import { EventSurvey } from './events';
import type { Phrase } from '../../../../locale/phrase';
import type { PatchUse } from './patches';
import { LANGUAGE_FOLDER } from '../../../../engines/rm2k/playback/files/assets';
import { PO_FILES } from '../../../../engines/rm2k/playback/translation/texts';

const OPEN_ENDED_PATCHES = ['maniac', 'easyRpg', 'dynRpg', 'keyPatch'] as const;
const CHARACTERS: readonly number[] = Object.values(CharacterId);

/** Switches and variables are not among them: the original makes room for any id. */
function tablesOf(database: Database): Partial<Record<Table, readonly unknown[]>> {
  return {
    actor: database.actors,
    class: database.classes,
    skill: database.skills,
    item: database.items,
    enemy: database.enemies,
    troop: database.troops,
    state: database.states,
    animation: database.animations,
    battleCommand: database.battlecommands.commands,
    chipset: database.chipsets,
    commonEvent: database.commonevents,
  };
}

/** Reads every map of a 2000/2003 or JSON game. Throws if its database or map tree cannot be read. */
export function surveyEngineGame(project: Rm2kProject): Survey {
  const { description } = project;
  const [databaseFile, treeFile] = [project.readData({ kind: 'database' }), project.readData({ kind: 'tree' })];
  const findings = new Findings();
  const damageIn =
    (file: string) =>
    (text: Phrase): void =>
      findings.add('warning', 'damaged-entry', text, { file });
  const database = decodeDatabase(databaseFile, description, false, damageIn(databaseFile.name));
  const tree = decodeTree(treeFile, description);

  const events = new EventSurvey(textCodec(description.codePage), description.patches);
  events.addDatabase(database, databaseFile.name);

  const onDisk = new Set(mapIdsOnDisk(project));
  const listed = new Set(tree.maps.filter(({ type }) => type === MapNodeType.values.map).map(({ id }) => id));
  const eventIds = new Map<number, Set<number>>();
  for (const id of onDisk) {
    const file = project.dataPath({ kind: 'map', id });
    try {
      const map = decodeMap(project.readData({ kind: 'map', id }), description, false, damageIn(file));
      eventIds.set(id, new Set(map.events.map((event) => event.id)));
      events.addMap(id, map, file);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      findings.add('error', 'unreadable-file', error.wording, { file, map: id });
    }
  }
  for (const { name, evidence } of description.unsupportedPatches) {
    findings.add('warning', 'patched-runtime', `the game wants ${name}`, { file: evidence });
  }
  // A plugin's command is named where it is first used.
  const isNew = ({ message }: PatchUse, index: number, all: PatchUse[]): boolean =>
    !message.startsWith('@') || all.findIndex((other) => other.message === message) === index;
  for (const { message, place } of events.patches.filter(isNew))
    findings.add('warning', 'patched-runtime', message, place);

  const tables = tablesOf(database);
  const faultOf = ({ to, id, page }: IdUse, { map }: Place): string | undefined => {
    if (to === 'map') {
      if (!onDisk.has(id)) return `map ${id} does not exist (${project.dataPath({ kind: 'map', id })})`;
      return listed.has(id) ? undefined : `map ${id} is not listed in ${treeFile.name}`;
    }
    if (to === 'event') {
      // Which map a common event runs on cannot be known.
      if (map === undefined || CHARACTERS.includes(id)) return undefined;
      if (!eventIds.get(map)?.has(id)) return `map ${map} has no event ${id}`;
      return page === undefined || events.hasPage(map, id, page)
        ? undefined
        : `event ${id} of map ${map} has no page ${page}`;
    }
    const table = tables[to as Table];
    return table && (id < 1 || id > table.length)
      ? `${to.replace(/[A-Z]/, ' $&').toLowerCase()} ${id} does not exist`
      : undefined;
  };

  const assets = new EngineAssets(project);
  // A translation of the database can give a file's name.
  const translations = (description.languages ?? []).map(({ id }) =>
    new TextDecoder().decode(project.files.read(`${LANGUAGE_FOLDER}/${id}/${PO_FILES.database}`)),
  );
  const patchText = foldName([...events.patches.map(({ text }) => text), ...translations].join('\n'));
  // A patched runtime can load any picture or sound, by names that it builds as it runs.
  const isPatched =
    description.unsupportedPatches.length > 0 || OPEN_ENDED_PATCHES.some((name) => description.patches[name]);
  return {
    scripts: events.scripts,
    settings: [
      ...databaseUses(database, databaseFile.name),
      ...treeUses(tree, treeFile.name),
      ...[...listed].map((id) => ({ use: idUse('map', id), place: { file: treeFile.name } })),
      ...events.settings,
    ],
    findings: findings.list(),
    assetFiles: assets.files,
    faultOf,
    match: (use) => assets.match(use),
    checkImage: (path) => assets.checkImage(path),
    mayBeAskedFor: (path) => isPatched || patchText.includes(foldName(withoutExtension(basename(path)))),
  };
}
