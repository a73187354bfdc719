import type { AppRoute } from '../../app/route.ts';
import { SELLER_INVOICES_PATH } from './paths.ts';

export const sellerInvoiceRoutes: AppRoute[] = [
  {
    path: `${SELLER_INVOICES_PATH}/:orderId/:key`,
    guarded: true,
    load: async () => (await import('./invoice-page.tsx')).SellerInvoicePage,
  },
  {
    path: SELLER_INVOICES_PATH,
    guarded: true,
    load: async () => (await import('./invoices-page.tsx')).SellerInvoicesPage,
  },
];
