// The names of what a command gives only by its key.
import { BANNER_LIST } from '../../marketplace/banner-record.ts';
import { CREDIT_LINES } from '../../marketplace/credit-record.ts';
import { SUBMISSIONS } from '../../marketplace/history.ts';
import { isRecord } from '../../marketplace/loose-values.ts';
import { companyPath, PRODUCTS, sellerPath } from '../../marketplace/paths.ts';
import { readSubmission } from '../../marketplace/submission-record.ts';
import type { Work } from '../core/work.ts';
import { NAMED_IN_LIST } from './command-words.ts';

async function nameOf(work: Work, product: unknown, sellerId: unknown): Promise<unknown> {
  if (typeof product === 'string') return work.read(`${PRODUCTS}/${product}/productName`);
  if (!isRecord(product) || typeof product.key !== 'string') return null;
  const { key, levels, fields } = product;
  if (isRecord(fields) && fields.productName) return fields.productName;
  if (Array.isArray(levels)) return nameOf(work, `${levels.join('/')}/${key}`, sellerId);
  const submission = await work.read(sellerPath(String(sellerId), SUBMISSIONS, key));
  return readSubmission(key, submission)?.record.productName;
}

/** As the grantor's own copy names it. */
function granteeName({ updates }: Work): string[] {
  const copy = new RegExp(`^(?:Seller|Operations)/[^/]+/${CREDIT_LINES}/`);
  return Object.entries(updates).flatMap(([path, line]) =>
    copy.test(path) && isRecord(line) ? String(line.buyer) : [],
  );
}

export async function namesIn(
  work: Work,
  command: string,
  input: Record<string, unknown>,
): Promise<string[]> {
  if (/^credit\.|\.(?:grant|end)Credit$/.test(command)) return granteeName(work);
  if (command.endsWith('tieProvider'))
    return [String(await work.read(companyPath(String(input.companyId), 'Profile', 'name')))];
  const products: unknown[] = Array.isArray(input.products)
    ? input.products
    : [input.product ?? input];
  const names = /\.(?:move|remove)Banner$/.test(command)
    ? [await work.read(`${BANNER_LIST}/${String(input.id)}/title`)]
    : await Promise.all(
        products
          .slice(0, NAMED_IN_LIST)
          .map(async (each) => await nameOf(work, each, input.sellerId)),
      );
  return names.filter((name) => typeof name === 'string');
}
