import { z } from 'zod';
import { keyField, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { Paise } from '../money.ts';
import type { MethodOption } from '../payment-limits.ts';
import { call, noInput } from './call.ts';

export interface PaymentOptions {
  /** Those that policy allows, whatever the amount. */
  methods: MethodOption[];
  /** Cards go to the sandbox's test gateway. */
  testGateway: boolean;
}

/** One attempt to pay by card from this computer. */
export interface CardCharge {
  checkoutId: string;
  amount: Paise;
  brand: string;
  last4: string;
  /** `open` lasts from just before the charge until the marketplace has its order. */
  state: 'open' | 'placed' | 'declined' | 'voiding' | 'voided';
  /** Why it was declined or is voided. */
  reason: string | null;
}

export const paymentCalls = {
  'payments.options': call(noInput, 'status', 'settings', 'credit').returns<PaymentOptions>(),
  /** The user's last attempt for this checkout, or without one their last of all. */
  'payments.charge': call(
    z.object({ checkoutId: keyField.optional() }),
    'payments',
  ).returns<CardCharge | null>(),
  /** The reference of one transfer that pays these orders. Only the marketplace marks them paid. */
  'payments.giveReference': call(
    z.object({
      orderIds: z.array(keyField).min(1).max(LIMITS.sellersPerCheckout),
      reference: requiredText(),
    }),
  ).returns(),
};
