import { MessageSquareQuote, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Controller, useFieldArray, useForm, useWatch } from 'react-hook-form';
import type { Site } from '../../domain/company.ts';
import { isoDate, parseIsoDate } from '../../domain/dates.ts';
import type { Evidence } from '../../domain/evidence.ts';
import { formatCount, parseRupees, sumOf } from '../../domain/money.ts';
import type { ProductSummary } from '../../domain/product.ts';
import { useDesk } from '../app/desk.ts';
import { Form } from '../app/form.tsx';
import { useMay } from '../app/pages.ts';
import { useSendToLogin, useSession } from '../app/session.ts';
import { AttachField } from '../quotes/attach-field.tsx';
import { useOpenAsk } from '../quotes/draft.ts';
import { NoSiteNotice, SiteSelect } from '../quotes/site-select.tsx';
import { newLine, productFields } from '../quotes/typed-ask.ts';
import { useUpload } from '../quotes/use-upload.ts';
import {
  Button,
  DateField,
  Dialog,
  DialogActions,
  FieldRow,
  IconButton,
  Muted,
  Row,
  RupeesField,
  Table,
  TextField,
} from '../ui/index.ts';
import { typedCount } from '../ui/typed-quantity.ts';

interface TypedGifts {
  text: string;
  budget: string;
  requiredBy: string;
  deliveries: { siteId: string; quantity: string }[];
}

const checkText = (text: string) => text.trim() !== '' || 'Say what the gift is.';
const checkBudget = (text: string) =>
  text.trim() === '' || (parseRupees(text) ?? 0) > 0 || 'Enter an amount in rupees.';
const checkQuantity = (text: string) => typedCount(text) > 0 || 'Enter a whole number.';
const checkDay = (day: string) =>
  (parseIsoDate(day) !== null && day >= isoDate(Date.now())) || 'Enter today or a later date.';

/** It makes a line for each site, and the request's own form does the rest. */
function BulkQuoteForm({
  product,
  sites,
  onClose,
}: {
  product?: ProductSummary;
  sites: readonly Site[];
  onClose: () => void;
}): ReactNode {
  const form = useForm<TypedGifts>({
    defaultValues: {
      text: '',
      budget: '',
      requiredBy: '',
      deliveries: [{ siteId: sites[0]!.id, quantity: '' }],
    },
  });
  const {
    control,
    register,
    formState: { errors },
  } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'deliveries' });
  const typed = useWatch({ control, name: 'deliveries' });
  const [logos, setLogos] = useState<Evidence[]>([]);
  const upload = useUpload((file) => setLogos((held) => [...held, file]));
  const openAsk = useOpenAsk();
  const nextSite = sites.find(({ id }) => !typed.some(({ siteId }) => siteId === id));

  function submit({ text, budget, requiredBy, deliveries }: TypedGifts): Promise<void> {
    const gift = product ? productFields(product) : { text };
    return openAsk({
      lines: deliveries.map((delivery) => newLine({ ...gift, ...delivery, budget })),
      siteId: deliveries[0]!.siteId,
      requiredBy,
      attachments: logos,
      note: logos.length > 0 ? 'Please include the attached logo on each piece in your price.' : '',
    });
  }

  return (
    <Form form={form} onSubmit={submit}>
      {!product && (
        <TextField
          label="Gift"
          placeholder="Steel bottle, 750 ml, in a gift box"
          error={errors.text}
          {...register('text', { validate: checkText })}
        />
      )}
      <FieldRow>
        <RupeesField
          label="Budget a piece, before GST"
          optional
          error={errors.budget}
          {...register('budget', { validate: checkBudget })}
        />
        <Controller
          control={control}
          name="requiredBy"
          rules={{ validate: checkDay }}
          render={({ field: { value, onChange, ref } }) => (
            <DateField
              label="Required by"
              value={value}
              onChange={onChange}
              ref={ref}
              error={errors.requiredBy}
            />
          )}
        />
      </FieldRow>
      <Table label="Deliveries" dense>
        <thead>
          <tr>
            <th scope="col">Deliver to</th>
            <th scope="col" colSpan={2}>
              Quantity
            </th>
          </tr>
        </thead>
        <tbody>
          {fields.map(({ id }, at) => (
            <tr key={id}>
              <td>
                <Controller
                  control={control}
                  name={`deliveries.${at}.siteId`}
                  rules={{ required: 'Choose the site.' }}
                  render={({ field: { value, onChange }, fieldState: { error } }) => (
                    <SiteSelect
                      label={`Site ${at + 1}`}
                      hideLabel
                      sites={sites}
                      value={value}
                      onChange={onChange}
                      error={error?.message}
                    />
                  )}
                />
              </td>
              <td width={150}>
                <TextField
                  label={`Quantity for site ${at + 1}`}
                  hideLabel
                  inputMode="numeric"
                  error={errors.deliveries?.[at]?.quantity}
                  {...register(`deliveries.${at}.quantity`, { validate: checkQuantity })}
                />
              </td>
              <td width={56}>
                {fields.length > 1 && (
                  <IconButton
                    size="sm"
                    icon={X}
                    label={`Remove site ${at + 1}`}
                    onClick={() => remove(at)}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Row justify="space-between">
        <Muted>
          {formatCount(sumOf(typed, ({ quantity }) => typedCount(quantity) || 0))} in all
        </Muted>
        {nextSite && (
          <Button
            size="sm"
            icon={Plus}
            onClick={() => append({ siteId: nextSite.id, quantity: '' })}
          >
            Another site
          </Button>
        )}
      </Row>
      <AttachField label="Attach your logo" files={logos} {...upload} onChange={setLogos} />
      <DialogActions>
        <Button onClick={onClose}>Cancel</Button>
        <Button type="submit" variant="primary" busy={upload.busy}>
          Choose sellers
        </Button>
      </DialogActions>
    </Form>
  );
}

/** Without a product, the gift is described in words. */
export function BulkQuoteButton({ product }: { product?: ProductSummary }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const session = useSession();
  const sendToLogin = useSendToLogin();
  const sites = useDesk('company.get').data?.sites ?? [];
  const onClose = (): void => setIsOpen(false);
  if (!useMay('order')) return null;
  return (
    <>
      <Button
        variant="soft"
        icon={MessageSquareQuote}
        onClick={() => (session ? setIsOpen(true) : sendToLogin())}
      >
        Ask for a bulk quote
      </Button>
      {isOpen && (
        <Dialog title="Ask for a bulk quote" description={product?.name} onClose={onClose}>
          {sites.length > 0 ? (
            <BulkQuoteForm product={product} sites={sites} onClose={onClose} />
          ) : (
            <NoSiteNotice />
          )}
        </Dialog>
      )}
    </>
  );
}
