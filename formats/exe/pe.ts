import { phrase } from '../../locale/phrase';
import { ByteReader, FormatError, hasSignature } from '../binary';

const HEADER_POINTER = 0x3c;
const PE32_MAGIC = 0x10b;
const SECTION_BYTES = 40;
const MAX_SECTIONS = 96;
const MAX_NAME_LENGTH = 64;
/** In a resource entry: the name is a string, or the target is another directory. */
const INDIRECT = 0x80000000;

interface Section {
  name: string;
  address: number;
  size: number;
  offset: number;
}

/** The sections and resources of a Windows program. */
export class PortableExecutable {
  private readonly sections: Section[] = [];
  private readonly resourceAddress: number;
  /** Where its last section ends in the file. What follows has been appended. */
  readonly storedBytes: number = 0;

  constructor(private readonly bytes: Uint8Array) {
    const header = hasSignature(bytes, 'MZ') ? this.at(HEADER_POINTER).u32() : -1;
    if (!hasSignature(bytes, 'PE\0\0', header)) throw new FormatError(phrase('exe.notAProgram'));
    const optional = header + 24;
    this.resourceAddress = this.at(optional + (this.at(optional).u16() === PE32_MAGIC ? 112 : 128)).u32();
    const table = optional + this.at(header + 20).u16();
    for (let i = 0; i < Math.min(MAX_SECTIONS, this.at(header + 6).u16()); i++) {
      const input = this.at(table + i * SECTION_BYTES);
      const name = String.fromCharCode(...input.take(8)).replaceAll('\0', '');
      const [loadedSize, address, storedSize, offset] = [input.u32(), input.u32(), input.u32(), input.u32()];
      this.sections.push({ name, address, size: Math.max(loadedSize, storedSize), offset });
      this.storedBytes = Math.max(this.storedBytes, offset + storedSize);
    }
  }

  /** Zero if there is no such section. */
  sectionSize(name: string): number {
    return this.sections.find((section) => section.name === name)?.size ?? 0;
  }

  /** Whether a section holds this text, so many bytes from its start. */
  sectionHolds(name: string, offset: number, text: string): boolean {
    const section = this.sections.find((each) => each.name === name);
    return section !== undefined && hasSignature(this.bytes, text, section.offset + offset);
  }

  /** The numbers and upper-case names of the resources of a type. */
  resourceNames(type: number | string): (number | string)[] {
    return [...this.entriesOf(type).keys()];
  }

  /** A resource in its first language. */
  resource(type: number | string, name: number | string): Uint8Array | undefined {
    let target = this.entriesOf(type).get(name);
    if (target !== undefined && target >= INDIRECT) [target] = this.directory(target - INDIRECT).values();
    if (target === undefined) return undefined;
    const entry = this.inResources(target);
    return this.atAddress(entry.u32()).take(entry.u32());
  }

  private entriesOf(type: number | string): Map<number | string, number> {
    const target = this.resourceAddress === 0 ? undefined : this.directory(0).get(type);
    return target === undefined || target < INDIRECT ? new Map() : this.directory(target - INDIRECT);
  }

  private directory(offset: number): Map<number | string, number> {
    const input = this.inResources(offset + 12);
    const entries = new Map<number | string, number>();
    for (let count = input.u16() + input.u16(); count > 0; count--) {
      const name = input.u32();
      entries.set(name < INDIRECT ? name : this.nameAt(name - INDIRECT), input.u32());
    }
    return entries;
  }

  private nameAt(offset: number): string {
    const input = this.inResources(offset);
    const units = Array.from({ length: Math.min(MAX_NAME_LENGTH, input.u16()) }, () => input.u16());
    return String.fromCharCode(...units).toUpperCase();
  }

  private inResources(offset: number): ByteReader {
    return this.atAddress(this.resourceAddress + offset);
  }

  private atAddress(wanted: number): ByteReader {
    const section = this.sections.find(({ address, size }) => wanted >= address && wanted < address + size);
    if (!section) throw new FormatError(phrase('exe.resources'));
    return this.at(section.offset + wanted - section.address);
  }

  private at(offset: number): ByteReader {
    return new ByteReader(this.bytes, offset);
  }
}
