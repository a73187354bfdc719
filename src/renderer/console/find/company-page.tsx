import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { joinAddress } from '../../../domain/address.ts';
import { ROLE_LABELS } from '../../../domain/roles.ts';
import { FIND_ROUTE } from '../../../domain/routes.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Facts, Page, Panel } from '../../ui/index.ts';
import { OrdersPanel } from './orders-panel.tsx';

function lines(rows: (string | null | undefined)[][]): ReactNode {
  if (rows.length === 0) return null;
  return rows.map((parts, at) => <div key={at}>{parts.filter(Boolean).join(' · ')}</div>);
}

export function CompanyPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('console.company', { id })}>
      {({ name, pan, registrations, sites, members, orders }) => (
        <Page
          width="wide"
          crumbs={[{ label: 'Look up', to: FIND_ROUTE }, { label: name }]}
          title={name}
        >
          <Panel title="Details">
            <Facts
              facts={[
                { label: 'PAN', value: pan },
                {
                  label: 'GSTINs',
                  value: lines(registrations.map((each) => [each.gstin, each.legalName])),
                },
                {
                  label: 'Sites',
                  value: lines(sites.map((site) => [site.name, joinAddress(site.address)])),
                },
                {
                  label: 'Members',
                  value: lines(
                    members.map((each) => [
                      each.name,
                      ROLE_LABELS[each.role],
                      each.phone,
                      each.email,
                    ]),
                  ),
                },
              ]}
            />
          </Panel>
          <OrdersPanel
            title="Newest orders"
            orders={orders.map((order) => ({ order, company: { id, name } }))}
          />
        </Page>
      )}
    </Loaded>
  );
}
