// wholesale://order/ID and the like. Any web page or email can hold one, so a link only ever shows
// a screen.
import { keyField } from './fields.ts';

export const LINK_SCHEME = 'wholesale';

/** The route of each kind of record that a link can name. */
const RECORDS = {
  product: 'product-details',
  bid: 'selling/quote',
  contract: 'contract',
  order: 'order',
  approval: 'approval',
  indent: 'indent',
  quote: 'quotes',
  run: 'payment-runs',
} as const;
const PAGES = {
  today: '/today',
  team: '/team',
  credit: '/credit',
  settings: '/settings',
  statement: '/selling/statement',
  remittances: '/selling/remittances',
} as const;

const LINK = new RegExp(`^${LINK_SCHEME}://([a-z]+)(?:/([^/?#]+))?/?(?:[?#].*)?$`, 'i');

export function isAppLink(argument: string): boolean {
  return argument.toLowerCase().startsWith(`${LINK_SCHEME}:`);
}

export function recordLink(kind: keyof typeof RECORDS, key: string): string {
  return `${LINK_SCHEME}://${kind}/${encodeURIComponent(key)}`;
}

export function pageLink(page: keyof typeof PAGES): string {
  return `${LINK_SCHEME}://${page}`;
}

/** The screen that a link names, or null. */
export function routeOf(link: string): string | null {
  const [, written = '', encoded] = LINK.exec(link) ?? [];
  const kind = written.toLowerCase();
  if (encoded === undefined)
    return Object.hasOwn(PAGES, kind) ? PAGES[kind as keyof typeof PAGES] : null;
  if (!Object.hasOwn(RECORDS, kind)) return null;
  try {
    const key = encodeURIComponent(keyField.parse(decodeURIComponent(encoded)));
    return `/${RECORDS[kind as keyof typeof RECORDS]}/${key}`;
  } catch {
    return null;
  }
}

/** The link to a record's screen, or null if it has none. */
export function linkTo(route: string): string | null {
  const [, kind, key] = /^\/(contract|order|approval|indent)\/([^/]+)/.exec(route) ?? [];
  if (key) return `${LINK_SCHEME}://${kind}/${key}`;
  const [, quote] = /^\/quotes\/(?!new$)([^/]+)/.exec(route) ?? [];
  if (quote) return `${LINK_SCHEME}://quote/${quote}`;
  const [, product] = /^\/product-details\/(?:.*\/)?([^/]+)$/.exec(route) ?? [];
  return product ? `${LINK_SCHEME}://product/${product}` : null;
}
