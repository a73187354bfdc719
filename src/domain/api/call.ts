import { z } from 'zod';
import type { Failure } from '../refusal.ts';

/** What a "changed" event can name. A read is repeated when one of its topics changes. */
export type Topic =
  | 'status'
  | 'catalogue'
  | 'catalogue-progress'
  /** Comes with `catalogue` when the company's contract prices change or go. */
  | 'your-prices'
  | 'settings'
  | 'session'
  | 'profile'
  | 'company'
  | 'contracts'
  | 'credit'
  | 'documents'
  | 'books'
  | 'capacities'
  | 'selling'
  | 'console'
  | 'cart'
  | 'wishlist'
  | 'views'
  | 'upload'
  | 'lists'
  | 'items'
  | 'orders'
  | 'history'
  | 'points'
  | 'statement'
  | 'payouts'
  | 'runs'
  | 'support'
  | 'mail'
  | 'approvals'
  | 'gstr2b'
  | 'indents'
  | 'quotes'
  | 'audit'
  | 'outbox'
  | 'installation'
  | 'preferences';

export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  topics: readonly Topic[];
  /** Carries the type only. */
  output?: Output;
}

export const noInput = z.undefined();

/** Declares a call: `call(schema, ...topics).returns<Output>()`. */
export function call<Input extends z.ZodType>(
  input: Input,
  ...topics: Topic[]
): { returns<Output = void>(): Call<Input, Output> } {
  return { returns: () => ({ input, topics }) };
}

export type CallOutput<C> = C extends Call<z.ZodType, infer Output> ? Output : never;

export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
  ) => CallOutput<Calls[Name]> | Promise<CallOutput<Calls[Name]>>;
};

/** A change that a call has put in the outbox. */
export interface Queued {
  id: string;
  description: string;
}

export type Result<T = unknown> =
  { ok: true; value: T; queued?: Queued[] } | { ok: false; error: Failure };

export type DeskEvent =
  | { type: 'changed'; topics: Topic[] }
  /** News for the user, which the desktop host also shows as a system notification. */
  | { type: 'notice'; title: string; body: string; route?: string }
  /** A change waits no longer: the marketplace `agreed`, or it was set aside, replaced or discarded. */
  | { type: 'settled'; id: string; agreed: boolean }
  /** Another marketplace is open now, so nothing that the window holds is valid. */
  | { type: 'replaced' }
  /** The desk's process has ended. Calls wait until it has `restarted`, when anything may have changed. */
  | { type: 'stopped' }
  | { type: 'restarted' }
  /** From a native menu, a notification or a link. */
  | { type: 'navigate'; route: string };

/** All that a window has of the desk, in either host. */
export interface Bridge {
  call(name: string, input: unknown): Promise<Result>;
  subscribe(listener: (event: DeskEvent) => void): () => void;
  /** Where this window loads the picture at an `/images/…` path. */
  pictureAddress(path: string): string;
}
