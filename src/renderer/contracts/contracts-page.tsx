import { Handshake } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ContractCard, ContractSide } from '../../domain/api/contracts.ts';
import { CONTRACT_PHASES } from '../../domain/contracts.ts';
import { parseIsoDate } from '../../domain/dates.ts';
import { contractRoute, NEW_CONTRACT_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ButtonLink, EmptyState, Page } from '../ui/index.ts';
import { ContractStatus, OTHER_PARTY, otherParty, statusOf } from './contract-status.tsx';

const WORDS = {
  company: {
    description: 'Prices that a seller has agreed with your company alone.',
    empty: 'When a seller offers your company a price list, it waits here for your answer.',
  },
  seller: {
    description: 'Price lists that you offer to one company each.',
    empty: 'Offer a company its own prices for your products. No other buyer or seller sees them.',
  },
};

const columnsOf = (side: ContractSide): Column<ContractCard>[] => [
  {
    id: 'name',
    title: 'Contract',
    wraps: true,
    value: ({ name }) => name,
    cell: ({ id, name }) => <Link to={contractRoute(side, id)}>{name}</Link>,
  },
  { id: 'party', title: OTHER_PARTY[side], wraps: true, value: (card) => otherParty(side, card) },
  { id: 'lines', title: 'Lines', type: 'number', value: ({ lineCount }) => lineCount },
  { id: 'from', title: 'First day', type: 'date', value: ({ from }) => parseIsoDate(from) },
  { id: 'until', title: 'Last day', type: 'date', value: ({ until }) => parseIsoDate(until) },
  {
    id: 'status',
    title: 'Status',
    value: statusOf,
    cell: (card) => <ContractStatus contract={card} />,
  },
  { id: 'warning', title: 'Warning', wraps: true, value: ({ warning }) => warning },
];

function ListPage({ side }: { side: ContractSide }): ReactNode {
  const view = useTableView('-until');
  const phase = view.choice('status', CONTRACT_PHASES);
  const contracts = useDesk('contracts.list', { side });
  return (
    <Page
      width="wide"
      title="Contracts"
      description={WORDS[side].description}
      actions={
        side === 'seller' && (
          <ButtonLink variant="primary" to={NEW_CONTRACT_ROUTE}>
            Offer a contract
          </ButtonLink>
        )
      }
    >
      <Loaded query={contracts}>
        {(all) => (
          <WorkTable
            label="Contracts"
            view={view}
            columns={columnsOf(side)}
            rowId={({ id }) => id}
            rows={all.filter((card) => !phase || card.phase === phase)}
            filters={
              <ChoiceFilter view={view} name="status" label="Status" options={CONTRACT_PHASES} />
            }
            empty={
              <EmptyState icon={Handshake} title="No contracts yet">
                {WORDS[side].empty}
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}

export const ContractsPage = (): ReactNode => <ListPage side="company" />;
export const SellerContractsPage = (): ReactNode => <ListPage side="seller" />;
