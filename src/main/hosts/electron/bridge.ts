import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { IPC_CHANNELS } from '../../../domain/api/bridge.ts';
import { isAppAddress } from './app-protocol.ts';
import type { DeskProcess } from './desk-process.ts';

/**
 * The one door between the window and the desk: the app's page, and nothing else, is given a port
 * to the desk's process. `page` gives the window's page, if it is open.
 */
export function serveBridge(desk: DeskProcess, page: () => WebContents | undefined): void {
  function isFromApp({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return sender === page() && senderFrame?.parent === null && isAppAddress(senderFrame.url);
  }

  ipcMain.handle(IPC_CHANNELS.connect, async (event) => {
    if (!isFromApp(event)) throw new Error('Only the app can call the desk.');
    const port = await desk.connect();
    // The window may have closed while the desk was opening.
    if (event.sender === page() && isAppAddress(event.sender.getURL()))
      event.sender.postMessage(IPC_CHANNELS.port, null, [port]);
    else port.close();
  });
  desk.on('stopped', () => page()?.send(IPC_CHANNELS.stopped));
}
