import { DETAILS, PURCHASE_LIST_LIMITS } from '../../../domain/quick-order.ts';
import { Headings } from '../../platform/sheets/headings.ts';
import type { Table, TableShape } from '../../platform/sheets/table.ts';
import {
  DESCRIPTION_NAMES,
  PRODUCT_NAMES,
  SKU_NAMES,
  UNIT_NAMES,
} from '../../platform/sheets/usual-names.ts';

const COLUMN_NAMES = {
  sku: `${SKU_NAMES}, MPN, manufacturer part number, manufacturer part no, mfr part no,
    mfg part no, supplier part number, supplier part no, vendor part no, vendor SKU, supplier SKU,
    id, ref, reference, model, model no`,
  name: `${PRODUCT_NAMES}, material, goods, ${DESCRIPTION_NAMES}, विवरण, सामान`,
  description: `${DESCRIPTION_NAMES}, specification, specifications`,
  brand: 'brand, make',
  size: 'size, item size, product size',
  quantity: `order quantity, order qty, qty to order, quantity to order, quantity, qty, quantities,
    qnty, qnt, prdQuantity, required quantity, required qty, quantity required, qty required, req qty,
    reqd qty, qty req, qty reqd, requested quantity, requested qty, qty requested, qty needed,
    quantity needed, qty ordered, quantity ordered, indent qty, PO qty, approved qty,
    approved quantity, total qty, total quantity, required, reqd, needed, count, nos, pcs, pieces,
    units, no of units, number of units, मात्रा`,
  unit: UNIT_NAMES,
  remarks: 'remarks, remark, notes, note, comments, comment, status, approved, approval',
  indent: `indent no, indent number, indent, indent ref, indent id, PR no, PR number, PR, PR ref,
    purchase requisition, purchase requisition no, purchase req, purchase request,
    purchase request no, requisition no, requisition number, requisition, req no, request no, MR no,
    MRN no`,
  site: `site, site name, delivery site, plant, plant name, deliver to, delivery to, ship to,
    ship to site, delivery location, deliver at, delivery at, place of delivery, factory, branch,
    location, destination`,
  costCentre: `cost centre, cost center, cost centre name, cost center name, cost ctr, CC,
    department, department name, dept, deptt, dept name`,
  requiredBy: `required by, required by date, required date, date required, required on, reqd by,
    reqd date, req date, req by date, need by, need by date, needed by, date needed, need date,
    delivery date, deliver by, delivery by, deliv date, expected delivery date, expected date,
    due date, wanted by`,
  // Not ordered by, but they help to tell a header from a row.
  price: 'price, rate, unit price, MRP',
  amount: 'amount, value',
  serial: 'S no, Sr no, Sl no, serial no, row',
};

export type ListField = keyof typeof COLUMN_NAMES;
export type ListTable = Table<ListField>;
export type ListColumns = ListTable['columns'];

/** How a table is read. */
export interface Layout {
  columns: ListColumns;
  /** Other columns that could as well hold the code, or the quantity. Each row is checked against them. */
  otherCodes: number[];
  otherQuantities: number[];
  /** Why no row can be read until somebody says which column is which. */
  lack: string | null;
}

export const LIST_SHAPE: TableShape<ListField> = {
  // An indent's form has "Plant" and "Dept" as labels above its table too.
  headings: new Headings(COLUMN_NAMES, undefined, DETAILS),
  limits: PURCHASE_LIST_LIMITS,
  isEnough: ({ sku, name, quantity }) => (sku ?? name) !== undefined && quantity !== undefined,
};

/** Enough of a table to tell what its columns hold. */
export const SAMPLE_ROWS = 200;

/** 1, 2, 3 or 10, 20, 30, perhaps with some left out; or any run without a gap. */
export function isSerial(cells: readonly string[]): boolean {
  const numbers = cells.map((cell) => (/^\d{1,5}[.)]?$/.test(cell) ? parseInt(cell) : NaN));
  const step = numbers[0] === 10 && numbers.length > 1 ? 10 : 1;
  const longest = numbers[0] === step ? step * 3 : step;
  const follows = (number: number, at: number): boolean =>
    at === 0 || (number > numbers[at - 1]! && number <= numbers[at - 1]! + longest);
  return (
    numbers.every((number, at) => number % step === 0 && follows(number, at)) &&
    (numbers[0] === step || numbers.length > 2)
  );
}
