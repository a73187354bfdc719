import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedSeller } from '../../../domain/api/onboarding.ts';
import { SELLER_REVIEW_ROUTE } from '../../../domain/routes.ts';
import { SELLER_STATES, UDYAM_CLASSES } from '../../../domain/seller-account.ts';
import { isApplicant } from '../../../domain/seller-application.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { StateBadge } from '../../selling/account/panels.tsx';
import { ChoiceFilter, useTableView, WorkTable, type Column } from '../../tables/index.ts';
import { EmptyState, Page } from '../../ui/index.ts';

const COLUMNS: Column<ListedSeller>[] = [
  {
    id: 'name',
    title: 'Seller',
    wraps: true,
    value: ({ name }) => name,
    cell: ({ id, name }) => <Link to={`${SELLER_REVIEW_ROUTE}/${id}`}>{name}</Link>,
  },
  { id: 'gstin', title: 'GSTIN', value: ({ gstin }) => gstin },
  { id: 'city', title: 'Dispatches from', value: ({ dispatchAddress }) => dispatchAddress.city },
  { id: 'udyam', title: 'Udyam', value: ({ udyam }) => UDYAM_CLASSES[udyam] },
  {
    id: 'state',
    title: 'Status',
    value: ({ state }) => SELLER_STATES[state],
    cell: ({ state }) => <StateBadge state={state} />,
  },
  {
    id: 'bank',
    title: 'Bank account',
    value: ({ hasProposedBank, state }) =>
      hasProposedBank && !isApplicant(state) ? 'Change to verify' : null,
  },
  { id: 'email', title: 'Email', hidden: true, value: ({ email }) => email },
  { id: 'phone', title: 'Mobile', hidden: true, value: ({ phone }) => phone },
  { id: 'reason', title: 'Reason', hidden: true, value: ({ reason }) => reason },
];

export function SellersPage(): ReactNode {
  const view = useTableView('name');
  const state = view.choice('status', SELLER_STATES);
  return (
    <Page width="wide" title="Sellers" description="Every seller account, and each application.">
      <Loaded query={useDesk('sellerReview.list')}>
        {(sellers) => (
          <WorkTable
            label="Sellers"
            view={view}
            columns={COLUMNS}
            rowId={({ id }) => id}
            rows={sellers.filter((each) => !state || each.state === state)}
            filters={
              <ChoiceFilter view={view} name="status" label="Status" options={SELLER_STATES} />
            }
            empty={
              <EmptyState icon={BadgeCheck} title="Nobody has applied yet">
                Applications come from Become a Seller.
              </EmptyState>
            }
          />
        )}
      </Loaded>
    </Page>
  );
}
