import { lazy, Suspense, type ReactNode } from 'react';
import { useDesk } from '../app/desk.ts';
import { ErrorState, Page, ProgressBar } from '../ui/index.ts';
import { useLasting } from '../ui/use-lasting.ts';

const FirstRun = lazy(async () => ({ default: (await import('./first-run.tsx')).FirstRun }));

/** The desk usually opens before anyone could read that it is awaited. */
const QUIET_MS = 500;

/** Until a marketplace is chosen there is no desk, so no other screen can work. */
export function MarketplaceGate({ children }: { children: ReactNode }): ReactNode {
  const { data: choice, error, refetch } = useDesk('marketplace.choice');
  const isSlow = useLasting(choice === undefined, QUIET_MS);
  if (choice === undefined) {
    if (error) return <ErrorState error={error} onRetry={refetch} />;
    return (
      isSlow && (
        <Page title="Opening Wholesale">
          <ProgressBar label="Opening Wholesale" fraction={null} />
        </Page>
      )
    );
  }
  if (choice.current !== null) return children;
  return (
    <Suspense>
      <FirstRun choice={choice} />
    </Suspense>
  );
}
