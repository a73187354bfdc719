// Opens the desk's WebSockets in a hidden page, so that they go through Chromium's network stack.
// Each has a port, which brings the text to send, or null to close.
import { ipcRenderer } from 'electron';

ipcRenderer.on('socket', ({ ports }, url: string) => {
  const port = ports[0]!;
  const socket = new WebSocket(url);
  socket.onopen = () => port.postMessage({ type: 'open' });
  socket.onmessage = ({ data }: MessageEvent<string>) =>
    port.postMessage({ type: 'message', data });
  socket.onclose = () => {
    port.postMessage({ type: 'close' });
    port.close();
  };
  port.onmessage = ({ data }: MessageEvent<string | null>) =>
    data === null ? socket.close() : socket.send(data);
});
