import { InvalidArgumentError, type Command } from 'commander';
import type { Offer } from '../../domain/commands/operator-catalogue.ts';
import { formatDate } from '../../domain/dates.ts';
import {
  formatCount,
  formatRupees,
  MAX_UNIT_PRICE,
  parseRupees,
  type Paise,
} from '../../domain/money.ts';
import { MAX_STOCK } from '../../domain/product-record.ts';
import { looseFlag, looseInteger, looseText } from '../../marketplace/loose-values.ts';
import type { OfficeClient } from '../../marketplace/office-client.ts';
import type { RestDatabase } from '../../marketplace/rest.ts';
import type { PendingProduct } from '../../main/features/operator/index.ts';
import { wholeNumber } from '../options.ts';
import { note, print, printTable } from '../output.ts';
import { dutyCommand, runDuty, rupees, type Duties } from './run.ts';

const REVIEWS_LISTED = 1000;

function described({ path, record, submitted }: PendingProduct) {
  return {
    path,
    productId: looseText(record.productId),
    productName: looseText(record.productName),
    price: parseRupees(record.kPrice),
    mrp: parseRupees(record.mrp),
    stock: looseInteger(record.inStock),
    approved: looseFlag(record.productAuth),
    ...(submitted && { changes: submitted.changes }),
  };
}

function printProducts(products: ReturnType<typeof described>[]): void {
  if (products.length === 0) return note('There are no such products.');
  const rows = products.map(({ path, productId, productName, price, stock, approved, changes }) => [
    productId ?? '',
    productName?.slice(0, 50) ?? '',
    price === null ? 'none' : formatRupees(price),
    formatCount(stock ?? 0),
    approved ? (changes ? `not its new ${Object.keys(changes).join(', ')}` : 'yes') : 'no',
    path,
  ]);
  printTable([['SKU', 'Name', 'Price', 'Stock', 'Approved', 'Path'], ...rows], [2, 3]);
}

function withProducts(
  command: Command,
  work: (duties: Duties, rest: RestDatabase, office: OfficeClient) => Promise<PendingProduct[]>,
): Promise<void> {
  return runDuty(
    command,
    async (duties, { rest, office }) => (await work(duties, rest, office)).map(described),
    printProducts,
  );
}

async function findOne(duties: Duties, rest: RestDatabase, name: string): Promise<PendingProduct> {
  return (await duties.findProducts(rest, [name]))[0]!;
}

function price(text: string): Paise {
  if (rupees(text) <= MAX_UNIT_PRICE) return rupees(text);
  throw new InvalidArgumentError(`A price can be at most ${formatRupees(MAX_UNIT_PRICE)}.`);
}

export function addProductCommands(operator: Command): void {
  const products = operator
    .command('products')
    .description('approve products and set price and stock, by SKU, key or path');

  dutyCommand(products, 'pending', 'list the products and changes that are not approved').action(
    (_: unknown, command: Command) =>
      withProducts(command, (duties, rest) => duties.unapprovedProducts(rest)),
  );

  dutyCommand(products, 'approve [products...]', 'show products to buyers')
    .option('--all', 'every product that is not approved')
    .action((names: string[], { all = false }: { all?: boolean }, command: Command) => {
      if (all === names.length > 0) command.error('Name the products, or give --all.');
      return withProducts(command, async (duties, rest, office) => {
        const found = await (all
          ? duties.unapprovedProducts(rest)
          : duties.withSubmissions(rest, await duties.findProducts(rest, names)));
        return duties.setApproval(office, found, true);
      });
    });

  dutyCommand(products, 'withdraw <products...>', 'hide products from buyers').action(
    (names: string[], _: unknown, command: Command) =>
      withProducts(command, async (duties, rest, office) =>
        duties.setApproval(office, await duties.findProducts(rest, names), false),
      ),
  );

  dutyCommand(products, 'set <product>', "change a product's price or stock")
    .option('--price <rupees>', 'the selling price, GST included', price)
    .option('--mrp <rupees>', 'the list price', price)
    .option('--stock <n>', 'how many are in stock', wholeNumber(0, MAX_STOCK))
    .action((name: string, offer: Offer, command: Command) => {
      if ((offer.price ?? offer.mrp ?? offer.stock) === undefined)
        command.error('Give --price, --mrp or --stock.');
      return withProducts(command, async (duties, rest, office) => [
        await duties.setOffer(office, await findOne(duties, rest, name), offer),
      ]);
    });

  dutyCommand(products, 'reviews <product>', "list a product's reviews, newest first").action(
    (name: string, _: unknown, command: Command) =>
      runDuty(
        command,
        async (duties, { rest }) =>
          duties.fetchReviews(
            rest,
            (await findOne(duties, rest, name)).path.split('/').at(-1)!,
            REVIEWS_LISTED,
          ),
        (reviews) =>
          printTable([
            ['ID', 'Date', 'Stars', 'Company', 'Review'],
            ...reviews.map(({ id, at, stars, author, text }) => [
              id,
              formatDate(at),
              String(stars),
              author,
              text ?? '',
            ]),
          ]),
      ),
  );

  dutyCommand(
    products,
    'remove-review <product> <id>',
    'take a review down, and out of the rating',
  ).action((name: string, id: string, _: unknown, command: Command) =>
    runDuty(
      command,
      async (duties, { rest, office }) => {
        const { path } = await findOne(duties, rest, name);
        await office.run('operator.removeReview', { path, id });
        return { removed: id };
      },
      () => print(`Review ${id} is removed.`),
    ),
  );
}
