import { Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lineKey, withCuts, type AskedCut } from '../../domain/approval-cuts.ts';
import type { ApprovalRequest } from '../../domain/approval.ts';
import { sumTax } from '../../domain/gst.ts';
import { linesOf, type OrderLine, type PricedOrder } from '../../domain/order.ts';
import { Badge, IconButton, QuantityStepper } from '../ui/index.ts';
import styles from './use-cuts.module.css';

export interface Cutting {
  cuts: AskedCut[];
  /** As the approval would leave them. */
  orders: PricedOrder[];
  /** The struck ones too, at nothing. */
  lines: OrderLine[];
  control: (line: OrderLine) => ReactNode;
}

/** What an approver has lowered or struck on the screen, before approving. */
export function useCuts(request: ApprovalRequest): Cutting {
  const [wanted, setWanted] = useState<ReadonlyMap<string, number>>(new Map());
  const asked = new Map(linesOf(request).map((line) => [lineKey(line), line]));
  const cuts = [...asked].flatMap(([key, { path, size, quantity: most }]) => {
    const quantity = wanted.get(key) ?? most;
    return quantity < most ? { path, size, quantity } : [];
  });
  const orders = withCuts(request, cuts);
  const kept = new Map(linesOf({ orders }).map((line) => [lineKey(line), line]));
  const lines = [...asked].map(
    ([key, line]) => kept.get(key) ?? { ...line, ...sumTax([]), quantity: 0 },
  );

  function control(line: OrderLine): ReactNode {
    const { name, quantity } = line;
    const most = asked.get(lineKey(line))!.quantity;
    const set = (next: number): void => setWanted((all) => new Map(all).set(lineKey(line), next));
    const struck = quantity === 0;
    return (
      <div className={styles.control}>
        {struck ? (
          <Badge tone="danger">Struck</Badge>
        ) : (
          <QuantityStepper
            size="sm"
            label={`Quantity of ${name}`}
            value={quantity}
            max={most}
            onChange={set}
          />
        )}
        <IconButton
          size="sm"
          label={`${struck ? 'Keep' : 'Strike'} ${name}`}
          icon={struck ? Undo2 : X}
          onClick={() => set(struck ? most : 0)}
        />
      </div>
    );
  }
  return { cuts, orders, lines, control };
}
