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
import { listOf, numberOf, recordOf, rowsOf, textOf, type Data } from './data';
import { file, guestCommandName, guestStep, routeUses, selfSwitchId } from './steps';
import { routeSnippets, snippetsOf, type Snippet } from './syntax';

const PAGE_TRIGGERS: Readonly<Record<number, Script['trigger']>> = { 3: 'autorun', 4: 'parallel' };
const COMMON_TRIGGERS: Readonly<Record<number, Script['trigger']>> = { 1: 'autorun', 2: 'parallel' };
const CUSTOM_ROUTE = 3;
/** Each condition has a `…Valid` and an `…Id` of this name. */
const CONDITIONS = {
  switch: 'switch',
  switch1: 'switch',
  switch2: 'switch',
  variable: 'variable',
  item: 'item',
  actor: 'actor',
};

function conditionUses(page: Data): IdUse[] {
  const conditions = recordOf(page.conditions);
  const uses = Object.entries(CONDITIONS).flatMap(([name, to]) =>
    conditions[`${name}Valid`] ? [idUse(to, numberOf(conditions[`${name}Id`]))] : [],
  );
  return conditions.selfSwitchValid ? [...uses, idUse('selfSwitch', selfSwitchId(conditions.selfSwitchCh))] : uses;
}

/** A page stops when its own conditions fail or a later page's come to hold. */
function stopConditionsOf(rivals: readonly Data[]): StopCondition[] | undefined {
  const uses = rivals.map(conditionUses);
  if (uses.slice(1).some(({ length }) => length === 0)) return undefined;
  return uses.flatMap((ofPage, later) =>
    ofPage.map(({ to, id }) => ({ to, id, value: /switch/i.test(to) ? later > 0 : undefined })),
  );
}

/** Collects the scripts of an MV or MZ game, and what their pages name. */
export class GuestEventSurvey {
  readonly scripts: Script[] = [];
  readonly settings: PlacedUse[] = [];
  readonly snippets: Snippet[] = [];

  addUses(uses: readonly Use[], place: Place, owner?: IdUse): void {
    for (const use of uses) this.settings.push({ use, place, owner });
  }

  addCommonEvents(table: unknown, fileName: string): void {
    for (const [id, { name, list, trigger, switchId }] of rowsOf(table)) {
      const stopConditions = [{ to: 'switch', id: numberOf(switchId), value: false }];
      this.addScript(
        list,
        { file: fileName, commonEvent: id, name: textOf(name) },
        COMMON_TRIGGERS[numberOf(trigger)],
        stopConditions,
      );
    }
  }

  addTroops(table: unknown, fileName: string): void {
    for (const [id, { name, pages }] of rowsOf(table)) {
      for (const [index, page] of rowsOf(pages)) {
        const place = { file: fileName, troop: id, name: textOf(name), page: index + 1 };
        this.addUses(conditionUses(page), place);
        this.addScript(page.list, place);
      }
    }
  }

  addMapEvents(map: number, events: unknown, fileName: string): void {
    for (const [event, { name, pages: given }] of rowsOf(events)) {
      const pages = listOf(given).map(recordOf);
      pages.forEach((page, index) => {
        const place = { file: fileName, map, event, name: textOf(name), page: index + 1 };
        const route = page.moveType === CUSTOM_ROUTE ? page.moveRoute : undefined;
        this.snippets.push(...routeSnippets(route, place));
        this.addUses(
          [...conditionUses(page), ...file('img/characters', recordOf(page.image).characterName), ...routeUses(route)],
          place,
        );
        const trigger = PAGE_TRIGGERS[numberOf(page.trigger)];
        this.addScript(
          page.list,
          place,
          trigger,
          trigger === 'autorun' ? stopConditionsOf(pages.slice(index)) : undefined,
        );
      });
    }
  }

  private addScript(list: unknown, place: Place, trigger?: Script['trigger'], stopConditions?: StopCondition[]): void {
    const commands = listOf(list).map(recordOf);
    // The editor ends every list with an empty command.
    if (!commands.at(-1)?.code) commands.pop();
    for (const snippet of snippetsOf(commands, place)) this.snippets.push(snippet);
    const describeLine = (index: number): string => guestCommandName(commands[index]);
    this.scripts.push({
      key: scriptKey(place),
      place,
      trigger,
      stopConditions,
      steps: commands.map(guestStep),
      describeLine,
      parametersOf: (index) => commands[index].parameters,
    });
  }
}
