import { phrase } from '../../../../locale/phrase';
import type { Content } from '../../state/content';
import { createPicture, type Picture } from '../../state/picture';
import { createPersistent, createState, type State } from '../../state/state';
import { FormatError } from '../../../../formats/binary';
import { type Tree, upgradeStage } from './upgrade-scenes';

/**
 * Brings a stored state up to today's `State`. A field that a later release adds takes its value from a new state.
 * That cannot reach into lists (events, actors, scenes): whoever adds or renames a field there gives its record an
 * upgrader, and the test of the kept fixtures fails until they do.
 */
export function upgradeState(content: Content, fileName: string, stored: Tree): State {
  const options = {
    scheduler: content.scheduler,
    sound: true,
    testPlay: false,
    walkThroughWalls: false,
    fullscreen: false,
  };
  complete(stored, createState(content, createPersistent(options, 0)) as unknown as Tree, (path) => {
    throw new FormatError(phrase('state.partDamaged', { file: fileName, part: path }));
  });
  upgradeStage(stored.stage as Tree);
  const state = stored as unknown as State;
  upgradeThreads(state);
  state.pictures = state.pictures.map(upgradePicture);
  return state;
}

function upgradeThreads({ foreground, battleThread, commonThreads, map }: State): void {
  const threads = [foreground, battleThread, ...commonThreads, ...map.events.map((event) => event?.thread)];
  for (const frame of threads.flatMap((thread) => thread?.frames ?? []))
    if (frame instanceof Object) frame.loops ??= null;
}

function upgradePicture(stored: Picture): Picture {
  const zoom = { currentMagnifyY: stored.currentMagnify, finishMagnifyY: stored.finishMagnify };
  return Object.assign(createPicture(stored.id), zoom, stored);
}

function complete(stored: Tree, template: Tree, refuse: (path: string) => never): void {
  for (const [key, fresh] of Object.entries(template)) {
    const value = stored[key];
    if (value === undefined) stored[key] = fresh;
    // A field that may be null says nothing of its shape.
    else if (fresh === null || fresh === undefined || (value === null && typeof fresh !== 'object')) continue;
    else if (value?.constructor !== fresh.constructor) refuse(key);
    else if (fresh.constructor === Object) complete(value as Tree, fresh as Tree, (path) => refuse(`${key}.${path}`));
  }
}
