import { ByteReader, hasSignature } from '../binary';
import { decodeBitmapResource, type DecodedImage } from '../images';
import { PortableExecutable } from './pe';

/** The releases of the original runtime, by the names that `Engine=` in EasyRPG.ini gives them. */
export const RELEASES = ['rpg2k', 'rpg2kv150', 'rpg2ke', 'rpg2k3', 'rpg2k3v105', 'rpg2k3e'] as const;
export type Release = (typeof RELEASES)[number];

export interface Runtime {
  /** Undefined for a program that is not RPG_RT, or is packed. */
  readonly release: Release | undefined;
  readonly isManiac: boolean;
}

const BITMAP = 2;
const VERSION = 16;
const FIXED_INFO_SIGNATURE = '\xbd\x04\xef\xfe';
const PRODUCT_VERSION_OFFSET = 16;
/** Builds without a version are told apart by the size of their code. */
const CODE_SIZE = { first2003: 0xb0001, updated2003: 0xc7400 };
/** The official English 2003 has a small section of this name, which the Maniac patch enlarges. */
const LARGEST_STOCK_CHERRY = 0x10000;

function productVersion(program: PortableExecutable): number[] | undefined {
  const info = program.resource(VERSION, 1);
  const start = info?.findIndex((_, at) => hasSignature(info, FIXED_INFO_SIGNATURE, at)) ?? -1;
  if (!info || start < 0) return undefined;
  const input = new ByteReader(info, start + PRODUCT_VERSION_OFFSET);
  const [minor, major, build, patch] = [input.u16(), input.u16(), input.u16(), input.u16()];
  return [major, minor, patch, build];
}

function releaseByVersion([major, minor, patch]: number[]): Release | undefined {
  if (major !== 1) return undefined;
  if (minor === 0) return patch < 5 ? 'rpg2k3' : 'rpg2k3v105';
  return minor === 1 ? 'rpg2k3e' : minor === 6 ? 'rpg2ke' : undefined;
}

function releaseByShape(logos: number, codeSize: number): Release | undefined {
  if (logos !== 1) return logos === 3 ? 'rpg2k' : undefined;
  if (codeSize < CODE_SIZE.first2003) return 'rpg2kv150';
  return codeSize < CODE_SIZE.updated2003 ? 'rpg2k3' : 'rpg2k3v105';
}

/** Which runtime an RPG_RT.exe is. */
export function identifyRuntime(bytes: Uint8Array): Runtime {
  const program = new PortableExecutable(bytes);
  const version = productVersion(program);
  const logos = program.resourceNames('XYZ').length;
  const codeSize = program.sectionSize('CODE');
  // Maniac is built on the last English release: first as added sections, later as a rewrite without Delphi's CODE.
  const isManiac =
    version?.join('.') === '1.1.2.1' &&
    (codeSize === 0 || program.sectionSize('GEEP') > 0 || program.sectionSize('CHERRY') > LARGEST_STOCK_CHERRY);
  return { release: version ? releaseByVersion(version) : releaseByShape(logos, codeSize), isManiac };
}

/** The symbols that `$A` to `$z` draw, which makers replace inside the program. */
export function readExFont(bytes: Uint8Array): DecodedImage | undefined {
  const bitmap = new PortableExecutable(bytes).resource(BITMAP, 'EXFONT');
  return bitmap && decodeBitmapResource(bitmap);
}
