import { contextBridge, ipcRenderer, webUtils } from "electron";
import type { Bridge } from "../shared/ipc";

const bridge: Bridge<File> = {
  call: (name, input) => ipcRenderer.invoke("call", name, input),
  listen(name, listener) {
    const relay = (_event: unknown, sent: string, payload: unknown): void => {
      if (sent === name) listener(payload);
    };
    ipcRenderer.on("event", relay);
    return () => void ipcRenderer.off("event", relay);
  },
  openDropped: (file) => ipcRenderer.send("dropped", webUtils.getPathForFile(file)),
};

// Every event shares one channel, so many listeners on it are no sign of a leak.
ipcRenderer.setMaxListeners(0);
contextBridge.exposeInMainWorld("feelbench", bridge);
