import { z } from 'zod';
import { keyField, requiredText } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import type { MethodOption } from '../payment-limits.ts';
import { call, noInput } from './call.ts';

export interface PaymentOptions {
  /** Those that policy allows, whatever the amount. */
  methods: MethodOption[];
}

export const paymentCalls = {
  'payments.options': call(noInput, 'status', 'settings', 'credit').returns<PaymentOptions>(),
  /** Opens the gateway's page in the browser, unless these orders turn out to be paid. */
  'payments.payNow': call(
    z.object({
      checkoutId: keyField,
      orderIds: z.array(keyField).min(1).max(LIMITS.sellersPerCheckout),
    }),
  ).returns<{ opened: boolean }>(),
  /** Has the office ask the gateway now. `found` tells whether there was a new payment. */
  'payments.check': call(z.object({ checkoutId: keyField })).returns<{ found: boolean }>(),
  /** The reference of one transfer that pays these orders. Only the marketplace marks them paid. */
  'payments.giveReference': call(
    z.object({
      orderIds: z.array(keyField).min(1).max(LIMITS.sellersPerCheckout),
      reference: requiredText(),
    }),
  ).returns(),
};
