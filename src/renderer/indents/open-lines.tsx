import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { OpenLine } from '../../domain/api/indents.ts';
import { budgetNamed, type Budget } from '../../domain/budget.ts';
import type { Company } from '../../domain/company.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { askedWords, goodsName, indentName } from '../../domain/indent.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import type { PlanLine } from '../../domain/order-plan.ts';
import { indentRoute } from '../../domain/routes.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useOpenOrderPlan } from '../order-plan/open.ts';
import { AskButton } from '../quotes/ask-button.tsx';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { askToConfirm, Badge, Button, EmptyState, Muted } from '../ui/index.ts';
import { ChooseDialog, DeclineDialog } from './line-dialogs.tsx';
import { Day } from './marks.tsx';

/** A site that is gone, or a cost centre that the company does not list, is left for the buyer to choose. */
function planLine(
  { indent, line, goods }: OpenLine,
  { sites }: Company,
  budgets: readonly Budget[],
): PlanLine[] {
  if (!goods) return [];
  const { id, requiredBy } = indent;
  const siteId = sites.find((site) => site.id === indent.siteId)?.id ?? null;
  const listed = budgetNamed(budgets, indent.costCentre)?.costCentre ?? null;
  const costCentre = budgets.length > 0 ? listed : indent.costCentre;
  const { productKey, size, quantity } = goods;
  const indents = [{ id, number: indentName(indent), line, quantity }];
  const typed = costCentre === null &&
    indent.costCentre && { unlistedCostCentre: indent.costCentre };
  return [{ productKey, size, quantity, siteId, costCentre, requiredBy, indents, ...typed }];
}

function productText({ goods, proposal }: OpenLine): string | null {
  if (goods) return goodsName(goods);
  return proposal && goodsName({ name: proposal.product.name, size: proposal.size });
}

function ProductCell({ open }: { open: OpenLine }): ReactNode {
  const { goods, proposal } = open;
  if (goods) return productText(open);
  if (!proposal) return <Muted>Nothing in the catalogue fits</Muted>;
  return (
    <>
      <Badge tone={proposal.sure ? 'brand' : 'warning'}>
        {proposal.sure ? 'Proposed' : 'To check'}
      </Badge>{' '}
      {productText(open)}{' '}
      <div>
        <Muted>{proposal.remarks}</Muted>
      </div>
    </>
  );
}

function columnsWith(choose: (open: OpenLine) => void): Column<OpenLine>[] {
  return [
    {
      id: 'indent',
      title: 'Indent',
      value: ({ indent }) => `${indentName(indent)} ${indent.raisedBy.name}`,
      cell: ({ indent }) => (
        <>
          <Link to={indentRoute(indent.id)}>{indentName(indent)}</Link>
          <br />
          <Muted>{indent.raisedBy.name}</Muted>
        </>
      ),
    },
    {
      id: 'site',
      title: 'For',
      wraps: true,
      value: ({ indent }) => [indent.siteName, indent.costCentre].filter(Boolean).join(' · '),
    },
    {
      id: 'requiredBy',
      title: 'Required by',
      type: 'date',
      value: ({ indent }) => parseIsoDate(indent.requiredBy),
      cell: ({ indent }) => <Day day={indent.requiredBy} awaited />,
    },
    {
      id: 'asked',
      title: 'Asked for',
      wraps: true,
      value: ({ asked }) =>
        [askedWords(asked), asked.quantity, asked.note].filter(Boolean).join(' · '),
    },
    {
      id: 'product',
      title: 'Product',
      wraps: true,
      value: (open) => (open.proposal ? `Proposed: ${productText(open)}` : productText(open)),
      cell: (open) => <ProductCell open={open} />,
    },
    {
      id: 'open',
      title: 'To order',
      type: 'number',
      value: ({ goods, proposal }) => (goods ?? proposal)?.quantity ?? null,
    },
    { id: 'costCentre', title: 'Cost centre', hidden: true, value: (row) => row.indent.costCentre },
    {
      id: 'choose',
      title: 'Choice',
      cell: (open) =>
        open.untouched && (
          <Button
            size="sm"
            variant={open.goods ? 'ghost' : 'secondary'}
            aria-label={`${open.goods ? 'Change' : 'Choose'} the product for ${askedWords(open.asked)}`}
            onClick={() => choose(open)}
          >
            {open.goods ? 'Change' : 'Choose'}
          </Button>
        ),
    },
  ];
}

function Actions({
  company,
  lines,
  decline,
}: {
  company: Company;
  lines: OpenLine[];
  decline: () => void;
}): ReactNode {
  const openPlan = useOpenOrderPlan();
  const accept = useDeskAction('indents.choose');
  const budgets = useDesk('budgets.list').data;
  if (!budgets) return null;
  const ready = lines.flatMap((line) => planLine(line, company, budgets));
  const choices = lines.flatMap(({ indent: { id }, line, proposal }) => {
    if (!proposal?.sure) return [];
    const { product, size, quantity } = proposal;
    return { id, line, productKey: product.key, size, quantity: quantity! };
  });

  async function order(): Promise<void> {
    const question = {
      title: `Leave out ${countOf(lines.length - ready.length, 'line')}?`,
      body: 'A line can be ordered once its product is chosen. Until then it stays in this list.',
      confirmLabel: `Order the other ${formatCount(ready.length)}`,
    };
    if (ready.length === lines.length || (await askToConfirm(question))) openPlan(ready);
  }

  return (
    <>
      <Button size="sm" onClick={decline}>
        Decline
      </Button>
      <AskButton
        size="sm"
        source={{
          from: 'indent-lines',
          lines: lines.map(({ indent: { id }, line }) => ({ id, line })),
        }}
      />
      {choices.length > 0 && (
        <Button size="sm" busy={accept.isPending} onClick={() => accept.mutate({ choices })}>
          Accept {countOf(choices.length, 'proposal')}
        </Button>
      )}
      {ready.length === 0 && (
        <Muted>To order, first {choices.length > 0 ? 'accept or ' : ''}choose a product.</Muted>
      )}
      {ready.length > 0 && (
        <Button size="sm" variant="primary" onClick={() => void order()}>
          Order {countOf(ready.length, 'line')}
        </Button>
      )}
    </>
  );
}

/** The lines that a buyer has still to see to. Those that are selected are merged into orders. */
export function OpenLines({ company }: { company: Company }): ReactNode {
  const view = useTableView('requiredBy');
  const [choosing, setChoosing] = useState<OpenLine | null>(null);
  const [declining, setDeclining] = useState<OpenLine[] | null>(null);
  const site = view.filter('site');
  const siteNames = Object.fromEntries(company.sites.map(({ id, name }) => [id, name]));
  return (
    <>
      <Loaded query={useDesk('indents.openLines')}>
        {(lines) => (
          <WorkTable
            label="Indent lines to order"
            view={view}
            columns={columnsWith(setChoosing)}
            rowId={({ indent, line }) => `${indent.id}/${line}`}
            rows={lines.filter(({ indent }) => !site || indent.siteId === site)}
            filters={<ChoiceFilter view={view} name="site" label="Site" options={siteNames} />}
            actions={(selected) => (
              <Actions company={company} lines={selected} decline={() => setDeclining(selected)} />
            )}
            empty={
              <EmptyState icon={CircleCheck} tone="success" title="Nothing waits to be ordered">
                The lines of your colleagues' indents are listed here until they are ordered.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {choosing && <ChooseDialog open={choosing} onClose={() => setChoosing(null)} />}
      {declining && <DeclineDialog lines={declining} onClose={() => setDeclining(null)} />}
    </>
  );
}
