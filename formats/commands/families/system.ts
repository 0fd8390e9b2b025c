import { asset, choice, flag, id, int, numbered, variant, writtenId, type Field } from '../field';
import { layout } from '../layout';
import { mix, removeUnlessZero, VEHICLES } from '../operands';
import { TRANSITIONS } from './screen';

export const ChangeVehicleSprite = layout(10650, 'changeVehicleSprite', {
  vehicle: choice(0, VEHICLES),
  file: asset('CharSet'),
  index: int(1),
});

export const ChangeSystemMusic = layout(10660, 'changeSystemMusic', {
  use: choice(0, ['battle', 'victory', 'inn', 'boat', 'ship', 'airship', 'gameOver']),
  file: asset('Music'),
  fadeInMs: int(1),
  ...mix(2),
});

export const ChangeSystemSound = layout(10670, 'changeSystemSound', {
  use: choice(0, [
    'cursor',
    'decision',
    'cancel',
    'buzzer',
    'battle',
    'escape',
    'enemyAttack',
    'enemyDamaged',
    'actorDamaged',
    'dodge',
    'enemyDeath',
    'item',
  ]),
  file: asset('Sound'),
  ...mix(1),
});

export const ChangeSystemGraphic = layout(10680, 'changeSystemGraphic', {
  file: asset('System'),
  background: numbered(0, { stretch: 0, tiled: 1 }),
  font: numbered(1, { gothic: 0, mincho: 1 }),
});

export const ChangeTransition = layout(10690, 'changeTransition', {
  use: choice(0, [
    'teleportErase',
    'teleportShow',
    'battleStartErase',
    'battleStartShow',
    'battleEndErase',
    'battleEndShow',
  ]),
  transition: numbered(1, TRANSITIONS),
});

type ArrivalSwitch = { readonly kind: 'none' } | { readonly kind: 'switch'; readonly id: number };

/** The switch that turns on when the party arrives. */
function arrivalSwitch(at: number): Field<ArrivalSwitch> {
  return variant(
    at,
    { none: {}, switch: { id: writtenId(at + 1, 'switch') } },
    { otherwise: 'switch' },
  ) as Field<never>;
}

export const SetTeleportTarget = layout(11810, 'setTeleportTarget', {
  operation: removeUnlessZero(0),
  map: id(1, 'map'),
  x: int(2),
  y: int(3),
  turnsOn: arrivalSwitch(4),
});

export const SetEscapeTarget = layout(11830, 'setEscapeTarget', {
  map: id(0, 'map'),
  x: int(1),
  y: int(2),
  turnsOn: arrivalSwitch(3),
});

const access = { allowed: flag(0) };
export const ChangeTeleportAccess = layout(11820, 'changeTeleportAccess', access);
export const ChangeEscapeAccess = layout(11840, 'changeEscapeAccess', access);
export const ChangeSaveAccess = layout(11930, 'changeSaveAccess', access);
export const ChangeMenuAccess = layout(11960, 'changeMenuAccess', access);
