import { ACCOUNTS_ROUTE, INVOICES_ROUTE } from '../../domain/routes.ts';
import type { AppRoute } from '../app/route.ts';

const screens: Omit<AppRoute, 'guarded'>[] = [
  {
    path: `${INVOICES_ROUTE}/:orderId/:key`,
    load: async () => (await import('./invoice-page.tsx')).InvoicePage,
  },
  { path: INVOICES_ROUTE, load: async () => (await import('./invoices-page.tsx')).InvoicesPage },
  {
    path: `${ACCOUNTS_ROUTE.buyer}/:partyId`,
    load: async () => (await import('./statement-page.tsx')).SellerStatementPage,
  },
  {
    path: ACCOUNTS_ROUTE.buyer,
    load: async () => (await import('./accounts-page.tsx')).PayablesPage,
  },
  {
    path: `${ACCOUNTS_ROUTE.seller}/:partyId`,
    load: async () => (await import('./statement-page.tsx')).BuyerStatementPage,
  },
  {
    path: ACCOUNTS_ROUTE.seller,
    load: async () => (await import('./accounts-page.tsx')).ReceivablesPage,
  },
];

export const payableRoutes: AppRoute[] = screens.map((screen) => ({ ...screen, guarded: true }));
