import { describe, referencesOfMove, type RouteText } from '../../../../formats/commands';
import { CommonEventTrigger, PageMoveType, PageTrigger } from '../../../../formats/lcf';
import type { Database, EventCommand, EventPage, MapData, TroopPage } from '../../../../formats/lcf';
import {
  idUse,
  scriptKey,
  type IdUse,
  type Place,
  type PlacedUse,
  type Script,
  type StopCondition,
  type Use,
} from '../../../check/survey';
import { file, named } from './database-uses';
import type { Patches } from '../../../../formats/patches';
import { findPatches, type PatchUse } from './patches';
import { realUses, stepOf } from './steps';

function conditionUses({ condition }: EventPage | TroopPage): IdUse[] {
  const { flags } = condition;
  const uses = [
    flags.switchA && idUse('switch', condition.switchAId),
    flags.switchB && idUse('switch', condition.switchBId),
    flags.variable && idUse('variable', condition.variableId),
    'itemId' in condition && condition.flags.item && idUse('item', condition.itemId),
    'itemId' in condition && condition.flags.actor && idUse('actor', condition.actorId),
  ];
  return uses.filter((use) => use !== false);
}

/** A page stops when its own conditions fail or a later page's come to hold. */
function stopConditionsOf(pages: readonly EventPage[], index: number): StopCondition[] | undefined {
  const rivals = pages.slice(index);
  const isAlwaysOn = (page: EventPage): boolean => !Object.values(page.condition.flags).includes(true);
  if (rivals.some(({ condition: { flags } }) => flags.timer || flags.timer2) || rivals.slice(1).some(isAlwaysOn))
    return undefined;
  return rivals.flatMap((page, later) =>
    conditionUses(page).map(({ to, id }) => ({ to, id, value: to === 'switch' ? later > 0 : undefined })),
  );
}

/** Collects the scripts of a game, and what their pages name. */
export class EventSurvey {
  readonly scripts: Script[] = [];
  readonly settings: PlacedUse[] = [];
  readonly patches: PatchUse[] = [];
  private readonly keys = new Set<string>();

  constructor(
    private readonly text: RouteText,
    private readonly gamePatches: Patches,
  ) {}

  addDatabase({ commonevents, troops }: Database, fileName: string): void {
    const { automatic, parallel, battleStart, battleParallel } = CommonEventTrigger.values;
    for (const { id, name, trigger: start, switchFlag, switchId, eventCommands } of commonevents) {
      const place = { file: fileName, commonEvent: id, name };
      const trigger = start === automatic ? 'autorun' : start === parallel ? 'parallel' : undefined;
      this.addUses(
        named(
          'switch',
          switchId,
          switchFlag && (trigger !== undefined || start === battleStart || start === battleParallel),
        ),
        place,
      );
      this.addScript(eventCommands, place, trigger, switchFlag ? [{ to: 'switch', id: switchId, value: false }] : []);
    }
    for (const { id, name, pages } of troops) {
      pages.forEach((page, index) => {
        const place = { file: fileName, troop: id, name, page: index + 1 };
        this.addUses(conditionUses(page), place);
        this.addScript(page.eventCommands, place);
      });
    }
  }

  addMap(id: number, map: MapData, fileName: string): void {
    const { autoStart, parallel } = PageTrigger.values;
    this.addUses([...named('chipset', map.chipsetId), file('Panorama', map.parallaxName, map.parallaxFlag)], {
      file: fileName,
      map: id,
    });
    for (const { id: event, name, pages } of map.events) {
      pages.forEach((page, index) => {
        const place = { file: fileName, map: id, event, name, page: index + 1 };
        const route = page.moveType === PageMoveType.values.custom ? page.moveRoute.moveCommands : [];
        this.addUses(
          [...conditionUses(page), file('CharSet', page.characterName), ...route.flatMap(referencesOfMove)],
          place,
        );
        if (page.trigger === autoStart)
          this.addScript(page.eventCommands, place, 'autorun', stopConditionsOf(pages, index));
        else this.addScript(page.eventCommands, place, page.trigger === parallel ? 'parallel' : undefined);
      });
    }
  }

  hasPage(map: number, event: number, page: number): boolean {
    return this.keys.has(scriptKey({ map, event, page }));
  }

  private addUses(uses: readonly Use[], place: Place): void {
    for (const use of realUses(uses)) this.settings.push({ use, place });
  }

  private addScript(
    commands: readonly EventCommand[],
    place: Place,
    trigger?: Script['trigger'],
    stopConditions?: StopCondition[],
  ): void {
    const { text, gamePatches } = this;
    for (const patch of findPatches(commands, place, gamePatches)) this.patches.push(patch);
    this.keys.add(scriptKey(place));
    this.scripts.push({
      key: scriptKey(place),
      place,
      trigger,
      stopConditions,
      steps: commands.map((command) => stepOf(command, place, text, gamePatches)),
      describeLine: (index) => describe(commands[index], text, gamePatches),
    });
  }
}
