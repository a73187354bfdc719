import { Pencil, Plus, Trash2, Workflow } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PERIODS } from '../../domain/budget.ts';
import {
  ANY_APPROVER,
  describeStep,
  eitherOf,
  type Chain,
  type Step,
} from '../../domain/chains.ts';
import type { Company } from '../../domain/company.ts';
import { formatPrice } from '../../domain/money.ts';
import { may } from '../../domain/roles.ts';
import { BUDGETS_ROUTE, TEAM_ROUTE } from '../../domain/routes.ts';
import type { Member } from '../../domain/team.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useTableView, WorkTable, type Column } from '../tables/index.ts';
import { ForTeams } from '../team/for-teams.tsx';
import {
  askToConfirm,
  Button,
  ButtonLink,
  EmptyState,
  Facts,
  IconButton,
  Muted,
  Page,
  Panel,
  Row,
} from '../ui/index.ts';
import { ChainDialog } from './chain-dialog.tsx';
import { QuoteRulePanel } from './quote-rule-panel.tsx';
import { StandInControl, useApprovers } from './stand-in.tsx';

interface ChainRow {
  id: string;
  name: string;
  when: string;
  steps: Step[];
  /** The chain itself, or the page where a limit or a budget is set. */
  source: Chain | { path: string; label: string };
}

function conditionsOf(
  { above, costCentres, siteIds, categories }: Chain,
  { sites }: Company,
): string {
  const names = siteIds.map(
    (id) => sites.find((site) => site.id === id)?.name ?? 'a site that is gone',
  );
  return [
    above > 0 ? `Above ${formatPrice(above)}` : 'Any amount',
    costCentres.length > 0 && `for ${eitherOf(costCentres)}`,
    names.length > 0 && `to ${eitherOf(names)}`,
    categories.length > 0 &&
      `with ${eitherOf(categories.map((each) => each.replaceAll('/', ' › ')))}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function useRows(chains: Chain[], company: Company): ChainRow[] {
  const members = useDesk('team.get').data?.members ?? [];
  const budgets = useDesk('budgets.list').data ?? [];
  const steps = [ANY_APPROVER];
  return [
    ...chains.map((chain) => ({ ...chain, when: conditionsOf(chain, company), source: chain })),
    ...members.flatMap(({ uid, name, role, limit }) =>
      limit === null || !may(role, 'order')
        ? []
        : {
            id: `limit/${uid}`,
            name: `Daily limit of ${name}`,
            when: `Their orders of a day pass ${formatPrice(limit)}`,
            steps,
            source: { path: TEAM_ROUTE, label: 'Set in Team' },
          },
    ),
    ...budgets.flatMap(({ costCentre, amount, period }) =>
      amount === null
        ? []
        : {
            id: `budget/${costCentre}`,
            name: `Budget of ${costCentre}`,
            when: `Its orders of a ${PERIODS[period]} pass ${formatPrice(amount)}`,
            steps,
            source: { path: BUDGETS_ROUTE, label: 'Set in Budgets' },
          },
    ),
  ];
}

function stepsText(steps: Step[], approvers: Member[]): string {
  const named = ({ uid, name }: Step['people'][number]) => ({
    uid,
    name: approvers.find((each) => each.uid === uid)?.name ?? `${name} (no longer approves)`,
  });
  return steps.map((step) => describeStep({ ...step, people: step.people.map(named) })).join(' → ');
}

function Chains({ chains, company }: { chains: Chain[]; company: Company }): ReactNode {
  const view = useTableView();
  const rows = useRows(chains, company);
  const approvers = useApprovers();
  const remove = useDeskAction('chains.remove');
  const [editing, setEditing] = useState<{ chain: Chain | null } | null>(null);
  const editable = may(company.role, 'setChains');

  async function confirmRemoval({ id, name }: Chain): Promise<void> {
    const body = 'Requests that are under way keep their steps.';
    if (
      await askToConfirm({ title: `Remove ${name}?`, body, confirmLabel: 'Remove', danger: true })
    )
      remove.mutate({ id });
  }
  const change = ({ source }: ChainRow): ReactNode =>
    'path' in source ? (
      <ButtonLink size="sm" variant="ghost" to={source.path}>
        {source.label}
      </ButtonLink>
    ) : (
      editable && (
        <Row gap={1}>
          <IconButton
            size="sm"
            label={`Edit ${source.name}`}
            icon={Pencil}
            onClick={() => setEditing({ chain: source })}
          />
          <IconButton
            size="sm"
            label={`Remove ${source.name}`}
            icon={Trash2}
            onClick={() => void confirmRemoval(source)}
          />
        </Row>
      )
    );
  const columns: Column<ChainRow>[] = [
    { id: 'name', title: 'Chain', wraps: true, value: ({ name }) => name },
    { id: 'when', title: 'Applies when', wraps: true, value: ({ when }) => when },
    { id: 'steps', title: 'Steps', wraps: true, value: ({ steps }) => stepsText(steps, approvers) },
    { id: 'change', title: 'Change', cell: change },
  ];
  const add = editable && (
    <Button variant="primary" icon={Plus} onClick={() => setEditing({ chain: null })}>
      Add a chain
    </Button>
  );
  return (
    <>
      <WorkTable
        label="Approval chains"
        view={view}
        columns={columns}
        rows={rows}
        rowId={({ id }) => id}
        filters={add}
        empty={
          <EmptyState icon={Workflow} title="Nothing needs approval" action={add}>
            An admin adds a chain here, or gives a member a daily limit.
          </EmptyState>
        }
      />
      <QuoteRulePanel editable={editable} />
      <Panel title="How they work">
        <Facts
          facts={[
            {
              label: 'Several apply',
              value:
                'A request takes the steps of all of them, from the chain with the lowest amount up. One approval serves two chains where both name the same people, or one takes any approver.',
            },
            {
              label: 'Who approves',
              value:
                'Any one person of a step passes it. Nobody approves their own request, or two steps of one.',
            },
            {
              label: 'Nobody can',
              value:
                'Where all of a step have left, asked for it or approved already, it goes to an admin, and else to any approver.',
            },
          ]}
        />
      </Panel>
      <Panel title="Stand-ins" description="For an approver's leave.">
        <Facts
          facts={approvers.map((member) => ({
            label: member.name,
            value:
              editable || member.standIn ? (
                <StandInControl member={member} editable={editable} />
              ) : (
                <Muted>None</Muted>
              ),
          }))}
        />
      </Panel>
      {editing && (
        <ChainDialog
          {...editing}
          sites={company.sites}
          approvers={approvers}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}

export function ChainsPage(): ReactNode {
  const chains = useDesk('chains.list');
  return (
    <Page
      width="wide"
      title="Approval chains"
      description="Which checkouts need approval, and whose."
    >
      <ForTeams>
        {(company) => (
          <Loaded query={chains}>{(list) => <Chains chains={list} company={company} />}</Loaded>
        )}
      </ForTeams>
    </Page>
  );
}
