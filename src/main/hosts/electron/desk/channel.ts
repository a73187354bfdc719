// What Electron's main process and the desk's process ask of each other.

import { createBirpc, type BirpcReturn, type ChannelOptions } from 'birpc';
import type { DeskEvent } from '../../../../domain/api/call.ts';
import type { ManagedSettings } from '../../../../domain/managed-settings.ts';
import { isRefusal, Refusal, type Failure } from '../../../../domain/refusal.ts';
import type { Desk } from '../../../desk.ts';
import type { Desktop, Installation, Logger } from '../../../platform/host.ts';
import type { HostedOptions } from '../../hosted-desk.ts';
import type { Relay } from '../network/relay.ts';

export interface DeskSetUp {
  options: Omit<HostedOptions, 'spawn'>;
  managed: ManagedSettings;
  facts: Installation['facts'];
  sqliteBinding: string | undefined;
}

export interface DeskSide extends Pick<Desk, 'call' | 'image' | 'close'> {
  open(setUp: DeskSetUp): void;
  desktopChanged(): void;
}

/** What only the main process can do. */
export interface MainSide
  extends Relay, Omit<Desktop, 'onChange'>, Pick<Installation, 'diagnostics'> {
  log(level: keyof Logger, line: string): void;
  seal(text: string): Uint8Array;
  unseal(sealed: Uint8Array): string | null;
  openExternal(url: string): Promise<void>;
  /** Resolves with the exit code when the sandbox ends. */
  runSandbox(args: string[]): Promise<number>;
  notify(notice: Extract<DeskEvent, { type: 'notice' }>): void;
}

/** Sent beside the channel, with a port on which a window makes its calls. */
export const WINDOW_PORT = 'window-port';

interface Message {
  /** birpc's field for what a function threw. */
  e?: unknown;
  refusal?: Failure;
}

/** A copy between processes would make a `Refusal` a plain error. */
function packRefusal({ e, ...message }: Message): Message {
  if (!isRefusal(e)) return { ...message, e };
  return { ...message, refusal: { code: e.code, message: e.message, field: e.field } };
}

function unpackRefusal({ refusal, ...message }: Message): Message {
  if (!refusal) return message;
  return { ...message, e: new Refusal(refusal.code, refusal.message, refusal.field) };
}

export function openChannel<Other extends object, Own extends object>(
  own: Own,
  wire: Pick<ChannelOptions, 'post' | 'on'>,
): BirpcReturn<Other, Own> {
  // No time limit: a call ends with its answer, or with the other process.
  const options = { ...wire, timeout: -1, serialize: packRefusal, deserialize: unpackRefusal };
  return createBirpc<Other, Own>(own, options);
}
