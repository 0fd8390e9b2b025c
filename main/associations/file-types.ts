import { KINDS } from '../kinds';

export interface FileType {
  readonly extension: string;
  readonly mimeType: string;
  readonly description: string;
  /** The names that have this type, where the extension alone would claim other programs' files. */
  readonly glob?: string;
  /** Text near the start of the file, where its content alone would pass for another type. */
  readonly magic?: string;
}

/** The project files that open in Koma on a double-click. */
export const FILE_TYPES: readonly FileType[] = KINDS.flatMap(({ fileTypes = [] }) => fileTypes);
