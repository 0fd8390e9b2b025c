import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as lcf from '../../../../formats/lcf';
import { openRm2kProject } from '../../../../main/kinds/rm2k/open';
import { SHARED_GAMES, sharedGame, sharedGameFiles } from '../../../support/shared';

const REWRITE: Record<string, (bytes: Uint8Array, options: lcf.ReadOptions) => Uint8Array> = {
  ldb: (bytes, options) => lcf.writeDatabase(lcf.readDatabase(bytes, options), options),
  lmt: (bytes, options) => lcf.writeMapTree(lcf.readMapTree(bytes, options), options),
  lmu: (bytes, options) => lcf.writeMap(lcf.readMap(bytes, options), options),
  lsd: (bytes, options) => lcf.writeSave(lcf.readSave(bytes, options), options),
};

test.for(SHARED_GAMES)('every LCF file of %s is written back byte for byte', (name, context) => {
  const { codePage, edition } = openRm2kProject(sharedGame(context, name)).description;
  const files = sharedGameFiles(context, name, /\.(ldb|lmt|lmu|lsd)$/i);
  const changed = files.filter((file) => {
    const bytes = readFileSync(file);
    return !bytes.equals(
      REWRITE[file.slice(-3).toLowerCase()](bytes, { codePage, edition: edition.engine, exact: true }),
    );
  });

  expect(files.length).toBeGreaterThan(2);
  expect(changed).toEqual([]);
});
