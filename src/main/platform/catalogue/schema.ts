import { sql, type Generated, type RawBuilder } from 'kysely';
import { packOf } from '../../../marketplace/read-product.ts';
import { goodsKey } from '../../../domain/offers.ts';
import type { Product } from '../../../domain/product.ts';
import type { Migration, Store } from '../storage/sqlite.ts';

/** Only `listed` products are shown. The other rows stay, so that an id never changes its owner. */
export type ProductState = 'listed' | 'unapproved' | 'unpriced' | 'gone';

export interface ProductRow {
  id: Generated<number>;
  key: string;
  path: string;
  state: ProductState;
  /** Rises with each change, so that an index can ask what happened since it was built. */
  revision: number;
  /** The ticket of the read that this row came from. */
  ticket: number;
  /** Shared by the colours of one product. */
  family: string | null;
  /** A `Listing` as JSON, for a listed product. */
  listing: string | null;
}

export interface CacheSchema {
  products: ProductRow;
  /** One for each listed product, under its id: a `ProductSummary` as JSON. */
  summaries: { id: number; summary: string; goods: string | null };
  /** When a product was last found changed by a read of its own, which an older snapshot must not undo. */
  freshReads: { key: string; at: number };
  /** Feed entries near the cursor that need no second download. */
  feedSeen: { key: string; at: number };
  indexChunks: { build: number; part: number; offset: number; bytes: Uint8Array };
  facts: { name: string; value: string };
}

const FIRST = [
  sql`create table products (
    id integer primary key, key text not null unique, path text not null, state text not null,
    revision integer not null, ticket integer not null, family text, listing text
  ) strict`,
  sql`create index productsByRevision on products (revision)`,
  sql`create index productsByFamily on products (family) where family is not null`,
  sql`create index unpricedProducts on products (state) where state = 'unpriced'`,
  sql`create table scanTasks (
    id integer primary key autoincrement, path text not null, first text, last text,
    size integer not null, takes integer not null default 0
  ) strict`,
  sql`create table feedSeen (key text primary key, at real not null) strict, without rowid`,
  sql`create table indexChunks (
    build integer not null, part integer not null, offset integer not null, bytes blob not null,
    primary key (build, part, offset)
  ) strict`,
  sql`create table facts (name text primary key, value text not null) strict`,
];

/** This version kept summaries in a form that the next one replaces. */
const SECOND: RawBuilder<unknown>[] = [];

const THIRD = [
  sql`drop table scanTasks`,
  sql`delete from facts where name = 'scan'`,
  sql`create table freshReads (key text primary key, at real not null) strict, without rowid`,
  sql`drop trigger if exists keepSummary`,
  sql`drop table if exists summaries`,
  sql`create table summaries (id integer primary key, summary text not null) strict`,
  // A damaged listing is copied as it is, for the read that meets it to report.
  sql`insert into summaries select id, iif(json_valid(listing), json_remove(listing -> 'product',
    '$.description', '$.ingredients', '$.usage', '$.specifications', '$.imageLinks'
  ), listing) from products where listing is not null`,
];

function running(statements: RawBuilder<unknown>[]): Migration<CacheSchema> {
  return (store: Store<CacheSchema>): void => {
    for (const statement of statements)
      store.run({ compile: () => statement.compile(store.query) });
  };
}

const FOURTH = [
  sql`update products set listing = json_set(listing,
    '$.product.pack', json(packOf(listing -> 'product')), '$.product.leadDays', null
  ) where json_valid(listing)`,
  sql`update summaries set summary = json_set(summary, '$.pack', json((
    select iif(json_valid(listing), listing -> '$.product.pack', null)
    from products where products.id = summaries.id
  )), '$.leadDays', null) where json_valid(summary)`,
];

function addPacks(store: Store<CacheSchema>): void {
  store.connection.function('packOf', (json: string | null) => {
    const product = JSON.parse(json ?? 'null') as Product | null;
    return JSON.stringify(product?.specifications ? packOf(product) : null);
  });
  running(FOURTH)(store);
}

/** Gives each summary its `goodsKey`. A damaged row is left for the read that meets it to report. */
function keyGoods(store: Store<CacheSchema>): void {
  store.connection.function('goodsOf', (listing: string) =>
    goodsKey((JSON.parse(listing) as { product: Product }).product),
  );
  running([
    sql`alter table summaries add column goods text`,
    sql`update summaries set goods = goodsOf(listing) from products
      where products.id = summaries.id and iif(json_valid(listing), listing ->> '$.product.sizes', null) is not null`,
    sql`update summaries set summary = json_set(summary, '$.goods', goods)
      where goods is not null and json_valid(summary)`,
    sql`create index summariesByGoods on summaries (goods)`,
  ])(store);
}

export const migrations: Migration<CacheSchema>[] = [
  ...[FIRST, SECOND, THIRD].map(running),
  addPacks,
  keyGoods,
];
