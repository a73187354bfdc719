// What the database says of the catalogue's snapshot, and of the scan that makes it.

import { z } from 'zod';

export const SNAPSHOT_MANIFEST = 'Admin/CatalogueSnapshot';
/** How the office's scan stands, for operators. */
export const SCAN_STATE = 'Admin/CatalogueScan';
/** In Storage. */
export const SNAPSHOT_FOLDER = 'Catalogue/';
/** Rises with a change to the lines that older desks cannot read. `completeItem` adds new fields. */
export const SNAPSHOT_FORMAT = 1;

const fileName = z.string().startsWith(SNAPSHOT_FOLDER);

export const manifestSchema = z.object({
  format: z.literal(SNAPSHOT_FORMAT),
  file: fileName,
  /** Kept for the desks that are still downloading it. */
  previousFile: fileName.optional(),
  bytes: z
    .int()
    .positive()
    .max(2 ** 30),
  sha256: z.string(),
  products: z.int().min(0),
  /** When its scan began. No two snapshots share this. */
  takenAt: z.number(),
  /** The feed's newest entry at that moment. */
  feedTime: z.number(),
  /** The feed tells of every change since the snapshot of this time. An older copy is loaded anew. */
  completeSince: z.number(),
});
export type Manifest = z.infer<typeof manifestSchema>;

const time = z.number().catch(0);

export const scanStateSchema = z.preprocess(
  (stored) => stored ?? {},
  z.object({
    requestedAt: time,
    startedAt: time,
    /** Why the scan that started then failed. */
    problem: z.string().nullable().catch(null),
    /** How many products operators have changed since then, and when last. */
    changed: z.number().catch(0),
    changedAt: time,
  }),
);
export type ScanState = z.infer<typeof scanStateSchema>;

/** With more changes than this, the snapshot is a smaller download than their products. */
export function mostChangesByFeed(products: number): number {
  return Math.max(2_000, products / 20);
}
