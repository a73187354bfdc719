import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { UncountedCopy } from '../../domain/invoices/copies.ts';
import { orderRoute } from '../../domain/routes.ts';
import { Notice } from '../ui/index.ts';

function CopyLine({ orderId, poNumber, name, rejection }: UncountedCopy): ReactNode {
  return (
    <div>
      {name}, on <Link to={orderRoute(orderId)}>{poNumber}</Link>
      {rejection && `: ${rejection}`}
    </div>
  );
}

export function UncountedCopies({ copies }: { copies: readonly UncountedCopy[] }): ReactNode {
  const linesOf = (isRejected: boolean): ReactNode[] =>
    copies
      .filter(({ rejection }) => isRejected === (rejection !== null))
      .map((copy) => <CopyLine key={`${copy.orderId}~${copy.id}`} {...copy} />);
  const [waiting, rejected] = [linesOf(false), linesOf(true)];
  return (
    <>
      {waiting.length > 0 && (
        <Notice title="Waiting for the seller to confirm">
          {waiting}A copy that lowers what you owe counts once the seller agrees.
        </Notice>
      )}
      {rejected.length > 0 && (
        <Notice tone="warning" title="Rejected by the seller">
          {rejected}
        </Notice>
      )}
    </>
  );
}
