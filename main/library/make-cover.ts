import { decodeImage, encodePng, toRgba } from '../../formats/images';
import { readAsset } from '../../engines/mvmz/assets';
import { openProject, type OpenOptions } from '../project';
import { openingPicture } from '../kinds/rm2k/opening-picture';

/** MV and MZ title screens are shrunk by whole steps until they are no wider than this. */
const MAX_WIDTH = 480;

export function makeCover(path: string, options: OpenOptions): Uint8Array | undefined {
  const project = openProject(path, options);
  const bytes =
    project.runs === 'engine'
      ? project.readTitleImage()?.bytes
      : project.layout.titleImage && readAsset(project.files, project.layout.contentDir, project.layout.titleImage);
  if (bytes) return shrunkPng(bytes);
  return project.runs === 'engine' ? openingPicture(project) : undefined;
}

function shrunkPng(bytes: Uint8Array): Uint8Array {
  const image = decodeImage(bytes);
  const source = toRgba(image, false);
  const step = Math.ceil(image.width / MAX_WIDTH);
  const [width, height] = [Math.floor(image.width / step), Math.max(1, Math.floor(image.height / step))];
  const rgba = new Uint8Array(width * height * 4);
  for (let at = 0; at < rgba.length; at++) {
    const corner = (Math.floor((at >> 2) / width) * image.width + ((at >> 2) % width)) * step * 4 + (at & 3);
    let sum = 0;
    for (let y = 0; y < step; y++) for (let x = 0; x < step; x++) sum += source[corner + (y * image.width + x) * 4];
    rgba[at] = sum / step ** 2;
  }
  return encodePng({ width, height, rgba });
}
