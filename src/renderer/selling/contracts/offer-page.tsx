import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import type { BridgeFile } from '../../../domain/api/app.ts';
import type { Customer, PriceList } from '../../../domain/api/contracts.ts';
import { contractOfferSchema } from '../../../domain/commands/contracts.ts';
import type { CommandInput } from '../../../domain/commands/index.ts';
import { checkLastDay } from '../../../domain/contracts.ts';
import { isoDate } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { pushKey } from '../../../domain/ids.ts';
import { Refusal } from '../../../domain/refusal.ts';
import { CONTRACTS_ROUTE } from '../../../domain/routes.ts';
import { callDesk, useDesk, useDeskAction } from '../../app/desk.ts';
import { Form } from '../../app/form.tsx';
import { Loaded } from '../../app/loaded.tsx';
import { toastWhenSent } from '../../app/when-sent.ts';
import { Button, FieldRow, Page, Panel, Row, Select, TextField } from '../../ui/index.ts';
import { NotSelling, useSellerState } from '../listings/not-selling.tsx';
import { DayField } from '../orders/day-field.tsx';
import { OfferReview } from './offer-review.tsx';
import { EMPTY_ROW, PriceFields } from './price-fields.tsx';

const BY_GSTIN = 'gstin';

type Values = Record<'company' | 'gstin' | 'name' | 'from' | 'until' | 'gst' | 'sheet', string> & {
  typed: (typeof EMPTY_ROW)[];
};
type Checked = { offer: CommandInput<'contracts.offer'>; list: PriceList; summary: string };

/** Throws what is wrong, with the form's name for the field. Lines have their own check. */
function termsOf({ company, gstin, name, from, until }: Values, customer: Customer | undefined) {
  if (!customer && company !== BY_GSTIN)
    throw new Refusal('invalid', 'Choose a company.', 'company');
  const { shape } = contractOfferSchema;
  const to = customer?.to ?? { kind: 'gstin', id: gstin };
  const read = <T,>(
    field: string,
    result: { data?: T; error?: { issues: { message: string }[] } },
  ): T => {
    if (result.error) throw new Refusal('invalid', result.error.issues[0]!.message, field);
    return result.data!;
  };
  const terms = {
    to: read('gstin', shape.to.safeParse(to)),
    name: read('name', shape.name.safeParse(name)),
    from: read('from', shape.from.safeParse(from)),
    until: read('until', shape.until.safeParse(until)),
  };
  if (until < from) throw new Refusal('invalid', 'The last day is before the first.', 'until');
  checkLastDay(until, isoDate(Date.now()));
  return terms;
}

function OfferForm({ customers }: { customers: Customer[] }): ReactNode {
  const navigate = useNavigate();
  const [from] = useState(() => isoDate(Date.now()));
  const form = useForm<Values>({
    defaultValues: {
      company: '',
      gstin: '',
      name: '',
      from,
      until: '',
      gst: '',
      sheet: '',
      typed: [EMPTY_ROW],
    },
  });
  const {
    register,
    formState: { errors, isSubmitting },
  } = form;
  const [file, setFile] = useState<BridgeFile | null>(null);
  const [sheets, setSheets] = useState<string[]>([]);
  const [checked, setChecked] = useState<Checked | null>(null);
  const send = useDeskAction('contracts.offer');
  const company = useWatch({ control: form.control, name: 'company' });

  async function check(values: Values): Promise<void> {
    const customer = customers.find(({ to }) => to.id === values.company);
    const terms = termsOf(values, customer);
    if (!values.gst) throw new Refusal('invalid', 'Say whether your prices include GST.', 'gst');
    const source = file ? { file, sheet: values.sheet || undefined } : { typed: values.typed };
    const list = await callDesk('contracts.readPrices', { source, withGst: values.gst === 'with' });
    if ('sheets' in list) {
      setSheets(list.sheets);
      throw new Refusal('invalid', 'The file has several sheets. Choose the one with the prices.');
    }
    if (list.lines.length + list.problems.length === 0)
      throw new Refusal('invalid', 'Type a price, or load a file that has some.');
    const lines = list.lines.map(({ productKey: key, levels, price, quantity }) => ({
      key,
      levels,
      price,
      quantity,
    }));
    const summary = `For ${customer?.name ?? terms.to.id}, ${formatDay(terms.from)} to ${formatDay(terms.until)}. Once it is accepted, only the buyer can end it early.`;
    setChecked({ offer: { ...terms, id: pushKey(), lines }, list, summary });
  }

  function chooseFile(chosen: BridgeFile | null): void {
    setFile(chosen);
    setSheets([]);
    form.setValue('sheet', '');
  }

  function onSuccess(): void {
    toastWhenSent('contracts.offer', 'The contract is offered.');
    void navigate(CONTRACTS_ROUTE.seller);
  }

  return (
    <Panel title="Terms and prices">
      <Form form={form} onSubmit={check}>
        <FieldRow>
          <Select label="Company" error={errors.company} {...register('company')}>
            <option value="">Choose…</option>
            {customers.map(({ to, name }) => (
              <option key={to.id} value={to.id}>
                {name}
              </option>
            ))}
            <option value={BY_GSTIN}>Another, by its GSTIN</option>
          </Select>
          <TextField label="Name of the contract" error={errors.name} {...register('name')} />
        </FieldRow>
        {company === BY_GSTIN && (
          <TextField
            label="GSTIN"
            hint="It reaches the company that has entered this GSTIN, if exactly one has. You are not told whether it did, so let the buyer know."
            error={errors.gstin}
            {...register('gstin')}
          />
        )}
        <FieldRow>
          <DayField name="from" label="First day" />
          <DayField name="until" label="Last day" />
          <Select label="Your prices are" error={errors.gst} {...register('gst')}>
            <option value="">Choose…</option>
            <option value="with">With GST</option>
            <option value="before">Before GST</option>
          </Select>
        </FieldRow>
        <PriceFields file={file} onFile={chooseFile} />
        {sheets.length > 0 && (
          <Select label="Sheet" {...register('sheet')}>
            <option value="">Choose…</option>
            {sheets.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </Select>
        )}
        <Row justify="end">
          <Button type="submit" variant="primary" disabled={isSubmitting}>
            Check the offer
          </Button>
        </Row>
      </Form>
      {checked && (
        <OfferReview
          summary={checked.summary}
          list={checked.list}
          isSending={send.isPending}
          onSend={() => send.mutate(checked.offer, { onSuccess })}
          onClose={() => setChecked(null)}
        />
      )}
    </Panel>
  );
}

export function OfferPage(): ReactNode {
  const state = useSellerState();
  const customers = useDesk('contracts.customers');
  return (
    <Page
      title="Offer a contract"
      description="Your prices for one company. No other buyer or seller sees them."
      crumbs={[{ label: 'Contracts', to: CONTRACTS_ROUTE.seller }, { label: 'Offer a contract' }]}
    >
      {state === 'verified' ? (
        <Loaded query={customers}>{(all) => <OfferForm customers={all} />}</Loaded>
      ) : (
        <NotSelling state={state} />
      )}
    </Page>
  );
}
