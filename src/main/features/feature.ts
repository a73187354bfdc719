import type { Pile } from '../../domain/api/today.ts';
import type { Catalogue } from '../platform/catalogue/catalogue.ts';
import type { Events } from '../platform/events.ts';
import type { History } from '../platform/history/history.ts';
import type { Projection } from '../platform/history/tables.ts';
import type { Host } from '../platform/host.ts';
import type { Notes } from '../platform/storage/notes.ts';
import type { CommandKind } from '../platform/sync/command.ts';
import type { Link } from '../platform/sync/link.ts';
import type { Watch } from '../platform/sync/listeners.ts';
import type { Sync } from '../platform/sync/sync.ts';

/** All that a feature has to work with. */
export interface DeskContext {
  /** Where this marketplace's data is kept. */
  folder: string;
  sandbox: boolean;
  host: Host;
  events: Events;
  notes: Notes;
  link: Link;
  sync: Sync;
  /** The company's. */
  history: History;
  sellerHistory: History;
  operationsHistory: History;
  catalogue: Catalogue;
  /** Lasting trouble, shown on every screen. */
  warnings: string[];
  /** Aborts when the desk closes, to end work that a feature does by itself. */
  closing: AbortSignal;
}

/** Asked at each change while somebody is signed in, with or without a company, so keep it cheap. */
export type PileSource = (desk: DeskContext) => Pile[];

export interface Feature<Handlers> {
  /** The database nodes that it reads. */
  watches?: readonly Watch[];
  /** The tables that it derives from the company's history. */
  projections?: readonly Projection[];
  /** The commands that it puts in the outbox. */
  commands?: readonly CommandKind[];
  /** The work of its own that waits for the user, for Today and the sidebar. */
  piles?: PileSource;
  /** Called once, when the desk opens. */
  open(desk: DeskContext): Handlers;
}
