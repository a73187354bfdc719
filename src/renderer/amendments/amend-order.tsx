import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { revise } from '../../domain/amendments/revise.ts';
import { shipToOf, whyNotAmendable } from '../../domain/amendments/terms.ts';
import { chooseBillTo } from '../../domain/billing.ts';
import type { Company } from '../../domain/company.ts';
import { formatRupees } from '../../domain/money.ts';
import type { Order } from '../../domain/order.ts';
import { Refusal } from '../../domain/refusal.ts';
import { isSame } from '../../domain/revision.ts';
import { may } from '../../domain/roles.ts';
import { stateName } from '../../domain/states.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Form, FormActions } from '../app/form.tsx';
import { LostBreaks } from '../price-check/lost-breaks.tsx';
import { Button, Dialog, FieldRow, Muted, Notice, Select, TextField } from '../ui/index.ts';
import { AmendLines, readTypedLines, type TypedLines } from './amend-lines.tsx';

interface AmendDialogProps {
  order: Order;
  company: Company;
  onClose: () => void;
}

function AmendDialog({ order, company, onClose }: AmendDialogProps): ReactNode {
  const form = useForm({ defaultValues: { siteId: '', reason: '' } });
  const { errors } = form.formState;
  const [typed, setTyped] = useState<TypedLines>({});
  const siteId = useWatch({ control: form.control, name: 'siteId' }) || null;
  const sites = company.sites.filter((each) => !isSame(shipToOf(each), order.shipTo));
  const site = sites.find(({ id }) => id === siteId);
  const { changes: lines, problems } = readTypedLines(order.lines, typed);
  const { totals, lines: revised } = revise(order, { lines, shipTo: site ? shipToOf(site) : null });
  const indents = new Set(
    revised.flatMap(({ indents = [] }) => indents.map(({ number }) => number)),
  );
  const rise = totals.total - order.totals.total;
  const usualGstin = site && chooseBillTo(company, { siteId, gstin: null })?.gstin;

  async function ask({ reason }: { reason: string }): Promise<void> {
    if (problems[0]) throw new Refusal('invalid', problems[0]);
    await callDesk('orders.amend', {
      orderId: order.id,
      basedOn: order.revision,
      lines,
      siteId,
      reason,
    });
    onClose();
  }

  return (
    <Dialog
      size="xl"
      title={`Amend ${order.poNumber}`}
      description="The order stands as it is until the seller accepts. Prices and quantity breaks are those of the order’s day, and a quantity of 0 strikes a line."
      onClose={onClose}
    >
      <Form form={form} onSubmit={ask}>
        <AmendLines lines={order.lines} revised={revised} typed={typed} onChange={setTyped} />
        <LostBreaks before={order.lines} after={revised} />
        <FieldRow>
          <Select label="Deliver to" error={errors.siteId} {...form.register('siteId')}>
            <option value="">{order.shipTo?.name ?? 'No site'}, as ordered</option>
            {sites.map(({ id, name, address }) => (
              <option key={id} value={id}>
                {name}, {address.city}
              </option>
            ))}
          </Select>
          <TextField label="Reason" optional error={errors.reason} {...form.register('reason')} />
        </FieldRow>
        {site && site.id !== order.shipTo?.siteId && indents.size > 0 && (
          <Notice tone="warning" title="This moves goods that were indented">
            The goods for {[...indents].join(', ')} will go to {site.name} instead, and still count
            as ordered for whoever asked for them.
          </Notice>
        )}
        {usualGstin && order.billTo.gstin && usualGstin !== order.billTo.gstin && (
          <Notice tone="warning" title={`Still billed to ${order.billTo.gstin}`}>
            This PO belongs to your {stateName(order.placeOfSupply)} registration, so its GST stays
            as it is and only the delivery moves. To bill {site.name}’s own registration,{' '}
            {usualGstin}, cancel the order and place it again.
          </Notice>
        )}
        {problems.length === 0 && (
          <p role="status">
            New total <strong>{formatRupees(totals.total)}</strong>{' '}
            <Muted>
              ({formatRupees(totals.taxable + totals.unsplit)} before GST)
              {rise !== 0 && `, ${formatRupees(Math.abs(rise))} ${rise > 0 ? 'more' : 'less'}`}.
              {rise > 0 &&
                company.isTeam &&
                ' It goes for approval first where your company’s rules ask for that.'}
            </Muted>
          </p>
        )}
        <FormActions submit="Request amendment" onCancel={onClose} />
      </Form>
    </Dialog>
  );
}

export function AmendOrderButton({ order }: { order: Order }): ReactNode {
  // The dialog keeps the revision that it opened on, so that a later one is not overwritten unseen.
  const [amending, setAmending] = useState<Order | null>(null);
  const company = useDesk('company.get').data;
  if (!company || !may(company.role, 'order')) return null;
  return (
    <>
      {!whyNotAmendable(order) && <Button onClick={() => setAmending(order)}>Amend order</Button>}
      {amending && (
        <AmendDialog order={amending} company={company} onClose={() => setAmending(null)} />
      )}
    </>
  );
}
