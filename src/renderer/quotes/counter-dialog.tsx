import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatRupees, parseRupees } from '../../domain/money.ts';
import { sellerName, type Seller } from '../../domain/product.ts';
import type { QuoteRequest, Round } from '../../domain/quotes/request.ts';
import { callDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { AskedLine } from '../selling/quotes/answer-line.tsx';
import { Dialog, RupeesField, Table, TextArea } from '../ui/index.ts';
import styles from './quotes.module.css';

interface CounterDialogProps {
  request: QuoteRequest;
  seller: Seller;
  /** As it was when the dialog opened, so that the desk can tell if another has come. */
  offer: Round;
  onClose: () => void;
}

interface TypedCounter {
  prices: string[];
  note: string;
}

function checkPrice(text: string): true | string {
  return text.trim() === '' || (parseRupees(text) ?? 0) > 0 || 'Enter a price in rupees.';
}

export function CounterDialog({ request, seller, offer, onClose }: CounterDialogProps): ReactNode {
  const priced = offer.lines.filter(({ price }) => price !== null);
  const form = useForm<TypedCounter>({ defaultValues: { prices: priced.map(() => ''), note: '' } });
  const { errors } = form.formState;

  async function send({ prices, note }: TypedCounter): Promise<void> {
    const lines = priced.flatMap(({ line }, at) => {
      const price = parseRupees(prices[at]);
      return price ? { line, price } : [];
    });
    await callDesk('quotes.counter', {
      id: request.id,
      sellerId: seller.id,
      after: offer.id,
      note: note || null,
      lines,
    });
    toastWhenSent('quotes.counter', `Your counter is with ${sellerName(seller)}.`);
    onClose();
  }

  return (
    <Dialog
      size="lg"
      title={`Counter ${sellerName(seller)}`}
      description="Prices are for one, before GST. Leave a line blank to let it stand. Their offer still holds."
      onClose={onClose}
    >
      <Form form={form} onSubmit={send}>
        <Table label="Your counter by line" dense>
          <thead>
            <tr>
              <th scope="col">Item</th>
              <th scope="col" data-numeric>
                Their price
              </th>
              <th scope="col">Your price</th>
            </tr>
          </thead>
          <tbody>
            {priced.map(({ line, price }, at) => (
              <tr key={line}>
                <td data-name>
                  <AskedLine request={request} at={line} />
                </td>
                <td data-numeric>{formatRupees(price!)}</td>
                <td className={styles.wider}>
                  <RupeesField
                    label={`Your price, line ${line + 1}`}
                    hideLabel
                    error={errors.prices?.[at]}
                    {...form.register(`prices.${at}`, { validate: checkPrice })}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
        <TextArea
          label="Note to the seller"
          optional
          rows={2}
          error={errors.note}
          {...form.register('note')}
        />
        <FormActions submit="Send counter" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}
