import type { GuestFiles } from '../../playback/protocol/guest-disk';
import { readRecord } from './detect';
import { decrypt, encrypt, parseKey } from './encryption';
import { extensionOf, joinPath } from '../../playback/sandbox/paths';
import { placeholderPng, silentWav } from './placeholders';
import type { AssetKind } from '../../playback/protocol/guest';

/** Extensions that stand in for each other. */
interface Family {
  kind: AssetKind;
  plain: string[];
  encrypted: string[];
  placeholder?: () => Uint8Array;
}

const FAMILIES: readonly Family[] = [
  { kind: 'image', plain: ['.png', '.webp', '.jpg'], encrypted: ['.rpgmvp', '.png_'], placeholder: placeholderPng },
  {
    kind: 'sound',
    plain: ['.ogg', '.m4a', '.mp3', '.wav'],
    encrypted: ['.rpgmvo', '.ogg_', '.rpgmvm', '.m4a_'],
    placeholder: silentWav,
  },
  { kind: 'movie', plain: ['.webm', '.mp4'], encrypted: [], placeholder: silentWav },
  { kind: 'font', plain: ['.ttf', '.otf', '.woff', '.woff2'], encrypted: [] },
  { kind: 'effect', plain: ['.efkefc'], encrypted: [] },
];

/** A plugin that loads `frame1`, `frame2`… until one fails would never stop if placeholders did not. */
const MOST_PLACEHOLDERS = 2000;
/** The browser asks for these by itself, and no game needs them. */
const DECORATION = /(^|\/)icon\/[^/]*$/i;

/** A file to send as it is, or bytes made for the request, which are a plain file of type `extension` unless encrypted. */
export type Asset = { path: string } | { bytes: Uint8Array; extension: string };

/** Finds what a game asks for under another format or encryption, and makes up for what it lacks. */
export class Assets {
  private readonly missing = new Set<string>();
  private key?: Uint8Array;

  constructor(
    private readonly files: Pick<GuestFiles, 'stat' | 'read'>,
    private readonly contentDir: string,
    /** Told once of each absent file. */
    private readonly onMissing: (kind: AssetKind, path: string) => void = () => {},
  ) {}

  /** The real thing in some form, or undefined. */
  find(path: string): Asset | undefined {
    const extension = extensionOf(path);
    const family = familyOf(extension);
    if (!family) return this.files.stat(path)?.isDirectory === false ? { path } : undefined;
    const stem = path.slice(0, -extension.length);
    const found = [extension, ...family.plain, ...family.encrypted].find(
      (other) => this.files.stat(stem + other)?.size,
    );
    if (found === undefined) return undefined;
    const wantsEncrypted = family.encrypted.includes(extension);
    if (family.encrypted.includes(found) === wantsEncrypted) return { path: stem + found };
    const bytes = this.files.read(stem + found);
    return bytes && { bytes: (wantsEncrypted ? encrypt : decrypt)(bytes, this.encryptionKey()), extension };
  }

  findOrMakeUp(path: string): Asset | undefined {
    const asset = this.find(path);
    const extension = extensionOf(path);
    const family = familyOf(extension);
    if (asset || !family || DECORATION.test(path)) return asset;
    if (!this.missing.has(path)) {
      if (this.missing.size >= MOST_PLACEHOLDERS) return undefined;
      this.missing.add(path);
      this.onMissing(family.kind, path);
    }
    const bytes = family.placeholder?.();
    if (!bytes) return undefined;
    if (family.encrypted.includes(extension)) return { bytes: encrypt(bytes, this.encryptionKey()), extension };
    return { bytes, extension: family.kind === 'image' ? '.png' : '.wav' };
  }

  private encryptionKey(): Uint8Array {
    this.key ??= parseKey(readRecord(this.files, joinPath(this.contentDir, 'data/System.json')).encryptionKey);
    return this.key;
  }
}

function familyOf(extension: string): Family | undefined {
  return FAMILIES.find(({ plain, encrypted }) => plain.includes(extension) || encrypted.includes(extension));
}

/** The plain bytes of an asset named as the editor names it, such as `img/titles1/Castle.png`. */
export function readAsset(files: GuestFiles, contentDir: string, path: string): Uint8Array | undefined {
  const asset = new Assets(files, contentDir).find(path);
  return asset && ('bytes' in asset ? asset.bytes : files.read(asset.path));
}
