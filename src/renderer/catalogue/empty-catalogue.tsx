import { CloudDownload, CloudOff, PackageOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '../../domain/money.ts';
import { useDesk } from '../app/desk.ts';
import { Card, EmptyState, ProgressBar, Stack } from '../ui/index.ts';

/** Says why there is nothing to show: the catalogue is on its way, out of reach, or empty. */
export function EmptyCatalogue({ action }: { action?: ReactNode }): ReactNode {
  const progress = useDesk('catalogue.progress').data;
  const status = useDesk('app.status').data;
  if (!progress || !status) return null;

  if (progress.syncedAt === null && status.connection === 'offline') {
    return (
      <Card>
        <EmptyState icon={CloudOff} title="The catalogue is not on this computer yet">
          The marketplace cannot be reached. The download goes on by itself when the connection
          returns, and after that you can work offline.
        </EmptyState>
      </Card>
    );
  }
  if (progress.phase === 'failed' && progress.products === 0) {
    return (
      <Card>
        <EmptyState icon={CloudOff} title="The catalogue is not on this computer yet">
          {progress.problem} Wholesale tries again by itself.
        </EmptyState>
      </Card>
    );
  }
  if (
    progress.phase === 'scanning' ||
    (progress.phase === 'waiting' && progress.syncedAt === null)
  ) {
    return (
      <Card>
        <EmptyState icon={CloudDownload} title="Getting the catalogue">
          <Stack gap={3}>
            <p>
              Products appear here as they arrive: {countOf(progress.products, 'product')} so far.
            </p>
            <ProgressBar label="Catalogue download" fraction={progress.fraction} />
          </Stack>
        </EmptyState>
      </Card>
    );
  }
  return (
    <Card>
      <EmptyState icon={PackageOpen} title="No more Product Available" action={action}>
        Nothing is listed here at the moment. Products appear as soon as the marketplace approves
        them.
      </EmptyState>
    </Card>
  );
}
