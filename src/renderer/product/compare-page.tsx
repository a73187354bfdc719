import { Columns3 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { MOST_COMPARED } from '../../domain/product.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { gridRoute } from '../app/paths.ts';
import { compareRoute, stopComparing } from '../catalogue/compare-picks.tsx';
import { ButtonLink, Card, EmptyState, Notice, Page, Stack } from '../ui/index.ts';
import { Comparison } from './comparison.tsx';

/** The products that the address names. */
export function ComparePage(): ReactNode {
  const navigate = useNavigate();
  const named = [...new Set(useSearchParams()[0].getAll('product'))];
  const keys = named.slice(0, MOST_COMPARED);
  const compared = useDesk('catalogue.compare', { keys }, { keepPrevious: true });

  function remove({ key }: { key: string }): void {
    stopComparing(key);
    void navigate(compareRoute(named.filter((own) => own !== key)), {
      replace: true,
      preventScrollReset: true,
    });
  }

  return (
    <Page width="wide" title="Compare products" crumbs={[{ label: 'Compare' }]}>
      <Loaded query={compared}>
        {(products) => (
          <Stack gap={4}>
            {named.length > keys.length && (
              <Notice tone="warning">Only the first {MOST_COMPARED} products are compared.</Notice>
            )}
            {products.length < keys.length && !compared.isPlaceholderData && (
              <Notice tone="warning">
                Not in the catalogue now: {keys.length - products.length} of the products chosen.
              </Notice>
            )}
            {products.length > 0 ? (
              <Comparison label="Products side by side" products={products} onRemove={remove} />
            ) : (
              <Card>
                <EmptyState
                  icon={Columns3}
                  title="Nothing to compare"
                  action={<ButtonLink to={gridRoute()}>Browse all products</ButtonLink>}
                >
                  Tick Compare on two or more products.
                </EmptyState>
              </Card>
            )}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
