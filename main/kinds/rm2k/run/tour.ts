import { decodeMap, loadContent } from '../../../../engines/rm2k/playback/content';
import { drawNow, perform } from '../../../../engines/rm2k/playback/plays';
import { MapNodeType } from '../../../../formats/lcf';
import { translate } from '../../../../locale/phrase';
import { TICKS_PER_SECOND } from '../../../../playback/pacing';
import type { Tour } from '../../../check/tour';
import type { Rm2kProject } from '../project';

export function tourOf(project: Rm2kProject): Tour {
  let warnHere: ((text: string) => void) | undefined;
  const loaded = loadContent(project, ({ text }) => warnHere?.(translate(text, 'en')));
  const maps = loaded.content.tree.maps.filter(({ type }) => type === MapNodeType.values.map);
  return {
    stops: maps.map(({ id, name }) => {
      return { map: id, name, file: project.dataPath({ kind: 'map', id }), ...middleOf(project, id) };
    }),
    perform(play, warn) {
      warnHere = warn;
      perform(loaded, play, { saves: new Map() }, (game, tick) => {
        for (const cue of game.out.splice(0)) if (cue.kind === 'warning') warn(cue.text);
        // An image is loaded, and missed, only when it is drawn.
        if (tick % TICKS_PER_SECOND === 0) drawNow(game, loaded);
      });
    },
  };
}

function middleOf(project: Rm2kProject, id: number): { x: number; y: number } {
  try {
    const { width, height } = decodeMap(project.readData({ kind: 'map', id }), project.description);
    return { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  } catch {
    // The play says what is wrong with the map.
    return { x: 0, y: 0 };
  }
}
