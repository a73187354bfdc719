import type { Command } from 'commander';
import { formatCount, formatPrice } from '../domain/money.ts';
import { LIMITS } from '../domain/limits.ts';
import type { ProductSummary } from '../domain/product.ts';
import { searchPrice } from '../domain/price-ladder.ts';
import type { ItemList } from '../main/features/items/item-list.ts';
import type { Catalogue } from '../main/platform/catalogue/catalogue.ts';
import { someText, wholeNumber } from './options.ts';
import { note, print, printJson, printTable } from './output.ts';

interface SearchOptions {
  queries?: string;
  limit: number;
  json?: boolean;
}

type Found = ReturnType<Catalogue['list']>;

export function addSearchCommand(program: Command): void {
  program
    .command('search')
    .description('bring the catalogue up to date, then search it as the app does')
    .argument('[words...]', 'what to look for')
    .option('--queries <file>', 'a text file with one query on each line', someText)
    .option('--limit <n>', 'the most products to show for a query', wholeNumber(1, 10_000), 12)
    .option('--json', 'print one JSON object for each query, with amounts in paise')
    .action(async (words: string[], options: SearchOptions, command: Command) => {
      const file = options.queries;
      if ((file === undefined) === (words.length === 0))
        command.error('error: give either words to search for or --queries');

      const { readQueries } = await import('./read-queries.ts');
      const queries = file === undefined ? [words.join(' ')] : readQueries(file);
      const { withCatalogue } = await import('./catalogue.ts');
      const { contractsIfSignedIn } = await import('./item-list.ts');
      const { itemId } = await import('../marketplace/item-record.ts');
      let items: ItemList | undefined;
      let answered = 0;
      await withCatalogue(command, async (catalogue) => {
        const fetchItems = await contractsIfSignedIn(command, catalogue);
        for (; answered < queries.length; answered++) {
          const text = queries[answered]!;
          let found = catalogue.list({ text, pageSize: options.limit });
          if (found.textCut) note(`Only the first ${LIMITS.query} characters of a query are used.`);
          if (found.exactTotal === 0) {
            items ??= await fetchItems();
            const key = items.get(itemId({ kind: 'code', text }))?.productKey;
            const product = key && catalogue.find([key]).get(key);
            if (product)
              found = catalogue.list({ text: product.productId, pageSize: options.limit });
          }
          if (options.json) printJson(asJson(text, found));
          else printFound(text, found);
        }
      });
    });
}

function contractPrice(product: ProductSummary): number | undefined {
  const { unitPrice, source } = searchPrice(product);
  return source ? unitPrice : undefined;
}

function asJson(query: string, { total, exactTotal, items }: Found): object {
  return {
    query,
    total,
    exactTotal,
    items: items.map((product, rank) => ({
      productId: product.productId,
      productName: product.name,
      price: product.price,
      yourPrice: contractPrice(product),
      mrp: product.mrp,
      brand: product.brand,
      inStock: product.stock,
      categories: product.categories,
      productKey: product.key,
      nearMatch: rank >= exactTotal,
    })),
  };
}

function printFound(query: string, { total, exactTotal, items }: Found): void {
  if (total === 0) return print(`No products match "${query}".`);
  print(`"${query}": ${formatCount(items.length)} of ${formatCount(total)} products`);
  const rows = items.map((product, rank) => {
    const { productId, name, price, stock } = product;
    const agreed = contractPrice(product);
    return [
      productId,
      agreed === undefined ? formatPrice(price) : `Your price ${formatPrice(agreed)}`,
      formatCount(stock),
      rank < exactTotal ? name : `${name} (near match)`,
    ];
  });
  printTable([['Code', 'Price', 'Stock', 'Product'], ...rows], [1, 2]);
}
