import { asset, choice, flag, id, int, numbered, optional, route, variant, writtenId } from '../field';
import { layout } from '../layout';
import { character, FACING_CHANGES, flashColor, point } from '../operands';

export const Teleport = layout(10810, 'teleport', {
  map: id(0, 'map'),
  x: int(1),
  y: int(2),
  /** 2003 only. */
  facing: optional(3, choice(3, FACING_CHANGES, 'keep')),
});

export const MemorizeLocation = layout(10820, 'memorizeLocation', {
  mapVariable: writtenId(0, 'variable'),
  xVariable: writtenId(1, 'variable'),
  yVariable: writtenId(2, 'variable'),
});

export const RecallLocation = layout(10830, 'recallLocation', {
  mapVariable: id(0, 'variable'),
  xVariable: id(1, 'variable'),
  yVariable: id(2, 'variable'),
});

export const BoardOrLeaveVehicle = layout(10840, 'boardOrLeaveVehicle');

export const PlaceVehicle = layout(10850, 'placeVehicle', {
  /** The editor never writes -1, but games use it: to the original, a party on foot is in vehicle -1. */
  vehicle: numbered(0, { onFoot: -1, boat: 0, ship: 1, airship: 2 }),
  at: variant(
    1,
    {
      constant: { map: id(2, 'map'), x: int(3), y: int(4) },
      variables: { map: id(2, 'variable'), x: id(3, 'variable'), y: id(4, 'variable') },
    },
    { plain: 'constant' },
  ),
});

export const PlaceEvent = layout(10860, 'placeEvent', {
  character: character(0),
  at: point(1, 2),
  /** 2003 only, and only with a constant place. */
  facing: optional(4, choice(4, FACING_CHANGES, 'keep')),
});

export const SwapEvents = layout(10870, 'swapEvents', { first: character(0), second: character(1) });

const lookUp = { at: point(0, 1), variable: writtenId(3, 'variable') };
export const StoreTerrainId = layout(10910, 'storeTerrainId', lookUp);
export const StoreEventId = layout(10920, 'storeEventId', lookUp);

export const ShowAnimation = layout(11210, 'showAnimation', {
  animation: id(0, 'animation'),
  character: character(1),
  wait: flag(2),
  wholeScreen: flag(3),
});

export const SetHeroVisible = layout(11310, 'setHeroVisible', { visible: flag(0) });

export const FlashCharacter = layout(11320, 'flashCharacter', {
  character: character(0),
  ...flashColor(1),
  tenths: int(5),
  wait: flag(6),
});

export const MoveEvent = layout(11330, 'moveEvent', {
  character: character(0),
  /** From 1 to 8; the original takes anything else as 6. */
  frequency: int(1, { default: 8 }),
  repeat: flag(2),
  skippable: flag(3),
  moves: route(4),
});
export const WaitForMovement = layout(11340, 'waitForMovement');
export const HaltMovement = layout(11350, 'haltMovement');

export const ChangeChipset = layout(11710, 'changeChipset', { chipset: id(0, 'chipset') });

export const ChangePanorama = layout(11720, 'changePanorama', {
  file: asset('Panorama'),
  loopX: flag(0),
  loopY: flag(1),
  scrollX: flag(2),
  speedX: int(3),
  scrollY: flag(4),
  speedY: int(5),
});

export const ChangeEncounterSteps = layout(11740, 'changeEncounterSteps', { steps: int(0) });

export const ReplaceTile = layout(11750, 'replaceTile', {
  layer: choice(0, ['lower', 'upper'], 'upper'),
  from: int(1),
  to: int(2),
});
