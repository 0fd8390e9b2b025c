import { SUBPIXELS } from '../../../playback/display/display-list';
import { TILE_PIXELS, TILE_UNITS, type Character } from '../state/character';
import type { Game } from '../state/game';
import { wrap } from '../state/numbers';
import { PictureEffect, type Picture } from '../state/picture';
import type { State } from '../state/state';
import { currentMap, groundY, loopsX, loopsY, screenY } from '../world';
import { exactX, exactY } from '../world/positions';
import { viewportX } from './viewport';

const UNITS_PER_PIXEL = TILE_UNITS / TILE_PIXELS;
const SUBPIXELS_PER_UNIT = SUBPIXELS / UNITS_PER_PIXEL;
/** The most that the fastest walk covers in a tick, and the fastest jump for each tile of its length. */
const FASTEST_STEP = TILE_UNITS / 2;
/** The most pixels that a jump or the airship rises or falls in a tick. */
const FASTEST_LIFT = 12;
/** The most that a panorama drifts in a tick, in its own 1/32 pixel. */
const FASTEST_DRIFT = 256;
/** Games move pictures by placing them on every tick. A placement this many pixels away, or fewer, counts as that. */
const SMALL_MOVE = 4;
/** In a picture's own steps. */
const FULL_TURN = 256;

interface CharacterBefore {
  x: number;
  y: number;
  lift: number;
  /** How far it could go in a tick. */
  reach: number;
}

type PictureBefore = Pick<
  Picture,
  | 'shownName'
  | 'currentX'
  | 'currentY'
  | 'currentMagnify'
  | 'currentMagnifyY'
  | 'currentRotation'
  | 'finishX'
  | 'finishY'
  | 'timeLeft'
>;

function liftOf(game: Game, character: Character): number {
  return character.jumping || character.flying ? groundY(game, character) - screenY(game, character) : 0;
}

function reachOf({ jumping, x, y, beginJumpX, beginJumpY }: Character): number {
  return FASTEST_STEP * (jumping ? Math.max(1, Math.abs(x - beginJumpX), Math.abs(y - beginJumpY)) : 1);
}

/** The shorter way round a loop of this size; a size of 0 is no loop. */
function shortest(distance: number, size: number): number {
  return size === 0 ? distance : wrap(distance + size / 2, size) - size / 2;
}

/**
 * Remembers where things were before the last tick, and finds where they are part of the way through it. What went
 * further than it can move in a tick was placed there, and is not blended. Nothing here is part of the game's state.
 *
 * Offsets are in `SUBPIXELS`, from where a thing is drawn in the tick's own picture. Each thing's own motion and the
 * camera's are rounded apart, so what stands on the map never slips against it, nor the hero against the screen.
 */
export class Motion {
  /** Whether the frame that was drawn last depends on the remainder, or has anything between whole pixels. */
  isInUse = false;
  /** How far right and down of its whole pixel the viewport is. */
  cameraX = 0;
  cameraY = 0;
  /** What `followCharacter` or `followPicture` found. */
  x = 0;
  y = 0;
  /** Like `y`, for the ground under a character. */
  groundY = 0;
  magnify = 0;
  magnifyY = 0;
  rotation = 0;

  /** By identity, so that a map entered anew or a restored state has no past. */
  private readonly characters = new WeakMap<Character, CharacterBefore>();
  private readonly pictures = new WeakMap<Picture, PictureBefore>();
  private readonly before = { mapId: 0, cameraX: 0, cameraY: 0, panoramaX: 0, panoramaY: 0, heroJumped: false };
  private state: State | undefined;
  /** The share of the last tick that is still to come; 0 after a cut. */
  private lag = 0;
  private loopWidth = 0;
  private loopHeight = 0;
  /** How far the camera went in the last tick, in 1/16 pixel. */
  private scrollX = 0;
  private scrollY = 0;
  /** The same for a wide viewport, which stops at the map's edge before the camera does. */
  private viewportScrollX = 0;
  /** What a picture that is fixed to the map must move by to make up for that. */
  private slackX = 0;

  constructor(private readonly game: Game) {}

