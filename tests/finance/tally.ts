import { DEFAULT_NAMES } from '../../src/domain/books/names.ts';
import { mastersOf } from '../../src/main/features/books/tally-masters.ts';
import { orderVoucher } from '../../src/main/features/books/tally-orders.ts';
import { importFile } from '../../src/main/features/documents/books/tally-xml.ts';

export function orderVouchers(orders, company = '') {
  const messages = orders.map((order) => orderVoucher(order, DEFAULT_NAMES));
  return importFile({ report: 'Vouchers', company, messages });
}

export function mastersFile(orders, prefix = '') {
  const masters = mastersOf(orders, [], DEFAULT_NAMES).filter(({ name }) =>
    name.startsWith(prefix),
  );
  const messages = masters.map(({ element }) => element);
  return importFile({ report: 'All Masters', company: '', messages });
}
