// The addresses that came from the web storefront, and how they are read. The others are in
// domain/routes.ts.
import type { ProductSummary, Seller } from '../../domain/product.ts';

export const STOREFRONT_ROUTE = '/Dashboard';
export const GIFTS_CATEGORY = 'Corporate-Gift';

const USER_ID_LENGTH = 28;
const GRID_USER_ID = /^\S{24,}$/;

function join(base: string, segments: readonly string[]): string {
  return [base, ...segments.map(encodeURIComponent)].join('/');
}

export function homeRoute(session: { uid: string } | null | undefined): string {
  return session ? join(STOREFRONT_ROUTE, [session.uid]) : '/';
}

export function gridRoute(categories: readonly string[] = []): string {
  return join('/product-grids', categories);
}

export function searchRoute(text: string): string {
  return `${gridRoute()}?${new URLSearchParams({ q: text })}`;
}

export function productDetailsRoute(product: Pick<ProductSummary, 'categories' | 'key'>): string {
  return join('/product-details', [...product.categories, product.key]);
}

export function sellerRoute({ id }: Seller): string {
  return join('/sellers', [id]);
}

/** `returnTo` is where to go once signed in. */
export function loginRoute(returnTo?: string, page: '/login' | '/register' = '/login'): string {
  return returnTo && returnTo !== '/' ? join(page, [returnTo]) : page;
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    // A bare percent sign, as in "100% Cotton".
    return segment;
  }
}

function afterRouteName(pathname: string): string[] {
  return pathname.split('/').slice(2);
}

/** Levels may be joined by a slash or by an encoded one. */
function levelsOf(pathname: string): string[] {
  return afterRouteName(pathname)
    .flatMap((segment) => decode(segment).split('/'))
    .filter((level) => level !== '' && level !== 'NA');
}

/** Where a login or register address leads afterwards: always a page of this app. */
export function readReturnRoute(pathname: string): string {
  const path = decode(afterRouteName(pathname).join('/'));
  if (!path.includes('/') || /^\/?(?:login|register)\b/i.test(path)) return '/';
  return `/${path.replace(/^[/\\\s]+/, '')}`;
}

/** A grid's category. `isCategory` saves a long name without spaces from being taken for a user id. */
export function readGridRoute(
  pathname: string,
  isCategory: (levels: string[]) => boolean,
): string[] {
  const levels = levelsOf(pathname).filter((level) => !level.startsWith('-O'));
  if (GRID_USER_ID.test(levels.at(-1) ?? '') && !isCategory(levels)) levels.pop();
  return levels.slice(0, 4);
}

/** What may be the product's key, likeliest first: a last segment as long as a user id is probably one. */
export function readProductKeys(pathname: string): [string, string?] {
  const levels = levelsOf(pathname);
  const last = levels.at(-1) ?? '';
  const endsInUserId = last.length === USER_ID_LENGTH && !last.startsWith('-O');
  return endsInUserId ? [levels.at(-2) ?? '', last] : [last];
}

/** The `state` of a redirect that only corrects the address, and so leaves the focus alone. */
export const SAME_SCREEN = 'same-screen';
