import { readJson } from '../../formats/text';
import { encodeUrlPath } from '../../playback/sandbox/paths';
import { NO_CAPABILITIES, type Backend } from '../../playback/protocol/channel';
import { OpenGame, ReadResource } from '../../playback/protocol/games';
import { CloseGuest, OpenGuest } from '../../playback/protocol/guest';
import { createDispatch, handle, valueOf, type Handler } from '../../playback/protocol/handlers';
import { GetLaunch } from '../../playback/protocol/launch';
import { ListSlots, RestoreBackup, WriteSlot } from '../../playback/protocol/saves';
import { ChangeSettings, TakeSetAside } from '../../playback/protocol/shell';
import { ListStored, ReadStored, RemoveStored, WriteStored } from '../../playback/protocol/storage';
import { WEB_GAME_FOLDER, WEB_MANIFEST_FILE, type WebManifest } from '../../playback/protocol/web-build';
import { BrowserStore } from './browser-store';
import { guestSaves } from './guest-saves';
import { fetchBytes, HostedGame } from './hosted-game';
import { transferHandlers } from './save-transfer';
import { BrowserSettings } from './settings';
import { BrowserSlots } from './slots';

function gameHandlers({ id, revision, singleGame, game }: WebManifest, store: BrowserStore): Handler[] {
  const { title } = singleGame;
  const open = handle(OpenGame, () => ({
    game: { id, title, path: '', runs: game.runs },
    project: game.runs === 'engine' ? game.description : undefined,
  }));
  if (game.runs === 'guest') {
    return [
      open,
      handle(OpenGuest, () => ({ url: `${WEB_GAME_FOLDER}/${encodeUrlPath(game.page)}` })),
      handle(CloseGuest, () => undefined),
      ...transferHandlers(guestSaves(game, id), title),
    ];
  }
  const hosted = new HostedGame(game, revision);
  const slots = new BrowserSlots(store);
  return [
    open,
    handle(ReadResource, ({ resource }) => hosted.read(resource)),
    handle(ListSlots, () => slots.slots()),
    handle(WriteSlot, ({ slot, bytes }) => slots.writeSlot(slot, bytes)),
    handle(RestoreBackup, ({ slot }) => slots.restoreBackup(slot)),
    ...transferHandlers(slots, title),
  ];
}

function shelfHandlers(store: BrowserStore): Handler[] {
  return [
    handle(ListStored, async ({ shelf }) => (await store.list(shelf)).map(({ name }) => name)),
    handle(ReadStored, ({ shelf, name }) => store.read(shelf, name)),
    handle(WriteStored, ({ shelf, name, bytes }) => store.write({ folder: shelf, name, bytes }).then(() => name)),
    handle(RemoveStored, ({ shelf, name }) => store.write({ folder: shelf, name })),
  ];
}

/** The host of a static web build, which lives in the page: files come from beside it, and saves stay in the browser. */
export async function createWebBackend(): Promise<Backend> {
  const bytes = await fetchBytes(WEB_MANIFEST_FILE, WEB_MANIFEST_FILE, 'no-cache');
  const manifest = readJson(bytes, WEB_MANIFEST_FILE).value as WebManifest;
  const store = new BrowserStore(manifest.id);
  const settings = new BrowserSettings(store);
  const dispatch = createDispatch([
    handle(GetLaunch, async () => ({ options: {}, settings: await settings.read(), singleGame: manifest.singleGame })),
    handle(ChangeSettings, (change) => settings.change(change)),
    handle(TakeSetAside, () => []),
    ...gameHandlers(manifest, store),
    ...shelfHandlers(store),
  ]);
  return {
    ...NO_CAPABILITIES,
    call: async (call, input) => valueOf(await dispatch(call.name, input)),
    // Nothing happens behind the page's back, so there is never news.
    on: () => () => undefined,
  };
}
