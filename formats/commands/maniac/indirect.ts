// Stock commands whose numbers and file names the patch can take from memory.
import * as stock from '../families';
import { id, nibble, variant } from '../field';
import type { AssetFolder, Fields, IntOptions, Shape, Table } from '../field';
import type { Layout } from '../layout';
import { maniacForm, number, string } from './operands';

type Test = (parameters: readonly number[]) => boolean;
type Input = Readonly<Record<string, unknown>>;

/** The fields that are not the stock command's own are the operands: each is a variant whose slot holds a mode. */
function indirect<const Name extends string>(
  original: Layout,
  name: Name,
  appliesTo: Test,
  operands: Fields,
): Layout<unknown, Input, Name> {
  return maniacForm(original, name, appliesTo, { ...original.fields, ...operands }, original.length);
}

/** For a command that gains a slot of modes. Each operand is a field's name, or that with the slot of a string's id. */
function withModes<const Name extends string>(
  original: Layout,
  name: Name,
  modesAt: number,
  operands: readonly (string | [field: string, idAt: number] | null)[],
): Layout<unknown, Input, Name> {
  const fields = operands.flatMap((operand, index): [string, Shape][] => {
    if (operand === null) return [];
    const [field, idAt] = typeof operand === 'string' ? [operand, 0] : operand;
    const shape = original.fields[field] as IntOptions & { at: number; folder?: AssetFolder };
    const mode = nibble(modesAt, index);
    return [[field, idAt ? string(mode, idAt, shape.folder) : number(mode, shape.at, shape)]];
  });
  return indirect(original, name, (parameters) => Boolean(parameters[modesAt]), Object.fromEntries(fields));
}

const MIX = ['volume', 'tempo', 'balance'];

export const ManiacChangeFace = withModes(stock.ChangeFace, 'maniacChangeFace', 3, [['file', 4], 'index']);
export const ManiacChangeState = withModes(stock.ChangeState, 'maniacChangeState', 4, ['state']);
export const ManiacActorName = withModes(stock.ChangeActorName, 'maniacChangeActorName', 1, ['actor', ['name', 2]]);
export const ManiacActorTitle = withModes(stock.ChangeActorTitle, 'maniacChangeActorTitle', 1, ['actor', ['title', 2]]);
export const ManiacActorSprite = withModes(stock.ChangeActorSprite, 'maniacChangeActorSprite', 3, [
  'actor',
  ['file', 4],
  'index',
]);
export const ManiacActorFace = withModes(stock.ChangeActorFace, 'maniacChangeActorFace', 2, [
  'actor',
  ['file', 3],
  'index',
]);
export const ManiacSystemMusic = withModes(stock.ChangeSystemMusic, 'maniacChangeSystemMusic', 5, [
  ['file', 6],
  'fadeInMs',
  ...MIX,
]);
export const ManiacSystemSound = withModes(stock.ChangeSystemSound, 'maniacChangeSystemSound', 4, [
  ['file', 5],
  ...MIX,
]);
export const ManiacSystemGraphic = withModes(stock.ChangeSystemGraphic, 'maniacChangeSystemGraphic', 2, [['file', 3]]);
export const ManiacSwapEvents = withModes(stock.SwapEvents, 'maniacSwapEvents', 2, ['first', 'second']);
export const ManiacEraseScreen = withModes(stock.EraseScreen, 'maniacEraseScreen', 1, ['transition']);
export const ManiacShowScreen = withModes(stock.ShowScreen, 'maniacShowScreen', 1, ['transition']);
export const ManiacFlashCharacter = withModes(stock.FlashCharacter, 'maniacFlashCharacter', 7, [
  'character',
  'red',
  'green',
  'blue',
  'strength',
]);
export const ManiacPlayMusic = withModes(stock.PlayMusic, 'maniacPlayMusic', 4, [['file', 5], 'fadeInMs', ...MIX]);
export const ManiacPlaySound = withModes(stock.PlaySound, 'maniacPlaySound', 3, [['file', 4], ...MIX]);
export const ManiacChangeChipset = withModes(stock.ChangeChipset, 'maniacChangeChipset', 1, ['chipset']);
export const ManiacChangePanorama = withModes(stock.ChangePanorama, 'maniacChangePanorama', 6, [
  ['file', 7],
  null,
  null,
  null,
  'speedX',
  null,
  'speedY',
]);

