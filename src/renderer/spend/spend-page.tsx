import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SpendOverview } from '../../domain/api/finance.ts';
import { DIMENSIONS } from '../../domain/spend/report.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { ButtonLink, Card, EmptyState, Page, Tabs } from '../ui/index.ts';
import { ExportMenu } from './export-menu.tsx';
import { DIMENSION_LABELS } from './labels.ts';
import { OrdersDialog } from './orders-dialog.tsx';
import { PeriodPicker } from './period-picker.tsx';
import { Savings } from './savings.tsx';
import { SpendChart } from './spend-chart.tsx';
import { SpendTable } from './spend-table.tsx';
import styles from './spend.module.css';
import { LeftOut, Totals } from './totals.tsx';
import { useSpendView, type SpendView } from './use-spend-view.ts';

const TABS = DIMENSIONS.map((value) => ({
  value,
  label: `By ${DIMENSION_LABELS[value].toLowerCase()}`,
}));

function Report({ report, view }: { report: SpendOverview; view: SpendView }): ReactNode {
  if (report.totals.orders === 0) {
    return (
      <Card>
        <EmptyState
          icon={ChartColumn}
          title="No spend in this period"
          action={<ButtonLink to={gridRoute()}>Browse products</ButtonLink>}
        >
          Choose other dates, or come back once the marketplace has an order of yours.
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <Totals report={report} view={view} />
      <Savings report={report} view={view} />
      <Tabs
        label="Break the spend down"
        tabs={TABS}
        value={view.dimension}
        onChange={view.setDimension}
      >
        <Card className={styles.breakdown}>
          <SpendChart groups={report.groups[view.dimension]} view={view} />
          <SpendTable report={report} view={view} />
        </Card>
      </Tabs>
      {view.figure && <OrdersDialog figure={view.figure} report={report} view={view} />}
    </>
  );
}

export function SpendPage(): ReactNode {
  const view = useSpendView();
  const query = useDesk('spend.report', view.scope, { keepPrevious: true });
  return (
    <Page
      title="Spend"
      description="Net of cancellations and credit notes. Choose any amount to see its orders."
      actions={<ExportMenu scope={view.scope} />}
    >
      <Loaded query={query}>
        {(report) => (
          <>
            <PeriodPicker view={view} years={report.years} />
            <Report report={report} view={view} />
            <LeftOut report={report} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
