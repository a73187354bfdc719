// The network, as seen from the desk's process: whatever leaves this computer goes to Chromium.

import type { BirpcReturn } from 'birpc';
import { chooseNetwork, network } from '../../../platform/network/network.ts';
import type { Relay } from '../network/relay.ts';
import { relayedFetch, relayedNetwork } from '../network/relayed.ts';
import type { DeskSide, MainSide } from './channel.ts';

/** Takes over `fetch` and the database's socket. */
export function useChromiumNetwork(main: BirpcReturn<MainSide, DeskSide>): void {
  const { request, readBody, openSocket, readSocket, offerSignIn } = main;
  const relay: Relay = {
    request,
    readBody,
    openSocket,
    readSocket,
    offerSignIn,
    writeSocket: (id, text) => void main.writeSocket.asEvent(id, text),
    hangUp: (id) => void main.hangUp.asEvent(id),
  };
  globalThis.fetch = relayedFetch(relay, fetch);
  chooseNetwork(relayedNetwork(relay, network()));
}