/** For a command that already has a choice of a constant or a variable in slot `modeAt`. Its value comes next. */
function withMoreModes<const Name extends string>(
  original: Layout,
  name: Name,
  field: string,
  modeAt: number,
  refers?: Table,
): Layout<unknown, Input, Name> {
  const operand = number(modeAt, modeAt + 1, refers && { refers, default: 1 });
  return indirect(original, name, (parameters) => parameters[modeAt] > 1, { [field]: operand });
}

export const ManiacTimer = withMoreModes(stock.Timer, 'maniacTimer', 'seconds', 1);
export const ManiacChangeGold = withMoreModes(stock.ChangeGold, 'maniacChangeGold', 'amount', 1);
export const ManiacChangeItems = withMoreModes(stock.ChangeItems, 'maniacChangeItems', 'amount', 3);
export const ManiacChangeParty = withMoreModes(stock.ChangeParty, 'maniacChangeParty', 'actor', 1, 'actor');
export const ManiacChangeExp = withMoreModes(stock.ChangeExp, 'maniacChangeExp', 'amount', 3);
export const ManiacChangeLevel = withMoreModes(stock.ChangeLevel, 'maniacChangeLevel', 'amount', 3);
export const ManiacChangeStat = withMoreModes(stock.ChangeStat, 'maniacChangeStat', 'amount', 4);
export const ManiacChangeSkills = withMoreModes(stock.ChangeSkills, 'maniacChangeSkills', 'skill', 3, 'skill');
export const ManiacChangeHp = withMoreModes(stock.ChangeHp, 'maniacChangeHp', 'amount', 3);
export const ManiacChangeSp = withMoreModes(stock.ChangeSp, 'maniacChangeSp', 'amount', 3);
export const ManiacStartBattle = withMoreModes(stock.StartBattle, 'maniacStartBattle', 'troop', 0, 'troop');

export const ManiacEquip = maniacForm(
  stock.ChangeEquipment,
  'maniacEquip',
  ([, , change, mode]) => change === 0 && mode > 1,
  { actors: stock.ChangeEquipment.fields.actors, item: number(3, 4, { refers: 'item', default: 1 }) },
);

/** The same for a place, whose coordinates share one mode. */
function withPlace<const Name extends string>(
  original: Layout,
  name: Name,
  modeAt: number,
  coordinates: readonly string[] = ['x', 'y'],
): Layout<unknown, Input, Name> {
  const ids = (refers: Table): Fields =>
    Object.fromEntries(coordinates.map((coordinate, index) => [coordinate, id(modeAt + 1 + index, refers)]));
  const cases = { indirect: ids('variable'), switches: ids('switch'), indirectSwitches: ids('variable') };
  const at = variant(modeAt, cases, { numbers: [2, 3, 4] });
  return indirect(original, name, (parameters) => parameters[modeAt] > 1, { at });
}

export const ManiacPlaceVehicle = withPlace(stock.PlaceVehicle, 'maniacPlaceVehicle', 1, ['map', 'x', 'y']);
export const ManiacPlaceEvent = withPlace(stock.PlaceEvent, 'maniacPlaceEvent', 1);
export const ManiacStoreTerrainId = withPlace(stock.StoreTerrainId, 'maniacStoreTerrainId', 0);
export const ManiacStoreEventId = withPlace(stock.StoreEventId, 'maniacStoreEventId', 0);
export const ManiacPlayMovie = withPlace(stock.PlayMovie, 'maniacPlayMovie', 0);
