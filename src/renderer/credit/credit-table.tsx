import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CreditLines } from '../../domain/api/credit.ts';
import {
  availableOn,
  CREDIT_STATES,
  creditStateOf,
  overdueOn,
  type CreditLine,
  type CreditState,
} from '../../domain/credit.ts';
import { countOf } from '../../domain/money.ts';
import { sellerName } from '../../domain/product.ts';
import {
  actionsColumn,
  ChoiceFilter,
  useTableView,
  WorkTable,
  type Column,
} from '../tables/index.ts';
import { Badge, Button, EmptyState, type Tone } from '../ui/index.ts';

const TONES: Record<CreditState, Tone | undefined> = {
  open: 'brand',
  full: 'warning',
  stopped: 'danger',
  ended: undefined,
};

const GRANTOR: Column<CreditLine> = {
  id: 'party',
  title: 'Granted by',
  wraps: true,
  value: ({ seller }) => (seller ? sellerName(seller) : 'The marketplace'),
};

const COMPANY: Column<CreditLine> = { ...GRANTOR, title: 'Company', value: ({ buyer }) => buyer };

function stopText({ stopAfter }: CreditLine): string {
  if (stopAfter === null) return 'Never';
  return stopAfter === 0 ? 'Once overdue' : `After ${countOf(stopAfter, 'day')} overdue`;
}

const figuresAt = (now: number): Column<CreditLine>[] => [
  { id: 'limit', title: 'Limit', type: 'amount', value: ({ limit }) => limit },
  { id: 'used', title: 'Used', type: 'amount', value: ({ used }) => used },
  { id: 'available', title: 'Available', type: 'amount', value: (line) => availableOn(line, now) },
  { id: 'overdue', title: 'Overdue', type: 'amount', value: (line) => overdueOn(line, now).amount },
  { id: 'days', title: 'Days to pay', type: 'number', value: ({ days }) => days },
  { id: 'stops', title: 'Stops', wraps: true, value: stopText },
  {
    id: 'status',
    title: 'Status',
    value: (line) => CREDIT_STATES[creditStateOf(line, now)],
    cell(line) {
      const state = creditStateOf(line, now);
      return <Badge tone={TONES[state]}>{CREDIT_STATES[state]}</Badge>;
    },
  },
];

const changing = (onChange: (line: CreditLine) => void): Column<CreditLine> =>
  actionsColumn((line) => (
    <Button
      size="sm"
      variant="ghost"
      aria-label={`Change ${line.buyer}`}
      onClick={() => onChange(line)}
    >
      Change
    </Button>
  ));

interface CreditTableProps extends CreditLines {
  /** The party that each row names. */
  by: 'grantor' | 'company';
  empty: string;
  onChange?: (line: CreditLine) => void;
}

export function CreditTable({ lines, now, by, empty, onChange }: CreditTableProps): ReactNode {
  const view = useTableView('party');
  const state = view.choice('status', CREDIT_STATES);
  return (
    <WorkTable
      label="Credit"
      view={view}
      columns={[
        by === 'grantor' ? GRANTOR : COMPANY,
        ...figuresAt(now),
        ...(onChange ? [changing(onChange)] : []),
      ]}
      rowId={({ id, seller }) => `${seller?.id ?? ''}~${id}`}
      rows={lines.filter((line) => !state || creditStateOf(line, now) === state)}
      filters={<ChoiceFilter view={view} name="status" label="Status" options={CREDIT_STATES} />}
      empty={
        <EmptyState icon={CalendarClock} title="No credit yet">
          {empty}
        </EmptyState>
      }
    />
  );
}
