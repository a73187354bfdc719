import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { z } from 'zod';
import type { Payee } from '../../../domain/api/seller-statement.ts';
import { decimalRupees, formatRupees } from '../../../domain/money.ts';
import { TRANSFER_REFERENCES } from '../../../domain/payment.ts';
import type { BankAccount } from '../../../domain/seller-account.ts';
import { payableOf } from '../../../domain/seller-statement/statement.ts';
import { callDesk } from '../../app/desk.ts';
import { Form, FormActions } from '../../app/form.tsx';
import { rupeesField } from '../../app/rupees-field.ts';
import { Dialog, Facts, FieldRow, Notice, RupeesField, TextField, toast } from '../../ui/index.ts';

const payoutForm = z.object({
  amount: rupeesField,
  reference: TRANSFER_REFERENCES.bank,
});

interface PayoutDialogProps {
  /** As it was when the dialog opened, which is what the operator paid by. */
  seller: Payee;
  bank: BankAccount;
  onClose: () => void;
}

export function PayoutDialog({ seller, bank, onClose }: PayoutDialogProps): ReactNode {
  const payable = payableOf(seller.ledger);
  const form = useForm({
    resolver: zodResolver(payoutForm),
    defaultValues: { amount: decimalRupees(payable), reference: '' },
  });
  const { errors } = form.formState;

  async function record(values: z.output<typeof payoutForm>): Promise<void> {
    const seen = { sellerId: seller.id, bank, earlierPayouts: seller.ledger.payouts };
    await callDesk('payouts.record', { ...values, ...seen });
    toast.success(`Payout of ${formatRupees(values.amount)} recorded`);
    onClose();
  }

  return (
    <Dialog
      title={`Payout to ${seller.name}`}
      description="Make the transfer at your bank, then record it here. This cannot be undone."
      onClose={onClose}
    >
      <Form form={form} onSubmit={record}>
        <Facts
          facts={[
            { label: 'Account holder', value: bank.holder },
            { label: 'Account number', value: bank.number },
            { label: 'IFSC', value: bank.ifsc },
            { label: 'Payable', value: formatRupees(payable) },
          ]}
        />
        {seller.bankIsChanging && (
          <Notice tone="warning">
            The seller has asked to change this account. The new one is not verified yet.
          </Notice>
        )}
        <FieldRow>
          <RupeesField label="Amount" error={errors.amount} {...form.register('amount')} />
          <TextField
            label="Bank reference (UTR)"
            error={errors.reference}
            {...form.register('reference')}
          />
        </FieldRow>
        <FormActions submit="Record payout" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
