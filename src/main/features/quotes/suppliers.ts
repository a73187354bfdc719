// The sellers that can be asked. The last list from the office is kept, so that asking works offline.
import type { AskableSeller } from '../../../domain/api/quotes.ts';
import { groupBy } from '../../../domain/group-by.ts';
import type { Supplier } from '../../../domain/quotes/asking.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { searchWords } from '../../../domain/tables.ts';
import { requireCompany } from '../company/read-company.ts';
import type { DeskContext } from '../feature.ts';

const NOTE = 'quotes.suppliers';
const FRESH_MS = 5 * 60_000;
const CATEGORIES_WEIGHED = 10;
const LISTINGS_WEIGHED = 200;

export class Suppliers {
  readonly #desk: DeskContext;
  #triedAt = -Infinity;

  constructor(desk: DeskContext) {
    this.#desk = desk;
  }

  async #fetch(companyId: string): Promise<Supplier[]> {
    const { link, sync, closing } = this.#desk;
    const { uid } = sync.session;
    this.#triedAt = link.now();
    const suppliers = await (await link.reach()).office.run('quotes.suppliers', { companyId });
    if (!closing.aborted && sync.session.uid === uid) sync.session.notes.write(NOTE, suppliers);
    return suppliers;
  }

  async all(): Promise<Supplier[]> {
    const { link, sync, events, host } = this.#desk;
    const companyId = requireCompany(this.#desk, 'order').id;
    const kept = sync.session.notes.read(NOTE) as Supplier[] | null;
    if (kept) {
      if (link.now() - this.#triedAt > FRESH_MS)
        this.#fetch(companyId).then(
          () => events.emit({ type: 'changed', topics: ['quotes'] }),
          (error: unknown) => host.log.warn('The list of sellers could not be refreshed', error),
        );
      return kept;
    }
    try {
      return await this.#fetch(companyId);
    } catch (error) {
      if (!isRefusal(error) || error.code !== 'offline') throw error;
      throw new Refusal('offline', 'Go online once to fetch the list of sellers.', 'sellers');
    }
  }

  async named(ids: readonly string[]): Promise<Supplier[]> {
    const all = await this.all();
    return [...new Set(ids)].map((id) => {
      const supplier = all.find((each) => each.id === id);
      if (supplier) return supplier;
      throw new Refusal(
        'conflict',
        'One of these sellers cannot be asked for quotes at present.',
        'sellers',
      );
    });
  }

  async ranked(text: string, productKeys: readonly string[]): Promise<AskableSeller[]> {
    const words = searchWords(text);
    const found = (await this.all()).filter(({ name, city, gstin }) =>
      words.every((word) => `${name} ${city} ${gstin}`.toLowerCase().includes(word)),
    );
    const { catalogue } = this.#desk;
    const products = [...catalogue.find([...productKeys]).values()];
    const offers = catalogue.offersOf(products);
    const sellersOfProducts = products.map(
      (product) =>
        new Set([product, ...(offers.get(product.key) ?? [])].map(({ seller }) => seller.id)),
    );
    const categories = [...groupBy(products, (product) => product.categories.join('/')).values()]
      .sort((a, b) => b.length - a.length)
      .slice(0, CATEGORIES_WEIGHED)
      .map((same) => {
        const category = same[0]!.categories;
        const { items } = catalogue.list({
          category,
          everyOffer: true,
          pageSize: LISTINGS_WEIGHED,
        });
        return { name: category.at(-1)!, sellers: new Set(items.map(({ seller }) => seller.id)) };
      });

    return found
      .map(({ gstin, ...supplier }) => ({
        supplier,
        sells: sellersOfProducts.filter((sellers) => sellers.has(gstin)).length,
        dealsIn: categories.filter(({ sellers }) => sellers.has(gstin)).map(({ name }) => name),
      }))
      .sort(
        (a, b) =>
          b.sells - a.sells ||
          b.dealsIn.length - a.dealsIn.length ||
          a.supplier.name.localeCompare(b.supplier.name),
      )
      .map(({ supplier, sells, dealsIn }) => {
        const goods = products.length === 1 ? 'this product' : `${sells} of these products`;
        const near = dealsIn.length > 0 ? `Sells in ${dealsIn.join(', ')}` : null;
        return { ...supplier, why: sells > 0 ? `Sells ${goods}` : near };
      });
  }
}
