import { Headings } from '../../platform/sheets/headings.ts';
import { MEGABYTE } from '../../platform/sheets/sheet.ts';
import type { TableShape } from '../../platform/sheets/table.ts';
import {
  DESCRIPTION_NAMES,
  PRODUCT_NAMES,
  SKU_NAMES,
  UNIT_NAMES,
} from '../../platform/sheets/usual-names.ts';
import { withoutTerms } from './price-terms.ts';

const COLUMN_NAMES = {
  productId: `${SKU_NAMES}, variant SKU, seller SKU id, ASIN, id`,
  productName: `${PRODUCT_NAMES}, ${DESCRIPTION_NAMES}`,
  L1: 'L1, level 1, category 1, L1 category, category L1, main category, parent category, department, category, categories, product category, item category, category name, category path, item group, group, stock group, product category tree, category tree',
  L2: 'L2, level 2, category 2, L2 category, category L2, category, sub category, sub category 1, sub group',
  L3: 'L3, level 3, category 3, L3 category, category L3, sub category, sub sub category, sub category 2',
  L4: 'L4, level 4, category 4, L4 category, category L4, sub category 3',
  pricePer: 'pricePer, per, rate per, price per, price unit, rate unit',
  kPrice:
    'kPrice, selling price, sale price, sales price, sell price, discount price, discounted price, offer price, special price, our price, wholesale price, selling rate, SP, price, unit price, price per unit, rate, unit rate, net price, your selling price, standard selling rate, variant price, sale rate, sales rate, offer rate, special rate, net rate, wholesale rate, dealer price, dealer rate, trade price, trade rate, distributor price, B2B price, final price, basic price, basic rate, base price, taxable price, taxable value, new price, new rate, revised price, revised rate',
  mrp: 'MRP, maximum retail price, MRP price, actual price, list price, original price, regular price, retail price, compare at price, variant compare at price, price',
  priceBreaks:
    'priceBreaks, price break, quantity breaks, qty breaks, quantity prices, quantity pricing, tier prices, tier pricing, tiered pricing, price tiers, slab prices, slab rates, price slabs, rate slabs, volume pricing, bulk pricing',
  currency: 'currency, currency code',
  gstIncluded:
    'gstIncluded, GST inclusive, tax included, tax inclusive, includes GST, includes tax, inclusive of GST, inclusive of tax, price includes GST, price includes tax, tax type, GST type, price type, rate type, price basis',
  inStock:
    'inStock, stock, stock qty, stock quantity, quantity in stock, qty in stock, available stock, available qty, available quantity, closing stock, current stock, stock on hand, on hand, inventory, inventory quantity, inventory qty, variant inventory qty, stock count, closing qty, balance qty, new stock, opening stock, quantity, qty',
  available: 'available, availability, stock status',
  packSize: 'packSize, pack qty, pack of, pieces per pack',
  packUnit: 'packUnit',
  leadDays:
    'leadDays, lead time, lead time days, lead time in days, dispatch days, days to dispatch',
  netQuantity: 'netQuantity, net qty',
  minOrderQty:
    'minOrderQty, MOQ, min qty, min order, minimum order, minimum quantity, minimum order quantity, min order quantity',
  gstNo: 'gstNo, GSTIN, seller GSTIN, vendor GSTIN, supplier GSTIN, GST number, GSTIN no',
  gstRate:
    'gstRate, GST %, GST rate %, GST percent, GST percentage, tax rate, tax %, tax rate %, GST, tax, IGST %, IGST rate',
  cgstRate: 'cgstRate, CGST %, CGST rate %',
  sgstRate: 'sgstRate, SGST %, SGST rate %',
  gstAmount: 'gstAmount, GST amt, GST value, tax amount, tax amt',
  hsnCode: 'hsnCode, HSN, HSN/SAC, HSN/SAC code, HSN no, HSN number',
  size: 'size, sizes, available sizes',
  brand: 'brand, brand name, make',
  color: 'color, colour',
  unit: `${UNIT_NAMES}, default unit of measure, stock UOM, base unit`,
  sellerName: 'sellerName, seller, vendor, vendor name, supplier, supplier name',
  sellerState: 'sellerState, vendor state, supplier state',
  Uid: 'Uid, VendorUID',
  description: `${DESCRIPTION_NAMES}, long description, body HTML, short description`,
  ingredients: 'ingredients',
  usage: 'usage, how to use',
  specifications: 'specifications, specification, specs, product specifications',
  images:
    'images, image, image URL, image URLs, image link, image links, picture, photo, image src, product image URL, main image URL',
  type: 'type, product type',
  material: 'material',
  pattern: 'pattern',
  soleMaterial: 'soleMaterial',
  netWeight: 'netWeight, weight',
  height: 'height',
  countryOfOrigin: 'countryOfOrigin, origin, made in',
  mfgDetails: 'mfgDetails, manufacturer, manufacturer details',
  packerDetails: 'packerDetails, packer',
  defectivePrice: 'defectivePrice',
  nonReturnable: 'nonReturnable, final sale',
  productAuth: 'productAuth, approved',
  published: 'published, is published, active, is active, enabled, listing status, status',
  disabled: 'disabled, is disabled, discontinued, inactive, archived, draft, hidden',
  remarks: 'remarks, remark, notes, note, terms, comments',
  createdDate: 'createdDate',
};

export type CatalogueField = keyof typeof COLUMN_NAMES;

/** What one row holds for each field. A blank is absent. */
export type Cells = Partial<Record<CatalogueField, string>>;

export const CATALOGUE_SHAPE: TableShape<CatalogueField> = {
  headings: new Headings(COLUMN_NAMES, withoutTerms),
  isEnough: (columns) =>
    (columns.productId ?? columns.productName) !== undefined &&
    (columns.kPrice ?? columns.mrp ?? columns.priceBreaks ?? columns.inStock) !== undefined,
  // The largest file that these let in is imported within a heap of 1 GB.
  limits: { bytes: 50 * MEGABYTE, unpackedBytes: 250 * MEGABYTE, rows: 200_000, cells: 15_000_000 },
};
