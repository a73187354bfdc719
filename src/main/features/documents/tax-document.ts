import { formatDateTime } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { gstOf } from '../../../domain/gst.ts';
import {
  DOCUMENT_KINDS,
  documentName,
  documentTotals,
  type DocumentLine,
  type TaxDocument,
} from '../../../domain/invoices/document.ts';
import { invoicesOf } from '../../../domain/invoices/invoices.ts';
import { formatCount, formatRupees, sumOf } from '../../../domain/money.ts';
import type { Order } from '../../../domain/order.ts';
import { sellerName } from '../../../domain/product.ts';
import {
  closing,
  INK,
  inThirds,
  passage,
  sheetOf,
  signatureLine,
  type Letterhead,
} from './page.ts';
import { billToBlock, factBlocks, sellerBlock, shipToBlock, stateWithCode } from './parties.ts';
import { renderPdf, typed } from './pdf.ts';
import { figuresTable, fitColumns, ifSplit, taxTable, totalBlock, type Figures } from './tables.ts';

interface Part {
  order: Order;
  document: TaxDocument;
}

export interface TaxDocumentJob extends Letterhead {
  /** One for each order that it covers. */
  parts: Part[];
}

const FIGURES: Figures<DocumentLine> = [
  ['HSN', ({ hsn }) => hsn ?? '–'],
  ['Qty', ({ quantity }) => (quantity > 0 ? formatCount(quantity) : '–')],
  ['Taxable', (line) => ifSplit(line, line.taxable)],
  ['GST %', ({ gstRate }) => (gstRate === null ? '–' : `${gstRate}%`)],
  ['GST', (line) => ifSplit(line, gstOf(line))],
  ['Amount', ({ total }) => formatRupees(total)],
];

const SIGNATURES = { checked: 'Checked', unchecked: 'Not checked' };

/** Only what the seller itself issued here goes without a warning. */
function originOf({ order, document }: Part, marketplace: string): [string | null, string] {
  const { source, bookedBy, kind, at, unconfirmed } = document;
  const name = DOCUMENT_KINDS[kind].toLowerCase();
  const when = `on ${marketplace}, ${formatDateTime(at)}`;
  if (source === 'order')
    return [
      `NOT ISSUED BY THE SELLER: a record of the ${kind === 'invoice' ? 'shipment' : 'refund'}.`,
      `${marketplace} worked this out from the order. Claim or reverse input tax by the seller's own ${name}, which may differ.`,
    ];
  if (source === 'typed' && bookedBy === 'seller')
    return [null, `Issued by ${sellerName(order.seller)} ${when}. It has no digital signature.`];
  const how = {
    typed: 'typed it in',
    'e-invoice': "loaded it from the e-invoice's JSON",
    qr: "read its total from its QR code, and its lines are the order's. That was",
  }[source];
  return [
    `COPY: not the seller's own ${name}.${unconfirmed ? ' The seller has not confirmed it.' : ''}`,
    `The ${bookedBy} ${how} ${when}.`,
  ];
}

function invoiceNamed({ order, document }: Part): string | null {
  const invoice = invoicesOf(order).find(({ key }) => key === document.against)?.document;
  return invoice ? `${documentName(invoice)}, ${formatDay(invoice.date)}` : null;
}

export function taxDocumentPdf({ parts, ...letterhead }: TaxDocumentJob): Promise<Buffer> {
  const { order, document } = parts[0]!;
  const [warning, origin] = originOf(parts[0]!, letterhead.marketplace);
  const listed = (of: (part: Part) => string | null): string =>
    [...new Set(parts.flatMap((part) => of(part) ?? []))].join('; ');
  const lines = parts.flatMap((part) =>
    part.document.lines.map((line) => {
      const ordered = line.line === null ? undefined : part.order.lines[line.line];
      const details = ordered
        ? [ordered.productId, ordered.size && `Size ${ordered.size}`, `per ${ordered.unit}`]
        : ['Not on the order'];
      return { ...line, details: [...details, parts[1] && part.order.poNumber].filter(Boolean) };
    }),
  );
  const roundOff = sumOf(parts, (part) => part.document.roundOff);
  const sheet = {
    ...letterhead,
    title: DOCUMENT_KINDS[document.kind],
    number: document.number ?? 'Without a number',
    date: formatDay(document.date),
    buyer: sellerName(order.seller),
    warning,
  };
  const oneSite = parts.every((part) => part.order.shipTo?.siteId === order.shipTo?.siteId);
  return renderPdf(
    sheetOf(sheet, [
      ...inThirds([
        sellerBlock({ ...order.seller, gstin: document.sellerGstin }),
        billToBlock({ ...order.billTo, gstin: document.buyerGstin }),
        ...(oneSite ? [shipToBlock(order.shipTo)] : []),
      ]),
      ...factBlocks({
        'Purchase order': listed((part) => part.order.poNumber),
        Against: listed(invoiceNamed),
        'Place of supply': listed((part) => stateWithCode(part.order.placeOfSupply)),
        "The portal's signature": document.signature && SIGNATURES[document.signature],
      }),
      figuresTable(lines, FIGURES, fitColumns(lines, FIGURES), ({ name, details }) => ({
        stack: [
          typed(name, { fontSize: 8 }),
          typed(details.join(' · '), { color: INK.muted, fontSize: 7.5 }),
        ],
      })),
      ...passage('IRN', document.irn),
      closing(
        [
          taxTable(
            lines,
            order.placeOfSupply,
            document.source === 'e-invoice' ? 'Cess and other' : undefined,
          ),
          totalBlock(
            documentTotals({ lines, roundOff }).total,
            roundOff === 0 ? {} : { 'Of which round-off': roundOff },
          ),
          warning ? [] : signatureLine('Authorised signatory'),
          typed(origin, { margin: [0, 12, 0, 0] }),
        ],
        'Amounts include GST.',
      ),
    ]),
  );
}
