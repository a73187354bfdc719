import { zodResolver } from '@hookform/resolvers/zod';
import {
  Banknote,
  CalendarClock,
  Coins,
  CreditCard,
  Landmark,
  LockKeyhole,
  QrCode,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useForm, type Resolver } from 'react-hook-form';
import type { PaymentOptions } from '../../domain/api/payments.ts';
import type { CreditWanted } from '../../domain/credit.ts';
import type { Paise } from '../../domain/money.ts';
import { PAYMENT_LABELS, type PaymentMethod } from '../../domain/order.ts';
import { paymentSchema, type PaymentInput } from '../../domain/payment.ts';
import { methodsFor } from '../../domain/payment-limits.ts';
import { useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { Loaded } from '../app/loaded.tsx';
import { useDraft } from '../checkout/draft.ts';
import { useCredit } from '../credit/use-credit.ts';
import {
  Button,
  Notice,
  Panel,
  RadioCard,
  RadioCards,
  TextField,
  type ButtonProps,
} from '../ui/index.ts';

const FORM_ID = 'payment';

const METHODS: Record<PaymentMethod, { icon: LucideIcon; description?: string }> = {
  card: {
    icon: CreditCard,
    description: "Once the order is placed, pay on the gateway's page in your browser.",
  },
  upi: {
    icon: QrCode,
    description: 'Once the order is placed, scan a QR code for the exact amount.',
  },
  bank: {
    icon: Landmark,
    description: "Once the order is placed, transfer to the marketplace's bank account.",
  },
  credit: { icon: CalendarClock },
  cod: {
    icon: Banknote,
    description: 'No payment required now. You will pay when the product is delivered.',
  },
};

/** Every method's fields, so that a change of method loses nothing. Only the chosen one's are checked. */
interface Typed {
  method: PaymentMethod | null;
  upiId: string;
}
const resolver = zodResolver(paymentSchema) as unknown as Resolver<Typed, unknown, PaymentInput>;

interface PaymentFormProps {
  payable: Paise;
  orders: readonly CreditWanted[];
  /** Null when points pay it all. */
  onPay: (payment: PaymentInput | null) => void;
}

function Methods({
  options,
  creditTerms,
  onPay,
}: { options: PaymentOptions; creditTerms: string } & Pick<PaymentFormProps, 'onPay'>): ReactNode {
  const [draft, change] = useDraft();
  const usable = options.methods
    .filter(({ problem }) => problem === null)
    .map(({ method }) => method);
  const form = useForm({
    resolver,
    defaultValues: {
      method: usable.find((method) => method === draft.method) ?? usable[0] ?? null,
      upiId: draft.upiId,
    },
  });
  const { errors } = form.formState;
  const chosen = form.watch('method');
  // The button's name follows the draft, which may lack the default or name a method that is barred.
  const isStale = (chosen === 'credit') !== (draft.method === 'credit');
  useEffect(() => {
    if (isStale && chosen) change({ method: chosen });
  }, [isStale, chosen, change]);

  function choose(method: PaymentMethod): void {
    form.setValue('method', method);
    form.clearErrors();
    change({ method });
  }

  return (
    <Form id={FORM_ID} form={form} onSubmit={onPay}>
      <RadioCards legend="Payment method" hideLegend error={errors.method}>
        {options.methods.map(({ method, problem }) => (
          <RadioCard
            key={method}
            name="method"
            label={PAYMENT_LABELS[method]}
            icon={METHODS[method].icon}
            description={
              problem ?? (method === 'credit' ? creditTerms : METHODS[method].description)
            }
            disabled={problem !== null}
            checked={method === chosen}
            onChange={() => choose(method)}
          >
            {method === chosen && method === 'upi' && (
              <TextField
                label="UPI ID"
                placeholder="name@bank"
                hint="The one you will pay from, so that the payment can be matched."
                spellCheck={false}
                error={errors.upiId}
                {...form.register('upiId', {
                  onChange: () => change({ upiId: form.getValues('upiId') }),
                })}
              />
            )}
          </RadioCard>
        ))}
      </RadioCards>
    </Form>
  );
}

/** The choice of method, for any amount. `MakePaymentButton`, anywhere on the page, submits it. */
export function PaymentForm({ payable, orders, onPay }: PaymentFormProps): ReactNode {
  const credit = useCredit(orders);
  const options = useDesk('payments.options');
  const limits = useDesk('app.settings').data;
  return (
    <Panel title="Payment method">
      {payable > 0 ? (
        <Loaded query={options}>
          {(data) =>
            limits &&
            credit && (
              <Methods
                options={{
                  ...data,
                  methods: methodsFor(payable, credit.judge(data.methods), limits),
                }}
                creditTerms={credit.terms}
                onPay={onPay}
              />
            )
          }
        </Loaded>
      ) : (
        <form
          id={FORM_ID}
          onSubmit={(event) => {
            event.preventDefault();
            onPay(null);
          }}
        >
          <Notice tone="success" icon={Coins}>
            Your points pay for all of this order.
          </Notice>
        </form>
      )}
    </Panel>
  );
}

export function MakePaymentButton(state: Pick<ButtonProps, 'busy' | 'disabled'>): ReactNode {
  const [{ method }] = useDraft();
  return (
    <Button type="submit" form={FORM_ID} variant="primary" size="lg" icon={LockKeyhole} {...state}>
      {method === 'credit' ? 'Place Order' : 'Make Payment'}
    </Button>
  );
}
