import { ACCOUNTS_PATH, INVOICES_PATH } from '../../domain/invoices/paths.ts';
import type { AppRoute } from '../app/route.ts';

const screens: Omit<AppRoute, 'guarded'>[] = [
  {
    path: `${INVOICES_PATH}/:orderId/:key`,
    load: async () => (await import('./invoice-page.tsx')).InvoicePage,
  },
  { path: INVOICES_PATH, load: async () => (await import('./invoices-page.tsx')).InvoicesPage },
  {
    path: `${ACCOUNTS_PATH.buyer}/:partyId`,
    load: async () => (await import('./statement-page.tsx')).SellerStatementPage,
  },
  {
    path: ACCOUNTS_PATH.buyer,
    load: async () => (await import('./accounts-page.tsx')).PayablesPage,
  },
  {
    path: `${ACCOUNTS_PATH.seller}/:partyId`,
    load: async () => (await import('./statement-page.tsx')).BuyerStatementPage,
  },
  {
    path: ACCOUNTS_PATH.seller,
    load: async () => (await import('./accounts-page.tsx')).ReceivablesPage,
  },
];

export const payableRoutes: AppRoute[] = screens.map((screen) => ({ ...screen, guarded: true }));
