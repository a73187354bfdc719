import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { PlanMethod, PricedPlan } from '../../domain/api/order-plan.ts';
import { LIMITS } from '../../domain/limits.ts';
import { countOf, sumOf } from '../../domain/money.ts';
import { PAYMENT_LABELS } from '../../domain/order.ts';
import { refresh, useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useSeenAmount } from '../app/use-seen-amount.tsx';
import { CostCentreField } from '../budgets/cost-centre-field.tsx';
import { Amounts, totalRows } from '../checkout/amounts.tsx';
import { Columns } from '../checkout/columns.tsx';
import { Button, Card, FieldRow, Notice, Panel, Select, Stack, TextField } from '../ui/index.ts';
import { usePlan } from './draft.ts';
import { GroupPanel } from './group-panel.tsx';

function pressLabel({ groups }: PricedPlan): string {
  const direct = groups.filter(({ approval }) => approval === null);
  const orders = countOf(
    sumOf(direct, ({ pricing }) => pricing.orders.length),
    'order',
  );
  const requests = countOf(groups.length - direct.length, 'request');
  if (direct.length === 0) return `Send ${requests} for approval`;
  return direct.length === groups.length ? `Place ${orders}` : `Place ${orders}, send ${requests}`;
}

/** For the lines that leave it open. */
function Defaults(): ReactNode {
  const { lines, siteId, costCentre } = usePlan();
  const sites = useDesk('company.get').data?.sites ?? [];
  const noSite = lines.filter((line) => line.siteId === null).length;
  const noCostCentre = lines.filter((line) => line.costCentre === null).length;
  const unlisted = new Set(
    lines.flatMap(({ unlistedCostCentre: typed, indents }) =>
      typed ? `“${typed}” (${indents?.[0]?.number})` : [],
    ),
  );
  if (noSite + noCostCentre === 0) return null;
  return (
    <Card>
      <Stack gap={3}>
        {unlisted.size > 0 && (
          <Notice tone="warning" title="Not among the company’s cost centres">
            The requester wrote {[...unlisted].join(', ')}. Choose the one that is meant.
          </Notice>
        )}
        <FieldRow>
          {noSite > 0 && (
            <Select
              label={`Site for ${countOf(noSite, 'line')} without one`}
              value={siteId ?? sites[0]?.id ?? ''}
              onChange={({ target }) => usePlan.setState({ siteId: target.value })}
            >
              {sites.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
          {noCostCentre > 0 && (
            <CostCentreField
              label={`Cost centre for ${countOf(noCostCentre, 'line')} without one`}
              value={costCentre}
              error={null}
              onChange={(name) => usePlan.setState({ costCentre: name.slice(0, LIMITS.shortText) })}
            />
          )}
        </FieldRow>
      </Stack>
    </Card>
  );
}

function Summary({ priced, isOutdated }: { priced: PricedPlan; isOutdated: boolean }): ReactNode {
  const { planId, lines, siteId, costCentre, gstins, reference } = usePlan();
  const { groups, totals, methods } = priced;
  const navigate = useNavigate();
  const place = useDeskAction('orderPlan.place', { quiet: true });
  const seen = useSeenAmount(isOutdated ? undefined : totals.total, [
    lines,
    siteId,
    costCentre,
    gstins,
  ]);
  const [chosen, choose] = useState<PlanMethod | null>(null);
  const option =
    methods.find(({ method }) => method === chosen) ??
    methods.find(({ problem }) => !problem) ??
    methods[0];
  const noMethod = option
    ? option.problem
    : "Your organisation's policy allows no method for this.";
  const stuck = groups.filter(({ problems }) => problems.length > 0).length;
  const places = new Set(groups.map(({ pricing }) => pricing.placeOfSupply));
  const placeOfSupply = places.size === 1 ? groups[0]!.pricing.placeOfSupply : null;

  function press(method: PlanMethod): void {
    const expected = groups.map(({ pricing, approval }) => ({
      total: pricing.totals.total,
      needsApproval: approval !== null,
    }));
    place.mutate(
      { planId, lines, siteId, costCentre, gstins, reference, method, expected },
      { onSettled: () => void refresh(['outbox']) },
    );
  }

  return (
    <Panel title="All together">
      <Stack gap={3}>
        <Amounts
          label="Amounts of the whole plan"
          rows={totalRows({ totals, placeOfSupply, pointsUsed: 0, payable: totals.total })}
        />
        <Select
          label="Pay by"
          value={option?.method ?? ''}
          error={noMethod}
          onChange={({ target }) => choose(target.value as PlanMethod)}
        >
          {methods.map(({ method }) => (
            <option key={method} value={method}>
              {PAYMENT_LABELS[method]}
            </option>
          ))}
        </Select>
        <TextField
          label="Your reference"
          optional
          maxLength={LIMITS.shortText}
          value={reference}
          onChange={({ target }) => usePlan.setState({ reference: target.value })}
        />
        {stuck > 0 && (
          <Notice tone="warning">{countOf(stuck, 'group')} must be put right first.</Notice>
        )}
        {place.error && <Notice tone="danger">{place.error.message}</Notice>}
        {seen.notice}
        <Button
          variant="primary"
          disabled={stuck > 0 || noMethod !== null || seen.isUnseen}
          busy={place.isPending || isOutdated}
          onClick={() => press(option!.method)}
        >
          {pressLabel(priced)}
        </Button>
        <Button variant="ghost" onClick={() => void navigate(-1)}>
          Back to change the lines
        </Button>
      </Stack>
    </Panel>
  );
}

export function PlanForm(): ReactNode {
  const { lines, siteId, costCentre, gstins } = usePlan();
  const query = useDesk(
    'orderPlan.price',
    { lines, siteId, costCentre, gstins },
    { keepPrevious: true },
  );
  return (
    <Loaded query={query}>
      {(priced) => (
        <Columns side={<Summary priced={priced} isOutdated={query.isPlaceholderData} />}>
          <Defaults />
          {priced.groups.map((group, at) => (
            <GroupPanel key={at} group={group} />
          ))}
        </Columns>
      )}
    </Loaded>
  );
}
