// The database SDK has no setting for a proxy or for certificates, and sends even loopback sockets
// to the proxy that the environment names. It takes its socket class from faye-websocket as it
// loads, so this module puts ours there, and must be imported before the SDK.

import faye from 'faye-websocket';
import { network } from '../network/network.ts';

faye.Client = class {
  constructor(url: string, _: string[], { headers }: { headers?: Record<string, string> }) {
    return network().openSocket(new URL(url), headers);
  }
};
