import type { Selectable } from 'kysely';
import { productPath } from '../../../domain/product.ts';
import { keyOfPath } from '../../../marketplace/catalogue-feed.ts';
import { snapshotItem, type SnapshotItem } from '../../../marketplace/catalogue-snapshot.ts';
import type { Cache } from './cache.ts';
import { familyOf, latestRevision, summaryOf } from './product-rows.ts';
import type { ProductRow } from './schema.ts';

/** What a read of one path found, ready to be saved. */
export type Sighting = Omit<Selectable<ProductRow>, 'id' | 'revision' | 'ticket'> & {
  summary: string | null;
};
type Known = Pick<Selectable<ProductRow>, 'id' | 'path' | 'state' | 'ticket' | 'listing'>;

/** Who read it. That decides what happens when the cache has the same key at another path. */
export type Reader = { kind: 'feed' | 'snapshot' | 'refresh' };

function unlisted(path: string, state: Sighting['state']): Sighting {
  return { key: keyOfPath(path), path, state, family: null, listing: null, summary: null };
}

export function sighting(path: string, raw: unknown): Sighting {
  return raw === null ? unlisted(path, 'gone') : sightingOf(snapshotItem(path, raw));
}

export function sightingOf(item: SnapshotItem, json = JSON.stringify(item)): Sighting {
  if (!('product' in item)) return unlisted(item.path, item.state);
  const { product } = item;
  return {
    key: product.key,
    path: productPath(product),
    state: 'listed',
    family: familyOf(product),
    listing: json,
    summary: JSON.stringify(summaryOf(product)),
  };
}

function replaces(found: Sighting, known: Known, ticket: number, reader: Reader): boolean {
  // A cart may still ask for a product where it was before it moved.
  const isOldPlace = known.path !== found.path && known.state === 'listed';
  if (reader.kind === 'refresh' && isOldPlace && found.state !== 'listed') return false;
  return ticket >= known.ticket;
}

/**
 * Saves what the read with this ticket found, unless a later read has been saved already.
 * Returns whether anything changed.
 */
export function saveProducts(
  cache: Cache,
  sightings: Iterable<Sighting>,
  ticket: number,
  reader: Reader,
): boolean {
  const find = cache.prepare('select id, path, state, ticket, listing from products where key = ?');
  const confirm = cache.prepare('update products set ticket = ? where id = ?');
  const write = cache.prepare(
    `replace into products (id, key, path, state, revision, ticket, family, listing)
     values (?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const summarise = cache.prepare(
    `replace into summaries (id, summary, goods) values (@id, @summary, @summary ->> 'goods')`,
  );
  const forget = cache.prepare('delete from summaries where id = ?');
  return cache.transaction(() => {
    const before = latestRevision(cache);
    let revision = before;
    for (const found of sightings) {
      const known = find.get(found.key) as Known | undefined;
      if (known && !replaces(found, known, ticket, reader)) continue;
      const same =
        known?.listing === found.listing &&
        known.state === found.state &&
        known.path === found.path;
      if (same) {
        confirm.run(ticket, known.id);
        continue;
      }
      const { key, path, state, family, listing, summary } = found;
      const row = [known?.id ?? null, key, path, state, ++revision, ticket, family, listing];
      const id = write.run(row).lastInsertRowid;
      if (summary === null) forget.run(id);
      else summarise.run({ id, summary });
    }
    return revision > before;
  });
}

/** The products that no read has met since `ticket`, as gone. */
export function unseenSince(cache: Cache, ticket: number): Sighting[] {
  const query = cache.query
    .selectFrom('products')
    .select('path')
    .where('ticket', '<', ticket)
    .where('state', '!=', 'gone');
  return cache.all(query).map(({ path }) => sighting(path, null));
}
