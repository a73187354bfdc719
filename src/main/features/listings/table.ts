// The seller's table: the catalogue's cache, under its submissions, under what waits to be sent.
import type { ListingQuery } from '../../../domain/api/listings.ts';
import { LISTING_STATES, type ListingRow } from '../../../domain/listing.ts';
import { searchWords, sortKey, type Paged } from '../../../domain/tables.ts';
import type { OwnGoods } from '../../platform/catalogue/seller-goods.ts';
import type { Command, OfficeKind } from '../../platform/sync/command.ts';
import { requireSeller } from '../capacities/capacities.ts';
import type { DeskContext } from '../feature.ts';
import { pagingOf } from '../paging.ts';
import { setOffer, setOnSale, submitListing, type OfferChange } from './commands.ts';
import { liveRow, submittedRow, type SubmissionTables } from './submission-rows.ts';

type Desk = Pick<DeskContext, 'sync' | 'catalogue' | 'sellerHistory' | 'events' | 'closing'>;

/** A row with the texts that it is searched and sorted by. */
interface Entry {
  row: ListingRow;
  name: string;
  text: string;
}

const SORTS: Record<string, (entry: Entry) => string | number> = {
  name: ({ name }) => name,
  sku: ({ row }) => sortKey(row.sku),
  price: ({ row }) => row.price,
  mrp: ({ row }) => row.mrp,
  stock: ({ row }) => row.stock,
  state: ({ row }) => LISTING_STATES[row.state],
};

function entryOf(row: ListingRow): Entry {
  const text = [row.name, row.sku, row.hsn, ...row.levels].join(' ').toLowerCase();
  return { row, name: sortKey(row.name), text };
}

export class ListingTable {
  readonly #desk: Desk;
  readonly #live = new WeakMap<OwnGoods, Entry>();
  #submitted = { stamp: '', entries: [] as Entry[] };
  /** By command. One stays until the cache has its result, or the next edit would start from an old stock. */
  readonly #offers = new Map<string, OfferChange>();

  constructor(desk: Desk) {
    this.#desk = desk;
    let uid = desk.sync.session.uid;
    desk.events.subscribe((event) => {
      if (event.type === 'settled') void this.#settle(event.id, event.agreed);
      if (uid === desk.sync.session.uid) return;
      uid = desk.sync.session.uid;
      this.#offers.clear();
      this.#submitted = { stamp: '', entries: [] };
    });
  }

  queueOffer(change: OfferChange): void {
    this.#desk.sync.outbox.add(setOffer, change);
    this.#noteOffers();
  }

  find(key: string): ListingRow | undefined {
    return this.#entries().find(({ row }) => row.key === key)?.row;
  }

  hasSku(sku: string): boolean {
    const wanted = sku.toLowerCase();
    return this.#entries().some(({ row }) => row.sku.toLowerCase() === wanted);
  }

  page(query: ListingQuery): Paged<ListingRow> {
    const words = searchWords(query.text);
    const valueOf = Object.hasOwn(SORTS, query.sort) ? SORTS[query.sort]! : SORTS.name!;
    const sign = query.descending ? -1 : 1;
    const found = this.#entries()
      .filter(
        ({ row, text }) =>
          (!query.state ||
            (query.state === 'off-sale' ? row.offSale : row.state === query.state)) &&
          (!query.stock || row.stock > 0 === (query.stock === 'in')) &&
          words.every((word) => text.includes(word)),
      )
      .map((entry) => ({ row: entry.row, by: valueOf(entry) }))
      .sort((a, b) => ((a.by === b.by ? a.row.key < b.row.key : a.by < b.by) ? -sign : sign));
    const { page, pageCount, offset, size } = pagingOf(found.length, query.page, query.pageSize);
    const rows = found.slice(offset, offset + size).map(({ row }) => row);
    return { rows, total: found.length, page, pageCount };
  }

  #waiting<Payload>(kind: OfficeKind<Payload>): Command<Payload>[] {
    return this.#desk.sync.outbox.ofKind(kind).filter(({ state }) => state === 'waiting');
  }

  #noteOffers(): void {
    for (const { id, payload } of this.#waiting(setOffer)) this.#offers.set(id, payload);
  }

  async #settle(id: string, agreed: boolean): Promise<void> {
    const { catalogue, events, closing } = this.#desk;
    const offer = this.#offers.get(id);
    if (!offer) return;
    // If the line has just dropped, the feed brings it later.
    if (agreed) await catalogue.refresh([[...offer.levels, offer.key].join('/')]).catch(() => {});
    this.#offers.delete(id);
    if (!closing.aborted) events.changed('selling');
  }

  #submittedEntries(sellerId: string): Entry[] {
    const store = this.#desk.sellerHistory.tables<SubmissionTables>();
    const all = store.query.selectFrom('submissions');
    const totals = store.first(
      all.select(({ fn }) => [fn.countAll().as('rows'), fn.sum('version').as('versions')]),
    );
    const stamp = JSON.stringify([sellerId, totals]);
    if (stamp !== this.#submitted.stamp) {
      const rows = store.all(all.select('listing'));
      const entries = rows.map(({ listing }) => entryOf(JSON.parse(listing) as ListingRow));
      this.#submitted = { stamp, entries };
    }
    return this.#submitted.entries;
  }

  /** Lays the outbox over the rows that differ from the cache's. */
  #addUnsent(rows: Map<string, Entry>, live: ReadonlyMap<string, OwnGoods>): void {
    const change = (key: string, changes: Partial<ListingRow>): void => {
      const goods = live.get(key);
      const row = rows.get(key)?.row ?? (goods && liveRow(goods));
      if (row) rows.set(key, entryOf({ ...row, ...changes, unsent: true }));
    };
    for (const { payload } of this.#waiting(submitListing)) {
      const { key, levels, isNew, fields: record } = payload.product;
      const review = { changes: {}, state: 'waiting', reason: null, at: 0 } as const;
      const added = isNew && submittedRow({ key, levels, record, ...review });
      if (added) rows.set(key, entryOf(added));
      change(key, {});
    }
    for (const { payload } of this.#waiting(setOnSale))
      for (const { key } of payload.products) change(key, { offSale: !payload.onSale });
    this.#noteOffers();
    for (const { key, price, mrp, stock } of this.#offers.values())
      change(key, {
        ...(price && { price }),
        ...(mrp && { mrp }),
        ...(stock && { stock: stock.to }),
      });
  }

  #entries(): Entry[] {
    const seller = requireSeller(this.#desk);
    // An applicant has only named its GSTIN.
    if (seller.state === 'applied' || seller.state === 'sent-back') return [];
    const live = this.#desk.catalogue.goodsOf(seller.gstin);
    const others = new Map<string, Entry>();
    for (const entry of this.#submittedEntries(seller.id)) {
      const { key, state, reason, offSale } = entry.row;
      // Orders take stock without touching a submission.
      const goods = state.startsWith('change-') && !offSale && live.get(key);
      others.set(key, goods ? entryOf({ ...liveRow(goods), state, reason }) : entry);
    }
    this.#addUnsent(others, live);
    const entries = [...others.values()];
    for (const goods of live.values()) {
      if (others.has(goods.key)) continue;
      let entry = this.#live.get(goods);
      if (!entry) this.#live.set(goods, (entry = entryOf(liveRow(goods))));
      entries.push(entry);
    }
    return entries;
  }
}
