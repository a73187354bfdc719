import type { Topic } from '../../../domain/api/call.ts';
import type { OutboxEntry, Typed } from '../../../domain/api/outbox.ts';
import type { Intent } from '../../../domain/commands/index.ts';
import type { Evidence } from '../../../domain/evidence.ts';
import type { Updates } from '../../../marketplace/rest.ts';
import type { Tree } from '../../../marketplace/tree.ts';
import type { Marketplace } from '../firebase/connection.ts';

export interface CommandContext {
  uid: string;
  /** The data that the command applies to: confirmed data, and whatever waits ahead of it. */
  data: Tree;
  now: number;
}

export interface UploadContext {
  uid: string;
  /** Where this marketplace's data is kept. */
  folder: string;
  marketplace: Marketplace;
}

/**
 * A kind of change that can wait in the outbox. Its name and payload are stored, so both are a
 * format: a later version must still read them.
 */
interface Kind<Payload> {
  name: string;
  topics: readonly Topic[];
  describe(payload: Payload): string;
  /** The ids of the record that it changes and of the parts that it adds, for their screens to mark. */
  about?(payload: Payload): string[];
  /** A newer command replaces the last one in the queue if both have the same subject. */
  subject?(payload: Payload): string;
  /** What the user typed, to give back if it is refused. */
  typed?(payload: Payload): Typed | null;
  /** When it is held back or refused: the part that goes ahead regardless, and what remains. */
  split?(payload: Payload): { ahead: NewCommand; rest: Payload } | null;
  /** What to do in its place when the user discards it. */
  undo?(payload: Payload, context: CommandContext): NewCommand | null;
}

/** A change to the user's own cart, wishlist or profile, which the desk writes itself. */
export interface OwnKind<Payload = unknown> extends Kind<Payload> {
  /** Computed afresh for each try and for the screen. It may arrive twice, so its values are absolute. */
  updates(payload: Payload, context: CommandContext): Updates;
  /** The likely cause when the rules refuse it. */
  whyRefused?(payload: Payload, context: CommandContext): string | null;
}

/** Anything else, which the office decides. */
export interface OfficeKind<Payload = unknown> extends Kind<Payload> {
  intent(payload: Payload): Intent;
  /** What screens show while it waits. */
  preview(payload: Payload, context: CommandContext): Updates;
  /** A path that exists once it has happened. Listeners may bring that before the office answers. */
  proof?(payload: Payload, uid: string): string;
  /** The evidence that it names, which stays on this computer until it is uploaded. */
  files?(payload: Payload): readonly Evidence[];
  /** Uploads the next file that it names, and gives the payload after that. Null when none is left. */
  upload?(payload: Payload, context: UploadContext): Promise<Payload | null>;
}

export type CommandKind<Payload = unknown> = OwnKind<Payload> | OfficeKind<Payload>;

export interface NewCommand<Payload = unknown> {
  kind: CommandKind<Payload>;
  payload: Payload;
}

export interface Command<Payload = unknown> extends NewCommand<Payload> {
  id: string;
  uid: string;
  position: number;
  state: OutboxEntry['state'];
  reason: string | null;
  /** The id of a request to the office whose outcome is not known yet. */
  requestId: string | null;
  createdAt: number;
}
