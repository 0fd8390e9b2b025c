import { contextBridge, ipcRenderer } from 'electron';
import type { DiskReply } from '../playback/protocol/guest-disk';
import { GUEST_CHANNELS, type GuestBridge, type GuestCommand } from '../playback/protocol/guest-page';

/** The game can call these too, so each end checks what it is sent. */
const bridge: GuestBridge = {
  disk: (request) => ipcRenderer.sendSync(GUEST_CHANNELS.disk, request) as DiskReply,
  send: (message) => ipcRenderer.sendToHost(GUEST_CHANNELS.talk, message),
  listen: (listener) => void ipcRenderer.on(GUEST_CHANNELS.talk, (_event, command: GuestCommand) => listener(command)),
};

contextBridge.exposeInMainWorld('komaBridge', bridge);
