// The operator's side: it reads under the rules, and asks the office for every change.
export { caseIn } from '../../../domain/case-moves.ts';
export { evidenceUrl } from '../../../marketplace/evidence-url.ts';
export { fetchReviews } from '../../../marketplace/review-record.ts';
export { fetchOrder, listOrders } from '../../../marketplace/find-orders.ts';
export { fetchSellers, findSeller } from '../../../marketplace/seller-file.ts';
export { downloadDocument } from '../onboarding/documents.ts';
export { findProducts } from './find-products.ts';
export {
  accept,
  answerAmendment,
  cancel,
  closeShort,
  decideCase,
  deliver,
  doToOrder,
  confirmCash,
  markReady,
  promise,
  recordPayment,
  refundExcess,
  ship,
  type OrderStep,
} from './order-steps.ts';
export { fetchInbox } from '../../../marketplace/inbox-record.ts';
export { readEach } from '../../../marketplace/read-each.ts';
export {
  setApproval,
  setOffer,
  unapprovedProducts,
  withSubmissions,
  type PendingProduct,
} from './products.ts';
export { fetchTicket, findRequest } from './requests.ts';
