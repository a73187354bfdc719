import { pushKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { BuyerSchema, BuyerStore } from '../storage/buyer-store.ts';
import type { Command, CommandContext, CommandKind, NewCommand } from './command.ts';
import { asStored, type Tree } from '../../../marketplace/tree.ts';

interface OutboxOptions {
  store: BuyerStore;
  kinds: readonly CommandKind[];
  now(): number;
  onChange(kinds: CommandKind[]): void;
  /** A command waits no longer. */
  onSettled(id: string, agreed: boolean): void;
}

/** One user's unsent commands, in order. Each change is on disk before it is in memory. */
export class Outbox {
  readonly #options: OutboxOptions;
  readonly #previews = new WeakMap<Command, { under: Tree; tree: Tree }>();
  #uid: string | null = null;
  #commands: readonly Command[] = [];
  #view: { confirmed: Tree; commands: readonly Command[]; tree: Tree } | null = null;

  constructor(options: OutboxOptions) {
    this.#options = options;
  }

  /** Other users' commands stay on disk, unseen and unsent, until they log in again. */
  openFor(uid: string | null): void {
    const { store } = this.#options;
    const theirs = store.query
      .selectFrom('outbox')
      .selectAll()
      .where('uid', '=', uid ?? '');
    this.#commands = store.all(theirs.orderBy('position')).map((row) => this.#fromRow(row));
    this.#uid = uid;
  }

  get commands(): readonly Command[] {
    return this.#commands;
  }

  find(id: string): Command | undefined {
    return this.#commands.find((command) => command.id === id);
  }

  ofKind<Payload>(kind: CommandKind<Payload>): Command<Payload>[] {
    return this.#commands.filter((command) => command.kind === kind) as Command<Payload>[];
  }

  /** Confirmed data with the waiting commands applied on top. */
  view(confirmed: Tree): Tree {
    if (this.#view?.confirmed !== confirmed || this.#view.commands !== this.#commands) {
      const tree = this.#commands.reduce((data, command) => {
        const waiting = command.state === 'waiting' && !hasArrived(command, confirmed);
        return waiting ? this.#preview(data, command) : data;
      }, confirmed);
      this.#view = { confirmed, commands: this.#commands, tree };
    }
    return this.#view.tree;
  }

  add<Payload>(kind: CommandKind<Payload>, payload: Payload, id?: string): void {
    const last = this.#commands.at(-1);
    const subject = kind.subject?.(payload);
    const outdated =
      subject !== undefined &&
      last?.kind === kind &&
      last.requestId === null &&
      last.kind.subject?.(last.payload) === subject;
    this.#commit(outdated ? [last] : [], [this.#create({ kind, payload }, this.#end(), id)]);
    if (outdated) this.#options.onSettled(last.id, false);
  }

  change(
    id: string,
    changes: Partial<Pick<Command, 'state' | 'reason' | 'payload' | 'requestId'>>,
  ): void {
    const command = this.find(id);
    if (command) this.#commit([command], [{ ...command, ...changes }]);
  }

  /** Takes a command out of the queue until the user decides, so that it blocks no other. */
  setAside(id: string, state: 'needs-decision' | 'refused', reason: string): void {
    const command = this.find(id);
    if (!command) return;
    const parts = command.kind.split?.(command.payload);
    const aside = {
      ...command,
      state,
      reason,
      requestId: null,
      payload: parts ? parts.rest : command.payload,
    };
    this.#commit([command], parts ? [aside, this.#create(parts.ahead, command.position)] : [aside]);
    this.#options.onSettled(id, false);
  }

  /** Drops a command that the marketplace has. */
  confirm(id: string): void {
    const command = this.find(id);
    if (!command) return;
    this.#commit([command], []);
    this.#options.onSettled(id, true);
  }

  /** Drops a command that has not happened, and queues what is to be done in its place. */
  discard(id: string, context: CommandContext): void {
    const command = this.find(id);
    if (!command) return;
    const replacement = command.kind.undo?.(command.payload, {
      ...context,
      data: this.view(context.data),
    });
    this.#commit([command], replacement ? [this.#create(replacement, this.#end())] : []);
    this.#options.onSettled(id, false);
  }

  /** Kept while the data under it is the same, so that a new command does not repeat the others. */
  #preview(under: Tree, command: Command): Tree {
    if (this.#previews.get(command)?.under !== under)
      this.#previews.set(command, { under, tree: withPreview(under, command) });
    return this.#previews.get(command)!.tree;
  }

  #end(): number {
    return (this.#commands.at(-1)?.position ?? 0) + 1;
  }

  #create({ kind, payload }: NewCommand, position: number, id: string = pushKey()): Command {
    if (this.#uid === null) throw new Refusal('signed-out', 'User is not logged in.');
    const start = { state: 'waiting', reason: null, requestId: null } as const;
    return {
      id,
      uid: this.#uid,
      position,
      kind,
      payload,
      createdAt: this.#options.now(),
      ...start,
    };
  }

  #commit(removed: Command[], added: Command[]): void {
    const { store } = this.#options;
    store.transaction(() => {
      for (const { id } of removed)
        store.run(store.query.deleteFrom('outbox').where('id', '=', id));
      for (const command of added)
        store.run(store.query.insertInto('outbox').values(toRow(command)));
    });
    this.#commands = [
      ...this.#commands.filter((command) => !removed.includes(command)),
      ...added,
    ].sort((a, b) => a.position - b.position);
    this.#options.onChange([...removed, ...added].map((command) => command.kind));
  }

  #fromRow(row: BuyerSchema['outbox']): Command {
    const { id, uid, position, state, reason } = row;
    const kind = this.#options.kinds.find(({ name }) => name === row.kind);
    if (!kind) {
      throw new Refusal(
        'storage',
        'A newer version of Wholesale left unsent changes here. Update Wholesale to send them.',
      );
    }
    const payload: unknown = JSON.parse(row.payload);
    return {
      id,
      uid,
      position,
      state,
      reason,
      kind,
      payload,
      requestId: row.request_id,
      createdAt: row.created_at,
    };
  }
}

export function hasArrived({ kind, payload, uid }: Command, confirmed: Tree): boolean {
  return 'intent' in kind && kind.proof !== undefined && confirmed.has(kind.proof(payload, uid));
}

function withPreview(data: Tree, { kind, payload, uid, createdAt }: Command): Tree {
  const context = { uid, data, now: createdAt };
  const updates = Object.entries(
    'intent' in kind ? kind.preview(payload, context) : kind.updates(payload, context),
  );
  return data.with(
    Object.fromEntries(updates.map(([path, value]) => [path, asStored(value, createdAt)])),
  );
}

function toRow({ kind, payload, requestId, createdAt, ...rest }: Command): BuyerSchema['outbox'] {
  return {
    ...rest,
    kind: kind.name,
    payload: JSON.stringify(payload),
    request_id: requestId,
    created_at: createdAt,
  };
}