  /** Call it before each tick. */
  remember(): void {
    const { state } = this.game;
    const { before } = this;
    this.state = state;
    before.mapId = state.map.id;
    before.cameraX = state.camera.x;
    before.cameraY = state.camera.y;
    before.panoramaX = state.map.panoramaX;
    before.panoramaY = state.map.panoramaY;
    before.heroJumped = state.hero.jumping;
    for (const picture of state.pictures) this.rememberPicture(picture);
    if (!this.game.content.maps.has(state.map.id)) return;
    this.rememberCharacter(state.hero);
    for (const vehicle of state.vehicles) this.rememberCharacter(vehicle);
    for (const event of state.map.events) this.rememberCharacter(event);
  }

  /** Call it when the state has changed by any means but a tick. */
  forget(): void {
    this.state = undefined;
  }

  /** Starts a frame that is `remainder` of the way through the last tick. */
  begin(remainder: number): void {
    const { state, content } = this.game;
    const { camera } = state;
    this.isInUse = false;
    this.lag = this.state === state && this.before.mapId === state.map.id ? 1 - remainder : 0;
    this.scrollX = this.scrollY = this.viewportScrollX = 0;
    if (this.lag > 0 && content.maps.has(state.map.id)) this.findScroll();
    const shake = state.screen.shakePosition * UNITS_PER_PIXEL;
    this.cameraX = this.offset(viewportX(this.game) + shake, this.viewportScrollX);
    this.slackX = this.offset(camera.x + shake, this.scrollX) - this.cameraX;
    this.cameraY = this.offset(camera.y, this.scrollY);
  }

  followCharacter(character: Character): void {
    const before = this.characters.get(character);
    const x = exactX(character);
    const y = exactY(character);
    let dx = 0;
    let dy = 0;
    let rise = 0;
    if (before && this.moved(character, before)) {
      dx = shortest(x - before.x, this.loopWidth);
      dy = shortest(y - before.y, this.loopHeight);
      rise = liftOf(this.game, character) - before.lift;
    }
    this.x = this.offset(x, dx) - this.cameraX;
    this.groundY = this.offset(y, dy) - this.cameraY;
    this.y = this.groundY + (Math.abs(rise) <= FASTEST_LIFT ? this.back(rise * SUBPIXELS) : 0);
  }

  followPicture(picture: Picture): void {
    const { currentX, currentY } = picture;
    const before = this.pictures.get(picture);
    this.x = Math.round((currentX % 1) * SUBPIXELS) + (picture.fixedToMap ? this.slackX : 0);
    this.y = Math.round((currentY % 1) * SUBPIXELS);
    this.magnify = picture.currentMagnify;
    this.magnifyY = picture.currentMagnifyY;
    this.rotation = picture.currentRotation;
    if (this.x !== 0 || this.y !== 0) this.isInUse = true;
    if (before?.shownName !== picture.shownName) return;

    const dx = currentX - before.currentX;
    const dy = currentY - before.currentY;
    const dxOnMap = dx + this.scrollX / UNITS_PER_PIXEL;
    const dyOnMap = dy + this.scrollY / UNITS_PER_PIXEL;
    const glided = picture.fixedToMap ? glides(picture, before, dxOnMap, dyOnMap) : glides(picture, before, dx, dy);
    if (!glided && !isSmall(dx, dy) && !isSmall(dxOnMap, dyOnMap)) return;
    this.x -= this.back(dx * SUBPIXELS);
    this.y -= this.back(dy * SUBPIXELS);
    const growth = picture.currentMagnify - before.currentMagnify;
    if (glided) this.magnify -= this.back(growth * SUBPIXELS) / SUBPIXELS;
    if (glided) this.magnifyY -= this.back((picture.currentMagnifyY - before.currentMagnifyY) * SUBPIXELS) / SUBPIXELS;
    const isFixed = picture.effectMode === PictureEffect.angle;
    const turn = shortest(picture.currentRotation - before.currentRotation, isFixed ? 0 : FULL_TURN);
    const hasSpun = isFixed ? glided && before.timeLeft > 0 : Math.abs(turn - picture.currentEffectPower) <= 1;
    if (hasSpun) this.rotation -= this.back(turn * SUBPIXELS) / SUBPIXELS;
  }

  /** How much of the looping panorama's last move is still to come, in its own units. */
  panoramaLag(axis: 'panoramaX' | 'panoramaY'): number {
    const moved = this.game.state.map[axis] - this.before[axis];
    const scrolled = axis === 'panoramaX' ? this.scrollX : this.scrollY;
    return Math.abs(moved) <= Math.abs(scrolled) + FASTEST_DRIFT ? this.back(moved * SUBPIXELS) / SUBPIXELS : 0;
  }

