import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { BRIDGE_NAME, CALL_CHANNEL, SIGNAL_CHANNEL, type Bridge } from '../playback/protocol/bridge';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(CALL_CHANNEL, name, input),
  listen: (listener) => void ipcRenderer.on(SIGNAL_CHANNEL, (_event, name, payload) => listener(name, payload)),
  // Electron 32 replaced File.path with webUtils.
  pathOf: (file) => webUtils?.getPathForFile(file as File) ?? (file as { path: string }).path,
};

contextBridge.exposeInMainWorld(BRIDGE_NAME, bridge);
