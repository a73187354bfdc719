import { isDatabaseKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { keyOfPath } from '../../../marketplace/catalogue-feed.ts';
import { looseText } from '../../../marketplace/loose-values.ts';
import { CATALOGUE_FEED, PRODUCTS } from '../../../marketplace/paths.ts';
import { namesProductFields } from '../../../marketplace/read-product.ts';
import type { RestDatabase } from '../../../marketplace/rest.ts';
import {
  productsIn,
  walkCatalogue,
  type FoundProduct,
} from '../../../marketplace/walk-catalogue.ts';

/** By its path, or by a key that the change feed knows. */
async function findDirectly(rest: RestDatabase, name: string): Promise<FoundProduct | undefined> {
  const path = isDatabaseKey(name) ? await rest.get(`${CATALOGUE_FEED}/${name}/path`) : name;
  if (typeof path !== 'string' || !path.split('/').every(isDatabaseKey)) return undefined;
  const place = `${PRODUCTS}/${path}`;
  return namesProductFields(await rest.keys(place))
    ? productsIn(path, await rest.get(place))[0]
    : undefined;
}

/** Each name is a product's path, key or SKU. One that is not found directly costs a pass over the catalogue. */
export async function findProducts(
  rest: RestDatabase,
  names: readonly string[],
): Promise<FoundProduct[]> {
  const found: FoundProduct[] = [];
  const sought = new Map<string, { name: string; matches: FoundProduct[] }>();
  for (const name of names) {
    const product = await findDirectly(rest, name);
    if (product) found.push(product);
    else sought.set(name.trim().toLowerCase(), { name, matches: [] });
  }
  if (sought.size === 0) return found;

  for await (const product of walkCatalogue(rest)) {
    const codes = [keyOfPath(product.path), looseText(product.record.productId) ?? ''];
    for (const code of new Set(codes)) sought.get(code.toLowerCase())?.matches.push(product);
  }
  for (const { name, matches } of sought.values()) {
    if (matches.length === 0) throw new Refusal('not-found', `There is no product ${name}.`);
    if (matches.length > 1) {
      const paths = matches.slice(0, 10).map(({ path }) => path);
      throw new Refusal(
        'conflict',
        `${name} names ${matches.length} products. Give the path of one:\n${paths.join('\n')}`,
      );
    }
    found.push(...matches);
  }
  return found;
}
