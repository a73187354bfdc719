import { Search, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import type { Findings, Listed } from '../../../domain/api/console.ts';
import { consoleCompanyRoute, sellerReviewRoute } from '../../../domain/routes.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { EmptyState, Muted, Notice, Page, Panel, Row, Stack, TextField } from '../../ui/index.ts';
import { OrdersPanel } from './orders-panel.tsx';

interface PartiesProps {
  title: string;
  parties: Listed[];
  pathOf: (id: string) => string;
}

function Parties({ title, parties, pathOf }: PartiesProps): ReactNode {
  if (parties.length === 0) return null;
  return (
    <Panel title={title}>
      <Stack gap={2}>
        {parties.map(({ id, name, gstins }) => (
          <Row key={id} gap={3}>
            <Link to={pathOf(id)}>{name}</Link>
            <Muted>{gstins.join(', ')}</Muted>
          </Row>
        ))}
      </Stack>
    </Panel>
  );
}

function Results({
  text,
  tracked,
  orders,
  companies,
  sellers,
  isCut,
}: Findings & { text: string }): ReactNode {
  return (
    <>
      {isCut && (
        <Notice title="There may be more">Add a word, or give a GSTIN or an order’s id.</Notice>
      )}
      {tracked && (
        <Panel title="Tracking ID">
          <Link to={tracked.path}>{tracked.id}</Link>
        </Panel>
      )}
      <Parties title="Companies" parties={companies} pathOf={consoleCompanyRoute} />
      <Parties title="Sellers" parties={sellers} pathOf={sellerReviewRoute} />
      <OrdersPanel title={text ? 'Orders' : 'Newest orders'} orders={orders} />
      {text && !tracked && orders.length + companies.length + sellers.length === 0 && (
        <EmptyState icon={SearchX} title="Nothing matches">
          Give an order’s number, a mobile number or an email address in full.
        </EmptyState>
      )}
    </>
  );
}

export function FindPage(): ReactNode {
  const [address, setAddress] = useSearchParams();
  const text = address.get('q') ?? '';
  const [typed, setTyped] = useState(text);
  return (
    <Page
      width="wide"
      title="Look up"
      description="Any order, company or seller. Press Enter to search."
    >
      <form
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          setAddress({ q: typed.trim() });
        }}
      >
        <TextField
          type="search"
          label="Look up"
          hideLabel
          placeholder="Order id, PO number, tracking ID, name, GSTIN, or a member’s mobile number or email address"
          leading={<Search size={15} />}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </form>
      <Loaded query={useDesk('console.find', { text })}>
        {(found) => <Results text={text} {...found} />}
      </Loaded>
    </Page>
  );
}
