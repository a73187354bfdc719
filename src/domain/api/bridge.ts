import type { DeskEvent, Result } from './call.ts';
import type { Failure } from '../refusal.ts';

// How each host carries the bridge. A preload must be one file, so no value here is used by both.

export const IPC_CHANNELS = {
  /** The page asks for a port to the desk, which comes on `port`. */
  connect: 'wholesale:connect',
  port: 'wholesale:port',
  /** The desk's process has ended, and the port with it. */
  stopped: 'wholesale:stopped',
  event: 'wholesale:event',
} as const;

/** The desk's end of that port. A call and its `Result` are JSON text. */
export interface PortDesk {
  call(text: string): Promise<string>;
}

export interface PortWindow {
  announce(event: DeskEvent): void;
}

export const DESK_STOPPED: Failure = {
  code: 'unavailable',
  message:
    "Wholesale's background process stopped before it answered. If you were making a change, check whether it was made before you try again.",
};

export interface SocketCall {
  id: number;
  name: string;
  input?: unknown;
}

export type SocketMessage = { id: number; result: Result } | { event: DeskEvent };
