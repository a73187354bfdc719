import { randomInt } from 'node:crypto';
import type { Page } from '@playwright/test';
import { bankCalls } from '../../../src/domain/api/bank.ts';
import { consoleCalls } from '../../../src/domain/api/console.ts';
import { listingCalls } from '../../../src/domain/api/listings.ts';
import { sellerOrderCalls } from '../../../src/domain/api/seller-orders.ts';
import { statementCalls } from '../../../src/domain/api/seller-statement.ts';
import { uploadCalls } from '../../../src/domain/api/upload.ts';
import { gstinCheckCharacter } from '../../../src/domain/identifiers.ts';

/** A GSTIN has one verified account, and the sandbox outlives a test. */
export function newFirm() {
  const digits = String(randomInt(1_000, 10_000));
  const pan = `ZZZFS${digits}J`;
  const first14 = `27${pan}1Z`;
  return { name: `Sample Traders ${digits}`, pan, gstin: first14 + gstinCheckCharacter(first14) };
}

export const csvFile = (name: string, rows: string[]) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.join('\n')),
});

const BACK_OFFICE_CALLS = [
  ...[bankCalls, consoleCalls, listingCalls, sellerOrderCalls, statementCalls, uploadCalls].flatMap(
    (calls) => Object.keys(calls),
  ),
  'answers.list',
  'answers.ticket',
  'sellerMembers.answer',
  'sellerReview.get',
];

/**
 * Tells which of the sellers' and operators' calls are made by the scripts that the page loads from now
 * on. Files' names would not do: a buyer, a seller and an operator each have an `order-page`.
 */
export function watchBackOfficeCode(page: Page) {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script')
      scripts.push(response.text().catch((error) => `Unread: ${error}`));
  });
  return async () => {
    const code = await Promise.all(scripts);
    // Every window has the table of all calls, in which a name is a key and not an argument.
    const isIn = (name: string) =>
      code.some((text) => new RegExp(`\\([\`'"]${name}[\`'"]`).test(text));
    return [
      ...code.filter((text) => text.startsWith('Unread: ')),
      ...BACK_OFFICE_CALLS.filter(isIn),
    ];
  };
}
