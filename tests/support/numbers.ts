import { financialYearOf } from '../../src/domain/dates.ts';

/** This financial year's number in a company's series. */
export function poNumber(serial: number, prefix = 'PO') {
  const year = financialYearOf(Date.now()) % 100;
  return `${prefix}/${year}-${year + 1}/${String(serial).padStart(4, '0')}`;
}
