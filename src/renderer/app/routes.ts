import { accountRoutes } from '../account/routes.ts';
import { addressRoutes } from '../addresses/routes.ts';
import { auditRoutes } from '../audit/routes.ts';
import { bankRoutes } from '../console/bank/routes.ts';
import { booksRoutes } from '../books/routes.ts';
import { catalogueRoutes } from '../catalogue/routes.ts';
import { checkoutRoutes } from '../checkout/routes.ts';
import { contractRoutes } from '../contracts/routes.ts';
import { creditRoutes } from '../credit/routes.ts';
import { ssoRoutes } from '../sso/routes.ts';
import { inboxRoutes } from '../console/inbox/routes.ts';
import { deliveryRoutes } from '../deliveries/routes.ts';
import { documentRoutes } from '../documents/routes.ts';
import { sellerAccountRoutes } from '../selling/account/routes.ts';
import { sellerReviewRoutes } from '../console/sellers/routes.ts';
import { giftRoutes } from '../gifts/routes.ts';
import { homeRoutes } from '../home/routes.ts';
import { offerRoutes } from '../offers/routes.ts';
import { indentRoutes } from '../indents/routes.ts';
import { itemRoutes } from '../items/routes.ts';
import { listingRoutes } from '../selling/listings/routes.ts';
import { productReviewRoutes } from '../console/products/routes.ts';
import { listRoutes } from '../lists/routes.ts';
import { mailRoutes } from '../mail/routes.ts';
import { informationRoutes } from '../information/routes.ts';
import { orderPlanRoutes } from '../order-plan/routes.ts';
import { orderRoutes } from '../orders/routes.ts';
import { ticketRoutes } from '../support/routes.ts';
import { gstr2bRoutes } from '../gstr2b/routes.ts';
import { outboxRoutes } from '../outbox/routes.ts';
import { payableRoutes } from '../payables/routes.ts';
import { paymentRoutes } from '../payments/routes.ts';
import { productRoutes } from '../product/routes.ts';
import { quickOrderRoutes } from '../quick-order/routes.ts';
import { runRoutes } from '../payment-runs/routes.ts';
import { quoteRoutes } from '../quotes/routes.ts';
import { sellerInvoiceRoutes } from '../selling/invoices/routes.ts';
import { sellerOrderRoutes } from '../selling/orders/routes.ts';
import { sellerRoutes } from '../sellers/routes.ts';
import { sellerRequestRoutes } from '../selling/requests/routes.ts';
import { bidRoutes } from '../selling/quotes/routes.ts';
import { spendRoutes } from '../spend/routes.ts';
import { statementRoutes } from '../selling/statement/routes.ts';
import { payoutRoutes } from '../console/payouts/routes.ts';
import { profileRoutes } from '../profile/routes.ts';
import { marketplaceSettingsRoutes } from '../console/settings/routes.ts';
import { uploadRoutes } from '../selling/upload/routes.ts';
import { teamRoutes } from '../team/routes.ts';
import { todayRoutes } from '../today/routes.ts';
import { wishlistRoutes } from '../wishlist/routes.ts';
import { settingsRoutes } from '../settings/routes.ts';
import type { AppRoute } from './route.ts';

/** Every feature's screens. */
export const appRoutes: AppRoute[] = [
  ...homeRoutes,
  ...catalogueRoutes,
  ...productRoutes,
  ...sellerOrderRoutes,
  ...sellerInvoiceRoutes,
  ...sellerRoutes,
  ...sellerAccountRoutes,
  ...sellerReviewRoutes,
  ...giftRoutes,
  ...informationRoutes,
  ...spendRoutes,
  ...statementRoutes,
  ...payoutRoutes,
  ...outboxRoutes,
  ...accountRoutes,
  ...profileRoutes,
  ...addressRoutes,
  ...auditRoutes,
  ...booksRoutes,
  ...contractRoutes,
  ...creditRoutes,
  ...ssoRoutes,
  ...inboxRoutes,
  ...bankRoutes,
  ...checkoutRoutes,
  ...deliveryRoutes,
  ...documentRoutes,
  ...offerRoutes,
  ...payableRoutes,
  ...paymentRoutes,
  ...orderPlanRoutes,
  ...orderRoutes,
  ...marketplaceSettingsRoutes,
  ...uploadRoutes,
  ...teamRoutes,
  ...todayRoutes,
  ...ticketRoutes,
  ...sellerRequestRoutes,
  ...bidRoutes,
  ...quickOrderRoutes,
  ...quoteRoutes,
  ...gstr2bRoutes,
  ...indentRoutes,
  ...runRoutes,
  ...itemRoutes,
  ...listRoutes,
  ...listingRoutes,
  ...productReviewRoutes,
  ...mailRoutes,
  ...settingsRoutes,
  ...wishlistRoutes,
];
