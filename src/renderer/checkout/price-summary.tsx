import type { ReactNode } from 'react';
import type { PricedCheckout } from '../../domain/api/checkout.ts';
import { countOf } from '../../domain/money.ts';
import { Panel, Stack, Switch } from '../ui/index.ts';
import { Amounts, totalRows } from './amounts.tsx';
import { useDraft } from './draft.ts';

/** `children` are the step's buttons. */
export function PriceSummary({
  priced,
  children,
}: {
  priced: PricedCheckout;
  children: ReactNode;
}): ReactNode {
  const [draft, change] = useDraft();
  return (
    <Panel title="Price Summary">
      <Stack gap={3}>
        <Amounts label="Price Summary" rows={totalRows(priced)} />
        {priced.pointsAvailable > 0 && (
          <Switch
            label={`Use points (${countOf(priced.pointsAvailable, 'point')} available)`}
            checked={draft.usePoints}
            onChange={(usePoints) => change({ usePoints })}
          />
        )}
        {children}
      </Stack>
    </Panel>
  );
}
