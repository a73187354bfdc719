import { setTimeout as sleep } from 'node:timers/promises';
import { createBirpc } from 'birpc';
import type { MessagePortMain } from 'electron';
import type { PortDesk, PortWindow } from '../../../../domain/api/bridge.ts';
import type { Result } from '../../../../domain/api/call.ts';
import type { Desk } from '../../../desk.ts';
import { callSchema, parseCall } from '../../call-message.ts';

const NO_CALL: Result = { ok: false, error: { code: 'invalid', message: 'That is not a call.' } };
const LAST_WORDS_WAIT = 500;

const connected = new Set<Promise<void>>();

/** Carries one page's calls and events. The page can reach nothing else of this process. */
export function serveWindow(port: MessagePortMain, desk: Desk): void {
  async function call(text: unknown): Promise<string> {
    const message = parseCall(callSchema, text);
    return JSON.stringify(message ? await desk.call(message.name, message.input) : NO_CALL);
  }
  const page = createBirpc<PortWindow, PortDesk>(
    { call },
    {
      post: (message) => port.postMessage(message),
      on: (receive) => void port.on('message', ({ data }) => receive(data)),
      resolver: (name) => (name === 'call' ? call : undefined),
    },
  );
  const unsubscribe = desk.subscribe((event) => void page.announce.asEvent(event));
  const gone = new Promise<void>((resolve) => port.once('close', resolve)).then(() => {
    unsubscribe();
    connected.delete(gone);
  });
  connected.add(gone);
  port.start();
}

/** A page saves its drafts as it goes, and that call must not be overtaken by the desk's closing. */
export async function windowsGone(): Promise<void> {
  await Promise.race([Promise.all(connected), sleep(LAST_WORDS_WAIT)]);
}
