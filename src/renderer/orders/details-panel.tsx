import type { ReactNode } from 'react';
import type { Order } from '../../domain/order.ts';
import { sellerName } from '../../domain/product.ts';
import { stateName } from '../../domain/states.ts';
import { BillToLines, ShipToLines } from '../addresses/parties.tsx';
import { Facts, Panel } from '../ui/index.ts';

interface DetailsProps {
  order: Order;
  referenceLabel?: string;
}

/** What the checkout froze, apart from the goods. */
export function DetailsPanel({
  order,
  referenceLabel = 'Your reference',
}: DetailsProps): ReactNode {
  const seller = { name: sellerName(order.seller), gstin: order.seller.gstin, address: null };
  return (
    <Panel title="Details">
      <Facts
        facts={[
          { label: 'Deliver to', value: order.shipTo && <ShipToLines site={order.shipTo} /> },
          { label: 'Bill to', value: <BillToLines billTo={order.billTo} /> },
          { label: 'Seller', value: <BillToLines billTo={seller} /> },
          { label: 'Place of supply', value: stateName(order.placeOfSupply) },
          { label: referenceLabel, value: order.reference },
          { label: 'Cost centre', value: order.costCentre },
          { label: 'Ordered by', value: order.placedBy.name },
          { label: 'Approved by', value: order.approvedBy?.name },
        ]}
      />
    </Panel>
  );
}
