// Paints and composes the samples' pictures, music and sounds: `npm run samples`.
// Their maps and events are not generated; edit the JSON.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bytesOf, type Files } from './files';
import { flappyFiles } from './flappy';
import { paintIcon } from './icon';
import { basicFiles, villageFiles } from './village';

const FOLDERS: Record<string, Files> = {
  'samples/village': villageFiles(),
  'samples/flappy': flappyFiles(),
  'samples/heavy-parallel': basicFiles(),
  assets: { 'icon.png': paintIcon() },
};

for (const [folder, files] of Object.entries(FOLDERS)) {
  for (const [name, file] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytesOf(file));
  }
}
