import { SELLER_INVOICES_ROUTE } from '../../../domain/routes.ts';
import type { AppRoute } from '../../app/route.ts';

export const sellerInvoiceRoutes: AppRoute[] = [
  {
    path: `${SELLER_INVOICES_ROUTE}/:orderId/:key`,
    guarded: true,
    load: async () => (await import('./invoice-page.tsx')).SellerInvoicePage,
  },
  {
    path: SELLER_INVOICES_ROUTE,
    guarded: true,
    load: async () => (await import('./invoices-page.tsx')).SellerInvoicesPage,
  },
];
