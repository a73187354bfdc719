import { afterAll, expect, it } from 'vitest';
import { PAYMENT_STANDINGS, STAGES } from '../../src/domain/dispatch.ts';
import { byLabel, byText, inOrderOf } from '../../src/main/features/sort-terms.ts';
import { Store } from '../../src/main/platform/storage/sqlite.ts';

const store = new Store(':memory:', { migrations: [], durable: false });
afterAll(() => store.close());

it.each([
  ['text', byText('value'), [null, 'acme', 'SAMPLE/18', 'sample/124', 'Zenith']],
  ['a workflow', inOrderOf('value', Object.keys(STAGES)), ['accept', 'ship', 'delivered', 'new']],
  ['labels', byLabel('value', PAYMENT_STANDINGS), ['cod', 'unpaid', 'none', 'credit', 'paid']],
])('sorts %s as people read it', (_, term, sorted) => {
  const query = store.prepare(`SELECT value FROM json_each(?) ORDER BY ${term}`);
  expect(query.pluck().all(JSON.stringify(sorted.toReversed()))).toEqual(sorted);
});
