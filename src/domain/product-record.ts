/** The highest GST slab, in percent. */
export const MAX_GST_RATE = 40;
export const MAX_STOCK = 1_000_000_000;
export const MAX_LEAD_DAYS = 365;

/**
 * A product as this project writes it to `Admin/ProductDetails/{L1}/{L2}/{L3}[/{L4}]/{productKey}`.
 * Records from older clients are untidier, so readers take `unknown`.
 */
export interface ProductRecord {
  productKey: string;
  productId: string;
  productName: string;
  L1: string;
  L2: string;
  L3: string;
  /** `NA` at depth three. */
  L4: string;
  /** Rupees, GST included. */
  kPrice: number;
  mrp: number;
  /** `10: 95; 100: 90`: each least quantity and its price in rupees, GST included. */
  priceBreaks?: string;
  inStock: number;
  productAuth: boolean;
  /** ISO 8601. */
  createdDate: string;
  brand?: string;
  /** Comma-separated. */
  size?: string;
  color?: string;
  unit?: string;
  minOrderQty?: number;
  /** How much one unit holds, in `packUnit`. */
  packSize?: number;
  packUnit?: string;
  /** Days from an order to its dispatch. */
  leadDays?: number;
  /** The price that no imported file has given, and that therefore follows the other one. */
  copiedPrice?: 'kPrice' | 'mrp';
  /** The seller's own shop does not show it, so it does not wait for approval. */
  unpublished?: boolean;
  /** Its seller has taken it off sale. */
  offSale?: boolean;
  /** Its seller is suspended or ended. */
  sellerSuspended?: boolean;
  /** Why a product of a seller who works in the app is not approved. */
  review?: 'waiting' | 'rejected' | 'withdrawn';
  hsnCode?: string;
  gstRate?: number;
  /** The seller's GSTIN. */
  gstNo?: string;
  sellerName?: string;
  /** A GST state code or a state's name. */
  sellerState?: string;
  Uid?: string;
  nonReturnable?: boolean;
  description?: string;
  ingredients?: string;
  usage?: string;
  images?: string[];
  type?: string;
  material?: string;
  pattern?: string;
  soleMaterial?: string;
  netWeight?: string;
  netQuantity?: number;
  height?: string;
  countryOfOrigin?: string;
  mfgDetails?: string;
  packerDetails?: string;
  defectivePrice?: number;
  /** Further specifications, by label. */
  specifications?: Record<string, string>;
  /** How many reviews gave each number of stars, under the keys `star1` to `star5`. */
  ratings?: Record<string, number>;
}

export function recordPath(record: ProductRecord): string {
  const levels = [record.L1, record.L2, record.L3, ...(record.L4 === 'NA' ? [] : [record.L4])];
  return [...levels, record.productKey].join('/');
}