  /** How much of the viewport's last move is still to come, in 1/16 pixel. */
  cameraLag(axis: 'x' | 'y'): number {
    return (axis === 'x' ? this.viewportScrollX : this.scrollY) * this.lag;
  }

  /** How much more of its last move the camera has to go than the viewport. */
  get slackLag(): number {
    return (this.scrollX - this.viewportScrollX) * this.lag;
  }

  /** The camera only ever moves with the hero or by a pan. If it did more, the whole picture is a cut. */
  private findScroll(): void {
    const { camera, hero } = this.game.state;
    const map = currentMap(this.game);
    this.loopWidth = loopsX(map) ? map.width * TILE_UNITS : 0;
    this.loopHeight = loopsY(map) ? map.height * TILE_UNITS : 0;
    const dx = shortest(camera.x - this.before.cameraX, this.loopWidth);
    const dy = shortest(camera.y - this.before.cameraY, this.loopHeight);
    const heroBefore = this.characters.get(hero);
    const carried = heroBefore && this.moved(hero, heroBefore) ? this.distance(hero, heroBefore) : 0;
    // A landing puts the camera on a whole tile.
    const reach = carried + Math.min(camera.panSpeed, TILE_UNITS) + (this.before.heroJumped ? TILE_UNITS / 2 : 0);
    if (Math.max(Math.abs(dx), Math.abs(dy)) > reach) {
      this.lag = 0;
      return;
    }
    this.scrollX = dx;
    this.scrollY = dy;
    this.viewportScrollX = viewportX(this.game) - viewportX(this.game, camera.x - dx);
  }

  private moved(character: Character, before: CharacterBefore): boolean {
    return this.distance(character, before) <= Math.max(before.reach, reachOf(character));
  }

  private distance(character: Character, before: CharacterBefore): number {
    const dx = shortest(exactX(character) - before.x, this.loopWidth);
    return Math.max(Math.abs(dx), Math.abs(shortest(exactY(character) - before.y, this.loopHeight)));
  }

  /** For something that is at `units` after moving by `moved`, and is drawn at the whole pixel nearer to 0. */
  private offset(units: number, moved: number): number {
    if (units % UNITS_PER_PIXEL !== 0) this.isInUse = true;
    return (units % UNITS_PER_PIXEL) * SUBPIXELS_PER_UNIT - this.back(moved * SUBPIXELS_PER_UNIT);
  }

  /** The part of a move that is still to come. Opposite moves round alike. */
  private back(moved: number): number {
    if (moved === 0 || this.lag === 0) return 0;
    this.isInUse = true;
    return Math.sign(moved) * Math.round(Math.abs(moved) * this.lag);
  }

  private rememberCharacter(character: Character): void {
    let before = this.characters.get(character);
    if (!before) this.characters.set(character, (before = { x: 0, y: 0, lift: 0, reach: 0 }));
    before.x = exactX(character);
    before.y = exactY(character);
    before.lift = liftOf(this.game, character);
    before.reach = reachOf(character);
  }

  private rememberPicture(picture: Picture): void {
    let before = this.pictures.get(picture);
    if (!before) this.pictures.set(picture, (before = { ...picture }));
    before.shownName = picture.shownName;
    before.currentX = picture.currentX;
    before.currentY = picture.currentY;
    before.currentMagnify = picture.currentMagnify;
    before.currentMagnifyY = picture.currentMagnifyY;
    before.currentRotation = picture.currentRotation;
    before.finishX = picture.finishX;
    before.finishY = picture.finishY;
    before.timeLeft = picture.timeLeft;
  }
}

function isSmall(dx: number, dy: number): boolean {
  return Math.abs(dx) <= SMALL_MOVE && Math.abs(dy) <= SMALL_MOVE;
}

/** Whether a Move Picture accounts for the last tick's step: the one still under way, or one that has just ended. */
function glides(picture: Picture, before: PictureBefore, dx: number, dy: number): boolean {
  const { finishX, finishY, currentX, currentY, timeLeft } = picture.timeLeft > 0 ? picture : before;
  if (timeLeft <= 0) return false;
  return Math.abs(dx - (finishX - currentX) / timeLeft) <= 1 && Math.abs(dy - (finishY - currentY) / timeLeft) <= 1;
}
