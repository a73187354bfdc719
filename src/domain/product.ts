import type { Paise } from './money.ts';
import type { Priced } from './prices.ts';
import type { Pack } from './pack-units.ts';

export interface Seller {
  /** What groups lines into one order: the seller's GSTIN, else their user id, else `marketplace`. */
  id: string;
  name: string | null;
  gstin: string | null;
  /** GST state code. */
  state: string | null;
}

export function sellerName({ name, gstin }: Seller): string {
  return name ?? (gstin ? `Seller ${gstin}` : 'Marketplace seller');
}

export interface Rating {
  /** 1 to 5, to one decimal. */
  average: number;
  count: number;
}

/** What a card, a table row or a cart line shows, and all that is needed to order it. */
export interface ProductSummary extends Priced {
  key: string;
  /** The three or four levels that the product is stored under. */
  categories: string[];
  /** The seller's code (SKU). */
  productId: string;
  name: string;
  brand: string | null;
  color: string | null;
  sizes: string[];
  unit: string;
  /** The catalogue's selling price, GST included. `priceFor` says what a buyer pays. */
  price: Paise;
  /** The price exactly as the catalogue holds it. */
  kPrice: number | string;
  mrp: Paise;
  stock: number;
  minOrderQty: number;
  hsn: string | null;
  gstRate: number | null;
  seller: Seller;
  returnable: boolean;
  rating: Rating | null;
  createdAt: number;
  /** What one holds. Null for a single piece, and where that is not known. */
  pack: Pack | null;
  /** Days from the order to its dispatch, where the seller gives them. */
  leadDays: number | null;
  /** Its `goodsKey`, kept where the specifications that decide it are left out. */
  goods?: string;
  /** In a search result: the listings of the same goods, itself too. */
  offerCount?: number;
}

export interface Product extends ProductSummary {
  description: string | null;
  ingredients: string | null;
  usage: string | null;
  specifications: { label: string; value: string }[];
  /** The record's own download links. Without any, pictures are looked up in file storage. */
  imageLinks: string[];
}

/** A product's place under `Admin/ProductDetails`. */
export function productPath(product: Pick<ProductSummary, 'categories' | 'key'>): string {
  return [...product.categories, product.key].join('/');
}

/** Where both hosts serve a product's pictures, relative to the page's origin. */
export function productImageUrl(key: string, view = 0): string {
  return `/images/product/${encodeURIComponent(key)}/${view}`;
}

/** Products side by side. */
export const MOST_COMPARED = 6;
