import { useState, type ReactNode } from 'react';
import type { PricedGroup } from '../../domain/api/order-plan.ts';
import { formatDate, parseIsoDate } from '../../domain/dates.ts';
import { countOf, formatCount, formatRupees } from '../../domain/money.ts';
import { linesOf, type OrderLine } from '../../domain/order.ts';
import { whyLower } from '../../domain/price-ladder.ts';
import { sellerName } from '../../domain/product.ts';
import { stateName } from '../../domain/states.ts';
import { useDesk } from '../app/desk.ts';
import { totalRows } from '../checkout/amounts.tsx';
import { LateLinesWarning } from '../checkout/required-by.tsx';
import { Badge, Button, Muted, Notice, Panel, Select, Stack, Table } from '../ui/index.ts';
import { usePlan } from './draft.ts';
import styles from './group-panel.module.css';

const FIRST_LINES = 5;

function BillToChoice({ siteId }: { siteId: string }): ReactNode {
  const gstins = usePlan((plan) => plan.gstins);
  const registrations = useDesk('company.get').data?.registrations ?? [];
  return (
    <Select
      label="Bill to"
      value={gstins[siteId] ?? ''}
      onChange={({ target }) => usePlan.setState({ gstins: { ...gstins, [siteId]: target.value } })}
    >
      <option value="" disabled>
        Choose…
      </option>
      {registrations.map(({ gstin, legalName }) => (
        <option key={gstin} value={gstin}>
          {gstin} · {legalName}
        </option>
      ))}
    </Select>
  );
}

function LineRow({ line, seller }: { line: OrderLine; seller: string }): ReactNode {
  const { name, size, indents = [], requiredBy, quantity, taxable, unsplit, total } = line;
  const shares = indents.map((share) =>
    share.quantity === quantity ? share.number : `${share.number} (${formatCount(share.quantity)})`,
  );
  return (
    <tr>
      <td data-name>
        {name}
        <Muted className={styles.aside}>
          {[
            size && `Size ${size}`,
            seller,
            shares.length > 0 && `Indent ${shares.join(', ')}`,
            line.priceSource && whyLower(line.priceSource),
          ]
            .filter(Boolean)
            .join(' · ')}
        </Muted>
      </td>
      <td>{requiredBy && formatDate(parseIsoDate(requiredBy)!)}</td>
      <td data-numeric>{formatCount(quantity)}</td>
      <td data-numeric>{unsplit > 0 ? <Muted>Not known</Muted> : formatRupees(taxable)}</td>
      <td data-numeric>{formatRupees(total)}</td>
    </tr>
  );
}

export function GroupPanel({ group }: { group: PricedGroup }): ReactNode {
  const { site, costCentre, delivery, asksBillTo, pricing, problems, approval } = group;
  const [showsAll, showAll] = useState(false);
  const title = [site?.name ?? 'No site', costCentre].filter(Boolean).join(' · ');
  const lines = pricing.orders.flatMap(({ seller, lines }) =>
    lines.map((line) => ({ line, seller: sellerName(seller) })),
  );
  const billed = delivery && [
    `Billed to ${delivery.billTo.name}`,
    delivery.billTo.gstin,
    stateName(delivery.placeOfSupply),
  ];
  const count = `${countOf(linesOf(pricing).length, 'line')} from ${countOf(pricing.orders.length, 'seller')}`;

  return (
    <Panel
      flush
      title={title}
      description={[billed?.filter(Boolean).join(', '), count].filter(Boolean).join(' · ')}
      actions={
        problems.length > 0 ? (
          <Badge tone="danger">Not ready</Badge>
        ) : (
          <Badge tone={approval ? 'warning' : 'brand'}>
            {approval ? 'Needs approval' : 'Ready to order'}
          </Badge>
        )
      }
    >
      <Stack gap={2} className={styles.notes}>
        {asksBillTo && <BillToChoice siteId={site!.id} />}
        {problems.map((problem) => (
          <Notice key={problem} tone="danger">
            {problem}
          </Notice>
        ))}
        {approval && problems.length === 0 && (
          <Notice tone="warning">{approval} Once approved, it is ordered by itself.</Notice>
        )}
        <LateLinesWarning lines={linesOf(pricing)} />
      </Stack>
      <Table dense label={`Lines for ${title}`}>
        <thead>
          <tr>
            <th scope="col">Product</th>
            <th scope="col">Required by</th>
            <th scope="col" data-numeric>
              Quantity
            </th>
            <th scope="col" data-numeric>
              Before GST
            </th>
            <th scope="col" data-numeric>
              Total
            </th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? lines : lines.slice(0, FIRST_LINES)).map((row, at) => (
            <LineRow key={at} {...row} />
          ))}
        </tbody>
      </Table>
      <div className={styles.foot}>
        {lines.length > FIRST_LINES && (
          <Button size="sm" variant="ghost" onClick={() => showAll(!showsAll)}>
            {showsAll ? 'Show fewer' : `Show all ${countOf(lines.length, 'line')}`}
          </Button>
        )}
        <dl>
          {totalRows(pricing).map(({ label, amount }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{formatRupees(amount)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Panel>
  );
}
