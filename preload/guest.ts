import { contextBridge, ipcRenderer } from 'electron';
import { GUEST_CHANNELS, type DiskReply, type GuestBridge } from '../playback/protocol/guest-disk';

/** The game can call these too, so each end checks what it is sent. */
const bridge: GuestBridge = {
  disk: (request) => ipcRenderer.sendSync(GUEST_CHANNELS.disk, request) as DiskReply,
  send: (message) => ipcRenderer.sendToHost(GUEST_CHANNELS.talk, message),
  listen: (listener) => void ipcRenderer.on(GUEST_CHANNELS.talk, (_event, command: unknown) => listener(command)),
};

contextBridge.exposeInMainWorld('komaBridge', bridge);
