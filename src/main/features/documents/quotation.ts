import type { Content } from 'pdfmake/interfaces.js';
import { formatDateTime } from '../../../domain/dates.ts';
import { formatRupees } from '../../../domain/money.ts';
import type { BillTo, PricedOrder, ShipTo } from '../../../domain/order.ts';
import type { Pricing } from '../../../domain/pricing.ts';
import { sellerName } from '../../../domain/product.ts';
import { closing, INK, inThirds, sheetOf, signatureLine, type Letterhead } from './page.ts';
import { billToBlock, factBlocks, gstinLine, shipToBlock, stateWithCode } from './parties.ts';
import { renderPdf, typed } from './pdf.ts';
import { columnsFor, linesTable, taxTable, totalBlock, type LineColumns } from './tables.ts';

export interface QuotationJob extends Letterhead {
  number: string;
  at: number;
  pricing: Pricing;
  billTo: BillTo;
  shipTo: ShipTo | null;
  preparedBy: string | null;
  reference: string;
  costCentre: string;
}

/** A seller's section of up to this many lines moves to the next page whole. */
const SHORT_SECTION = 2;

function sellerSection({ seller, lines, totals }: PricedOrder, columns: LineColumns): Content {
  return {
    unbreakable: lines.length <= SHORT_SECTION,
    stack: [
      {
        margin: [0, 8, 4, 4],
        columns: [
          {
            width: 400,
            stack: [
              typed(`Seller: ${sellerName(seller)}`, { bold: true, fontSize: 9.5 }),
              {
                text: `${gstinLine(seller.gstin)} · State: ${stateWithCode(seller.state)}`,
                color: INK.muted,
              },
            ],
          },
          { text: formatRupees(totals.total), bold: true, fontSize: 9.5, alignment: 'right' },
        ],
      },
      linesTable(lines, columns),
    ],
  };
}

export function quotationPdf(job: QuotationJob): Promise<Buffer> {
  const { marketplace, sandbox, number, billTo } = job;
  const { orders, placeOfSupply, totals } = job.pricing;
  const lines = orders.flatMap((order) => order.lines);
  const columns = columnsFor(lines);
  const sheet = {
    marketplace,
    sandbox,
    title: 'Quotation',
    number,
    date: formatDateTime(job.at),
    buyer: billTo.name,
    warning: null,
  };
  return renderPdf(
    sheetOf(sheet, [
      ...inThirds([billToBlock(billTo), shipToBlock(job.shipTo)]),
      ...factBlocks({
        'Place of supply': stateWithCode(placeOfSupply),
        'Prepared by': job.preparedBy,
        Reference: job.reference,
        'Cost centre': job.costCentre,
      }),
      ...orders.map((order) => sellerSection(order, columns)),
      closing(
        [
          taxTable(lines, placeOfSupply),
          totalBlock(totals.total),
          ...inThirds(['Approved by', 'Signature', 'Date'].map(signatureLine)),
        ],
        "For internal approval. Prices include GST and are the catalogue's at the time above. They and the stock can change until the order is placed. This is not an order or a tax invoice.",
      ),
    ]),
  );
}
