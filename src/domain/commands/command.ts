// What a desk can ask of the office. A command carries an intent and what the user saw, never writes.
import { z } from 'zod';
import type { Failure } from '../refusal.ts';

/** Raise it with any change to a command that a desk of the last version could not follow. */
export const PROTOCOL = 2;

/** Who may send a command. It is checked before the input; roles are checked by the handler. */
export type Sender = 'anyone' | 'user' | 'seller-or-operator' | 'operator';

export interface OfficeCommand<Input extends z.ZodType = z.ZodType, Output = unknown> {
  by: Sender;
  input: Input;
  /** Carries the type only. */
  output?: Output;
}

/** Declares a command: `command('user', schema).returns<Output>()`. Its output is stored, so keep it small. */
export function command<Input extends z.ZodType>(
  by: Sender,
  input: Input,
): { returns<Output = void>(): OfficeCommand<Input, Output> } {
  return { returns: () => ({ by, input }) };
}

/** Takes a command's id before the command does, so that it can never happen. */
export const WITHDRAW = 'withdraw';

export const requestSchema = z.object({
  protocol: z.int(),
  /** Made by the sender. The same id always gets the same outcome. */
  id: z.string().regex(/^[\w-]{8,80}$/),
  name: z.string().max(80),
  input: z.unknown().optional(),
});
export type OfficeRequest = z.output<typeof requestSchema>;

export type Outcome<Output = unknown> =
  | { status: 'done'; value: Output }
  | { status: 'refused'; error: Failure }
  /** What the user saw no longer holds, and they have to decide. `products` are paths to read again. */
  | { status: 'changed'; reason: string; products: string[]; needsApproval: boolean }
  | { status: 'withdrawn' };

/**
 * Why the office gave no outcome, by the callable protocol's status. Nothing is stored then, and the
 * same request is sent again later.
 */
export const DELAYS = {
  'signed-out': { status: 'UNAUTHENTICATED', http: 401 },
  unavailable: { status: 'FAILED_PRECONDITION', http: 400 },
  invalid: { status: 'INVALID_ARGUMENT', http: 400 },
  offline: { status: 'UNAVAILABLE', http: 503 },
} as const;
