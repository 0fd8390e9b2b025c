import { scriptOf, type Content, type ImageName } from '../state/content';
import { writtenImage } from '../state/files';
import type { Game } from '../state/game';
import { ImageCache } from './art/image-cache';
import { originX, originY } from '../state/game-options';
import { Canvas } from './canvas';
import { FULL } from '../../../playback/display/colour';
import { STANDARD_SCREEN, type DisplayList, type Texture } from '../../../playback/display/display-list';
import type { Motion } from './motion';
import { createSprite, resetSprite, type Sprite } from './sprite';
import { Typeface } from './text/typeface';

/** The screen that menus, battles and windows are laid out for. */
export const STANDARD_WIDTH = STANDARD_SCREEN.width;
export const STANDARD_HEIGHT = STANDARD_SCREEN.height;

const STRETCHED = 0;
const GOTHIC = 0;

interface Look {
  library: ImageCache;
  gothic: Typeface;
  mincho: Typeface;
}

/** By project rather than among a game's caches, so that a rewind or a load does not make backends upload afresh. */
const looks = new WeakMap<Content, Look>();

function lookOf(content: Content): Look {
  const known = looks.get(content);
  if (known) return known;
  const library = new ImageCache(content);
  const { exFont, gothic, mincho } = content.look ?? {};
  const symbols = exFont && library.textureOf(exFont);
  const look = {
    library,
    gothic: new Typeface(scriptOf(content), gothic ?? mincho, symbols),
    mincho: new Typeface(scriptOf(content), mincho ?? gothic, symbols),
  };
  looks.set(content, look);
  return look;
}

/** For a frame that lacks its skin, and so is never shown. */
const NO_SKIN: Texture = { width: 1, height: 1, pixels: new Uint32Array(1) };

/** A canvas that knows the game's images, window skin and font. It only ever reads the game. */
export class Painter extends Canvas {
  /** Images that this frame wanted and the host has not tried to load yet. */
  readonly lacking: ImageName[] = [];
  skin = NO_SKIN;
  stretchesSkin = true;
  typeface: Typeface;
  /** For window backgrounds, on top of `opacity`. */
  backdropOpacity = FULL;
  /** What a zooming transition closes in on: the middle of the screen, unless the scene says otherwise. */
  focusX = 0;
  focusY = 0;
  /** Set while a frame between two ticks is drawn. */
  motion: Motion | undefined;

  private readonly look: Look;
  private readonly reusedSprite: Sprite;

  constructor(
    readonly game: Game,
    list: DisplayList,
  ) {
    super(list);
    this.look = lookOf(game.content);
    this.typeface = this.look.gothic;
    this.reusedSprite = createSprite(this.skin);
  }

  override plain(): void {
    super.plain();
    this.backdropOpacity = FULL;
  }

  /** Takes up the skin and font that the game has now, and centres the standard screen on a larger one. */
  startScene(): void {
    const changed = this.game.state.system;
    const usual = this.game.content.database.system;
    const { messageStretch, fontId } = changed.graphicsName ? changed : usual;
    this.plain();
    this.useSkin(changed.graphicsName || usual.systemName);
    this.stretchesSkin = messageStretch === STRETCHED;
    this.typeface = fontId === GOTHIC ? this.look.gothic : this.look.mincho;
    this.focusX = this.width >> 1;
    this.focusY = this.height >> 1;
    this.centreOrigin();
  }

  useSkin(name: string): void {
    this.skin = name ? (this.texture('System', name) ?? NO_SKIN) : this.look.library.placeholder('System');
  }

  /** Puts the standard screen in the middle of a larger one, or at one of the other origins. */
  centreOrigin(origin: number = 0): void {
    this.originX = (Math.max(0, this.width - STANDARD_WIDTH) * originX(origin)) | 0;
    this.originY = (Math.max(0, this.height - STANDARD_HEIGHT) * originY(origin)) | 0;
  }

  /** Undefined for no name, and for an image that is not loaded yet, which is then listed in `lacking`. */
  texture(folder: string, name: string): Texture | undefined {
    if (name === '') return undefined;
    const written = writtenImage(this.game, folder, name);
    const texture = written ? this.look.library.decode(folder, written) : this.look.library.find(folder, name);
    if (!texture) this.report(folder, name);
    return texture;
  }

  withHue(texture: Texture, degrees: number): Texture {
    return this.look.library.withHue(texture, degrees);
  }

  /** A plain sprite, anchored at its centre. There is only one: draw it before asking for the next. */
  // prettier-ignore
  sprite(texture: Texture, x: number = 0, y: number = 0, width: number = texture.width, height: number = texture.height): Sprite {
    resetSprite(this.reusedSprite, texture, x, y, width, height);
    return this.reusedSprite;
  }

  report(folder: string, name: string): void {
    if (!this.lacking.some((other) => other.folder === folder && other.name === name))
      this.lacking.push({ folder, name });
  }
}
