import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import type { ContractCard, ContractRow, ContractSide } from '../../domain/api/contracts.ts';
import {
  CONTRACT_MOVES,
  CONTRACT_STATES,
  isRunningOut,
  leftOf,
  type ContractMove,
} from '../../domain/contracts.ts';
import { formatDay } from '../../domain/delivery-dates.ts';
import { countOf, discountPercent, formatCount, proportion } from '../../domain/money.ts';
import { messageOf } from '../../domain/refusal.ts';
import { CONTRACTS_ROUTE } from '../../domain/routes.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { DeskTable, useTableView, type Column } from '../tables/index.ts';
import {
  askToConfirm,
  Badge,
  Button,
  EmptyState,
  Loading,
  Notice,
  Page,
  toast,
} from '../ui/index.ts';
import { ContractStatus, otherParty } from './contract-status.tsx';

const CONSEQUENCES: Record<ContractMove, string> = {
  accept:
    'On its days, your company pays these prices wherever they are the lowest. It need not order anything.',
  decline: 'The seller sees that you declined. It cannot be accepted later.',
  end: 'Orders that are placed keep their prices. Those that still wait, and new ones, lose them. This cannot be undone.',
  withdraw: 'The company can no longer accept it.',
};

function savingOf({ price, cataloguePrice }: ContractRow): number | null {
  if (cataloguePrice === null) return null;
  return price < cataloguePrice ? discountPercent(price, cataloguePrice) : 0;
}

const COLUMNS: Column<ContractRow>[] = [
  { id: 'sku', title: 'SKU', value: ({ sku }) => sku },
  {
    id: 'name',
    title: 'Product',
    share: 100,
    value: ({ name }) => name,
    cell: ({ name, productKey, cataloguePrice }) =>
      cataloguePrice === null ? (
        name
      ) : (
        <Link to={`/product-details/${encodeURIComponent(productKey)}`}>{name}</Link>
      ),
  },
  {
    id: 'taxable',
    title: 'Each, before GST',
    type: 'amount',
    sortable: false,
    value: ({ price, gstRate }) =>
      gstRate === null ? null : proportion(price, 10_000, 10_000 + Math.round(gstRate * 100)),
  },
  { id: 'price', title: 'With GST', type: 'amount', value: ({ price }) => price },
  {
    id: 'catalogue',
    title: 'Catalogue',
    type: 'amount',
    sortable: false,
    value: ({ cataloguePrice }) => cataloguePrice,
  },
  {
    id: 'saving',
    title: 'Saving (%)',
    type: 'number',
    sortable: false,
    value: savingOf,
    cell: (row) => savingOf(row) ?? 'Not on sale',
  },
  { id: 'quantity', title: 'Quantity', type: 'number', value: ({ quantity }) => quantity },
  { id: 'used', title: 'Ordered', type: 'number', value: ({ used }) => used },
  {
    id: 'left',
    title: 'Left',
    type: 'number',
    sortable: false,
    value: ({ quantity, used }) => leftOf(quantity, used),
    cell: ({ quantity, used }) => {
      const left = leftOf(quantity, used);
      const text = left === null ? 'No limit' : formatCount(left);
      return isRunningOut(quantity, used) ? <Badge tone="warning">{text}</Badge> : text;
    },
  },
];

async function makeMove({ id, name }: ContractCard, move: ContractMove): Promise<void> {
  const { label, to } = CONTRACT_MOVES[move];
  const question = { title: `${label} “${name}”?`, body: CONSEQUENCES[move], confirmLabel: label };
  if (!(await askToConfirm({ ...question, danger: move !== 'accept' }))) return;
  await (move === 'withdraw'
    ? callDesk('contracts.withdraw', { id })
    : callDesk('contracts.answer', { id, move }));
  toastWhenSent(
    move === 'withdraw' ? 'contracts.withdraw' : 'contracts.answer',
    `${CONTRACT_STATES[to]}: ${name}`,
  );
}

function Details({ side, contract }: { side: ContractSide; contract: ContractCard }): ReactNode {
  const { id, name, from, until, lineCount, warning, moves, phase, unsent } = contract;
  const view = useTableView('name');
  const party = `${side === 'company' ? 'From' : 'For'} ${otherParty(side, contract)}`;
  return (
    <Page
      width="wide"
      crumbs={[{ label: 'Contracts', to: CONTRACTS_ROUTE[side] }, { label: name }]}
      title={name}
      description={`${party} · ${formatDay(from)} to ${formatDay(until)} · ${countOf(lineCount, 'line')}`}
      actions={
        <>
          <ContractStatus contract={contract} />
          {moves.map((move) => (
            <Button
              key={move}
              variant={move === 'accept' ? 'primary' : undefined}
              onClick={() =>
                void makeMove(contract, move).catch((error) => toast.error(messageOf(error)))
              }
            >
              {CONTRACT_MOVES[move].label}
            </Button>
          ))}
        </>
      }
    >
      {warning && (
        <Notice tone="warning" title={warning}>
          Past its last day or a line’s quantity, the catalogue’s prices apply.
        </Notice>
      )}
      {phase === 'offered' && moves.length === 0 && !unsent && (
        <Notice>An admin or an approver accepts or declines it.</Notice>
      )}
      <DeskTable
        call="contracts.lines"
        input={{ side, id }}
        label="Contract prices"
        view={view}
        columns={COLUMNS}
        rowId={({ productKey }) => productKey}
        searchHint="SKU or product"
        empty={<Loading />}
      />
    </Page>
  );
}

function OnePage({ side }: { side: ContractSide }): ReactNode {
  const { id } = useParams();
  return (
    <Loaded query={useDesk('contracts.list', { side })}>
      {(all) => {
        const contract = all.find((each) => each.id === id);
        if (contract) return <Details side={side} contract={contract} />;
        return (
          <Page title="Contract">
            <EmptyState icon={Handshake} title="You have no such contract">
              A new one appears here once this computer has been online.
            </EmptyState>
          </Page>
        );
      }}
    </Loaded>
  );
}

export const ContractPage = (): ReactNode => <OnePage side="company" />;
export const SellerContractPage = (): ReactNode => <OnePage side="seller" />;
