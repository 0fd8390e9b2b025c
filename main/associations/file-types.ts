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
export const FILE_TYPES: readonly FileType[] = [
  {
    extension: 'ldb',
    mimeType: 'application/x-rpg-maker-ldb',
    description: 'RPG Maker 2000/2003 game',
    glob: 'RPG_RT.ldb',
  },
  { extension: 'r3proj', mimeType: 'application/x-rpg-maker-2003-project', description: 'RPG Maker 2003 project' },
  { extension: 'rpgproject', mimeType: 'application/x-rpg-maker-mv-project', description: 'RPG Maker MV project' },
  { extension: 'rmmzproject', mimeType: 'application/x-rpg-maker-mz-project', description: 'RPG Maker MZ project' },
  // With its "$schema" line it would be taken for a JSON Schema.
  { extension: 'koma', mimeType: 'application/x-koma-project', description: 'Koma project', magic: '"koma":' },
];
