import type { PaymentOptions } from '../../../domain/api/payments.ts';
import { NO_CREDIT } from '../../../domain/credit.ts';
import { PAYMENT_METHODS, type PaymentMethod } from '../../../domain/order.ts';
import { settingsOf } from '../app/app.ts';
import { companyCredit } from '../credit/company-credit.ts';
import type { DeskContext } from '../feature.ts';
import { cardGatewayOf } from './gateway.ts';

const CARD_OFFLINE = 'A card can be charged only while you are online.';

function cardProblem(desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox'>): string | null {
  const { link, sync, sandbox } = desk;
  if (!cardGatewayOf(desk)) {
    return sandbox && !link.located
      ? CARD_OFFLINE
      : 'This marketplace has no card gateway, so it cannot take cards.';
  }
  if (link.state === 'offline') return CARD_OFFLINE;
  return sync.session.expired ? 'Sign in again to pay by card.' : null;
}

export function paymentOptions(
  desk: Pick<DeskContext, 'link' | 'sync' | 'sandbox' | 'notes' | 'host'>,
): PaymentOptions {
  const { upi, bank } = settingsOf(desk);
  const problems: Record<PaymentMethod, string | null> = {
    card: cardProblem(desk),
    upi: upi ? null : 'This marketplace has published no UPI address.',
    bank: bank ? null : 'This marketplace has published no bank account.',
    cod: null,
    credit: companyCredit(desk).length > 0 ? null : NO_CREDIT,
  };
  const allowed: readonly PaymentMethod[] = desk.host.managed?.PaymentMethods ?? PAYMENT_METHODS;
  return {
    methods: PAYMENT_METHODS.filter((method) => allowed.includes(method)).map((method) => ({
      method,
      problem: problems[method],
    })),
    testGateway: cardGatewayOf(desk)?.test ?? false,
  };
}
