import { PRODUCTS_PER_COMMAND, type Offer } from '../../../domain/commands/operator-catalogue.ts';
import { groupBy } from '../../../domain/group-by.ts';
import { CATEGORY, type Submission } from '../../../domain/listing.ts';
import { countOf } from '../../../domain/money.ts';
import { Refusal } from '../../../domain/refusal.ts';
import type { OfficeClient } from '../../../marketplace/office-client.ts';
import { keyOfPath, offerFields } from '../../../marketplace/catalogue-feed.ts';
import { looseFlag } from '../../../marketplace/loose-values.ts';
import type { RestDatabase } from '../../../marketplace/rest.ts';
import { waitingSellers, waitingSubmissions } from '../../../marketplace/submission-record.ts';
import { walkCatalogue, type FoundProduct } from '../../../marketplace/walk-catalogue.ts';

/** A product, with what its seller has submitted of it. */
export interface PendingProduct extends FoundProduct {
  submitted?: Submission & { sellerId: string };
}

async function submittedProducts(rest: RestDatabase): Promise<PendingProduct[]> {
  const found: PendingProduct[] = [];
  for (const { id: sellerId } of await waitingSellers(rest)) {
    let page: Submission[] = [];
    do {
      page = await waitingSubmissions(rest, sellerId, PRODUCTS_PER_COMMAND, page.at(-1));
      for (const each of page) {
        const path = [...each.levels, each.key].join('/');
        found.push({ path, record: each.record, submitted: { ...each, sellerId } });
      }
    } while (page.length === PRODUCTS_PER_COMMAND);
  }
  return found;
}

export async function withSubmissions(
  rest: RestDatabase,
  products: readonly FoundProduct[],
): Promise<PendingProduct[]> {
  const waiting = new Map(
    (await submittedProducts(rest)).map((each) => [each.path, each.submitted]),
  );
  return products.map((product) => ({ ...product, submitted: waiting.get(product.path) }));
}

/** Those that are not approved, but for rejected ones, and those of which a change waits. */
export async function unapprovedProducts(rest: RestDatabase): Promise<PendingProduct[]> {
  const waiting = await submittedProducts(rest);
  for await (const product of walkCatalogue(rest)) {
    const { productAuth, unpublished, review } = product.record;
    const isSellers = review === 'waiting' || review === 'rejected';
    if (!looseFlag(productAuth) && !looseFlag(unpublished) && !isSellers) waiting.push(product);
  }
  return waiting;
}

async function approveSubmitted(
  office: OfficeClient,
  products: readonly PendingProduct[],
): Promise<void> {
  const submissions = products.flatMap(({ submitted }) => submitted ?? []);
  const missed: string[] = [];
  for (const [sellerId, own] of groupBy(submissions, (each) => each.sellerId)) {
    for (let start = 0; start < own.length; start += PRODUCTS_PER_COMMAND) {
      const batch = own.slice(start, start + PRODUCTS_PER_COMMAND);
      const { left = [] } = await office.run('operator.decideProducts', {
        sellerId,
        approved: true,
        products: batch.map(({ key, at }) => ({ key, at })),
      });
      missed.push(...left);
    }
  }
  if (missed.length > 0)
    throw new Refusal(
      'conflict',
      `${countOf(missed.length, 'product')} changed meanwhile, such as ${missed[0]}. The others are approved.`,
    );
}

/** Shows products to buyers, with the changes that wait, or withdraws them. */
export async function setApproval(
  office: OfficeClient,
  all: readonly PendingProduct[],
  approved: boolean,
): Promise<FoundProduct[]> {
  const products = approved ? all.filter(({ submitted }) => !submitted) : all;
  for (let start = 0; start < products.length; start += PRODUCTS_PER_COMMAND) {
    const batch = products.slice(start, start + PRODUCTS_PER_COMMAND).map(({ path }) => path);
    await office.run('operator.setApproval', { products: batch, approved });
  }
  if (approved) await approveSubmitted(office, all);
  return all.map(({ path, record, submitted }) => {
    const changes = approved ? submitted?.changes : undefined;
    const levels = changes?.[CATEGORY] as string[] | undefined;
    return {
      path: levels ? [...levels, keyOfPath(path)].join('/') : path,
      record: { ...record, ...changes, productAuth: approved },
    };
  });
}

export async function setOffer(
  office: OfficeClient,
  { path, record }: FoundProduct,
  offer: Offer,
): Promise<FoundProduct> {
  await office.run('operator.setOffer', { ...offer, product: path });
  return { path, record: { ...record, ...offerFields(offer) } };
}
