import type { MapData } from '../../../../formats/lcf';
import { defineCache } from '../../state/caches';
import { Layer, type Character } from '../../state/character';
import { Vehicle } from '../../state/map';
import { clamp } from '../../state/numbers';
import { altitudeOf, bushDepth, groundY, loopsX, loopsY, screenX, screenY } from '../../world';
import { flashOf, FULL } from '../../../../playback/display/colour';
import type { Texture } from '../../../../playback/display/display-list';
import { CELL_HEIGHT, CELL_WIDTH, characterSprite } from '../images';
import type { Painter } from '../painter';
import { drawSprite, type Sprite } from '../sprite';
import { mapOffsetX, mapOffsetY } from '../viewport';
import { COLUMNS, PLAIN_TILES, plainCell, TILE } from './autotiles';
import { isBlankCell } from './tiles';
import { CharacterSprites } from './crowd';

/** The band above the three layers. */
export const FLYING = Layer.above + 1;

const OPACITY_STEP = 32;
const TRANSPARENCY_LEVELS = 8;
const DEEPEST_BUSH = 3;
/** The two halves of the airship's shadow in the system graphic. */
const SHADOW = { x: 128, y: 32, opacity: 66 };

const crowdOf = defineCache(() => new CharacterSprites());

/** Finds who is on screen, in drawing order. On a looping map one character may be there more than once. */
export function gatherCharacters(paint: Painter, map: MapData): CharacterSprites {
  const { state } = paint.game;
  const crowd = crowdOf(paint.game);
  crowd.clear(mapOffsetX(paint.game), mapOffsetY(paint.game));
  for (const vehicle of state.vehicles) if (vehicle.mapId === state.map.id) gather(paint, crowd, map, vehicle);
  for (const event of state.map.events) if (event.page > 0) gather(paint, crowd, map, event);
  if (!state.travel.aboard) gather(paint, crowd, map, state.hero);
  crowd.sort();
  return crowd;
}

/** With EasyRPG's extensions, a sheet whose name starts with `$` has cells that follow from its size. */
function isAnySize({ game }: Painter, spriteName: string): boolean {
  return game.content.rules.patches.easyRpg !== undefined && spriteName.startsWith('$');
}

function gather(paint: Painter, crowd: CharacterSprites, map: MapData, character: Character): void {
  if (!character.active || character.spriteHidden) return;
  const { game } = paint;
  const stepX = map.width * TILE;
  const stepY = map.height * TILE;
  const copiesX = loopsX(map) ? Math.ceil(paint.width / stepX) : 0;
  const copiesY = loopsY(map) ? Math.ceil(paint.height / stepY) : 0;
  // Between ticks, someone who has just left the screen is still on it.
  const margin = isAnySize(paint, character.spriteName) ? paint.width : paint.motion ? TILE : 0;
  const firstX = screenX(game, character) + crowd.offsetX;
  for (let x = firstX - copiesX * stepX; x <= firstX + copiesX * stepX; x += stepX) {
    if (x <= -CELL_WIDTH / 2 - margin || x >= paint.width + CELL_WIDTH / 2 + margin) continue;
    for (let copy = -copiesY; copy <= copiesY; copy++) {
      const y = screenY(game, character) + crowd.offsetY + copy * stepY;
      if (y + margin <= 0 || y >= paint.height + CELL_HEIGHT + margin) continue;
      crowd.add(character, character.flying ? FLYING : character.layer, x, y, groundY(game, character) + copy * stepY);
    }
  }
}

/** Draws those in `band`, with the painter's tone. */
export function drawCharacters(
  paint: Painter,
  crowd: CharacterSprites,
  band: number,
  chipset: Texture | undefined,
): void {
  while (crowd.next(band)) {
    const { character } = crowd;
    const sprite = spriteOf(paint, character, chipset);
    if (!sprite) continue;
    const bush = Math.min(bushDepth(paint.game, character), DEEPEST_BUSH);
    sprite.tone = paint.tone;
    sprite.flash = flashOf(character.flashRed, character.flashGreen, character.flashBlue, character.flashCurrentLevel);
    sprite.opacity = clamp((TRANSPARENCY_LEVELS - character.transparency) * OPACITY_STEP - 1, 0, FULL);
    sprite.lowerRows = bush > 0 ? (sprite.height / (DEEPEST_BUSH + 1 - bush)) | 0 : 0;
    sprite.lowerOpacity = (sprite.opacity + 1) >> 1;
    slideWith(paint, character, 'y');
    drawSprite(paint, sprite, crowd.x, crowd.y);
  }
  paint.slide(0, 0);
}

/** Between ticks, moves what is drawn next along with a character, or with the ground under it. */
export function slideWith(paint: Painter, character: Character, line: 'y' | 'groundY'): void {
  const { motion } = paint;
  if (!motion) return;
  motion.followCharacter(character);
  paint.slide(motion.x, motion[line]);
}

function spriteOf(paint: Painter, character: Character, chipset: Texture | undefined): Sprite | undefined {
  const { spriteName, spriteId } = character;
  if (spriteName !== '') {
    const sheet = paint.texture('CharSet', spriteName);
    return (
      sheet &&
      characterSprite(paint, sheet, spriteId, character.facing, character.animFrame, isAnySize(paint, spriteName))
    );
  }
  const cell = plainCell(PLAIN_TILES + (spriteId > 0 && spriteId < PLAIN_TILES ? spriteId : 0));
  if (!chipset || isBlankCell(chipset, cell)) return undefined;
  const sprite = paint.sprite(chipset, (cell % COLUMNS) * TILE, ((cell / COLUMNS) | 0) * TILE, TILE, TILE);
  sprite.anchorY = TILE;
  return sprite;
}

/** It darkens as the airship climbs. */
export function drawAirshipShadow(paint: Painter): void {
  const { game } = paint;
  const { travel, vehicles, hero } = game.state;
  if (travel.vehicle !== Vehicle.airship) return;
  const x = screenX(game, hero) + mapOffsetX(game) - TILE / 2;
  const y = groundY(game, hero) + mapOffsetY(game) - TILE;
  paint.opacity = ((SHADOW.opacity * altitudeOf(game, vehicles[Vehicle.airship - 1])) / TILE) | 0;
  slideWith(paint, hero, 'groundY');
  paint.blit(paint.skin, SHADOW.x, SHADOW.y, TILE, TILE, x, y);
  paint.blit(paint.skin, SHADOW.x + TILE, SHADOW.y, TILE, TILE, x, y);
  paint.opacity = FULL;
  paint.slide(0, 0);
}
