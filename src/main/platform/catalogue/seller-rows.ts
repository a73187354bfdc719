import type { SellerPage } from '../../../domain/api/catalogue.ts';
import type { Seller } from '../../../domain/product.ts';
import { parseStored, type Cache } from './cache.ts';

/** `instr` passes over other sellers' rows without parsing them. The newest row names the seller. */
const OF_SELLER = `select max(id), summary -> '$.seller' as seller,
    total(summary ->> '$.rating.count') as reviews,
    total((summary ->> '$.rating.count') * (summary ->> '$.rating.average')) as stars
  from summaries where instr(summary, ?) > 0 and json_valid(summary)`;

export function sellerPage(cache: Cache, id: string): SellerPage | null {
  const { seller, reviews, stars } = cache
    .prepare(OF_SELLER)
    .get(`"seller":{"id":${JSON.stringify(id)},`) as {
    seller: string | null;
    reviews: number;
    stars: number;
  };
  if (seller === null) return null;
  const average = Math.round((stars * 10) / reviews) / 10;
  return {
    seller: parseStored<Seller>(seller),
    rating: reviews === 0 ? null : { average, count: reviews },
  };
}
