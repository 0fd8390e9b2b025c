import { ByteReader, hasSignature } from '../binary';
import { decodeBitmapResource, type DecodedImage } from '../images';
import { PortableExecutable } from './pe';

// The sizes and bytes by which these programs and their patches are told apart were learned from the EasyRPG project.

/** The releases of the original runtime, by the names that `Engine=` in EasyRPG.ini gives them. */
export const RELEASES = ['rpg2k', 'rpg2kv150', 'rpg2ke', 'rpg2k3', 'rpg2k3v105', 'rpg2k3e'] as const;
export type Release = (typeof RELEASES)[number];

export interface ProgramInfo {
  /** Undefined for a program that is not RPG_RT, or is packed. */
  readonly release: Release | undefined;
  readonly isManiac: boolean;
  /** As YYMMDD, where the program says. */
  readonly maniacVersion?: number;
  readonly limitPatches: readonly LimitPatch[];
}

const BITMAP = 2;
const VERSION = 16;
const FIXED_INFO_SIGNATURE = '\xbd\x04\xef\xfe';
const PRODUCT_VERSION_OFFSET = 16;

function productVersion(program: PortableExecutable): number[] | undefined {
  const info = program.resource(VERSION, 1);
  const start = info?.findIndex((_, at) => hasSignature(info, FIXED_INFO_SIGNATURE, at)) ?? -1;
  if (!info || start < 0) return undefined;
  const input = new ByteReader(info, start + PRODUCT_VERSION_OFFSET);
  const [minor, major, build, patch] = [input.u16(), input.u16(), input.u16(), input.u16()];
  return [major, minor, patch, build];
}

/** Releases that state their version, as "major.minor.patch.build". The first match counts. */
const VERSIONED: readonly [RegExp, Release][] = [
  [/^1\.0\.[0-4]\./, 'rpg2k3'],
  [/^1\.0\./, 'rpg2k3v105'],
  [/^1\.1\./, 'rpg2k3e'],
  [/^1\.6\./, 'rpg2ke'],
];

const LAST_2000_CODE = 0x9cc00;
const CODE_OF_2003_1_05 = 0xc7400;

/** The others differ in their number of start-up logos and the size of their code. The first match counts. */
const UNVERSIONED: readonly { release: Release; logos: number; mostCode: number }[] = [
  { release: 'rpg2k', logos: 3, mostCode: Infinity },
  { release: 'rpg2kv150', logos: 1, mostCode: (LAST_2000_CODE + CODE_OF_2003_1_05) / 2 },
  { release: 'rpg2k3', logos: 1, mostCode: CODE_OF_2003_1_05 - 1 },
  { release: 'rpg2k3v105', logos: 1, mostCode: Infinity },
];

/** The Maniac patch keeps the version of the last English release, and gives itself away by its sections. */
const MANIAC_VERSION = '1.1.2.1';
const MANIAC_SECTIONS: Record<string, (size: number) => boolean> = {
  CODE: (size) => size === 0,
  GEEP: (size) => size > 0,
  CHERRY: (size) => size > 0x10000,
};

/** Its later releases say so in their version's text. */
function maniacVersionOf(program: PortableExecutable): number | undefined {
  const match = /Maniacs, v(\d{6})/.exec(new TextDecoder('utf-16le').decode(program.resource(VERSION, 1)));
  return match ? Number(match[1]) : undefined;
}

export function identifyRuntime(bytes: Uint8Array): ProgramInfo {
  const program = new PortableExecutable(bytes);
  const version = productVersion(program)?.join('.');
  const limitPatches = findLimitPatches(program);
  if (version === undefined) {
    const [logos, code] = [program.resourceNames('XYZ').length, program.sectionSize('CODE')];
    const match = UNVERSIONED.find((known) => known.logos === logos && code <= known.mostCode);
    return { release: match?.release, isManiac: false, limitPatches };
  }
  const maniacVersion = maniacVersionOf(program);
  const hasManiacSection = Object.entries(MANIAC_SECTIONS).some(([name, fits]) => fits(program.sectionSize(name)));
  return {
    release: VERSIONED.find(([pattern]) => pattern.test(version))?.[1],
    isManiac: (version === MANIAC_VERSION && hasManiacSection) || maniacVersion !== undefined,
    maniacVersion,
    limitPatches,
  };
}

export type LimitPatch = 'whiteDragon' | 'statDelimiter';

/** The patches that raise limits leave a mark in the code, at a place that depends on the release. */
const LIMIT_MARKS: readonly { patch: LimitPatch; codeSize: number; offset: number; text: string }[] = [
  { patch: 'whiteDragon', codeSize: 0xc8e00, offset: 0x8ebe0, text: 'NoTitolo' },
  { patch: 'statDelimiter', codeSize: 0x9cc00, offset: 0x7daa6, text: 'XXX' },
  { patch: 'statDelimiter', codeSize: 0xc8e00, offset: 0x9d279, text: 'XXX' },
  { patch: 'statDelimiter', codeSize: 0xc9000, offset: 0x9c5ad, text: 'XXX' },
];

function findLimitPatches(program: PortableExecutable): LimitPatch[] {
  return LIMIT_MARKS.filter(
    ({ codeSize, offset, text }) =>
      program.sectionSize('CODE') === codeSize && program.sectionHolds('CODE', offset, text),
  ).map(({ patch }) => patch);
}

/** The symbols that `$A` to `$z` draw, which makers replace inside the program. */
export function readExFont(bytes: Uint8Array): DecodedImage | undefined {
  const bitmap = new PortableExecutable(bytes).resource(BITMAP, 'EXFONT');
  return bitmap && decodeBitmapResource(bitmap);
}
