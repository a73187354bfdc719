import { describe, expect, it } from 'vitest';
import { documentTotals } from '../../src/domain/invoices/document.ts';
import { itemsToPair, partsOf } from '../../src/domain/invoices/e-invoice-parts.ts';
import { parseEInvoice, parseQrData } from '../../src/domain/invoices/e-invoice.ts';
import { matchInvoices } from '../../src/domain/invoices/match.ts';
import { lineChoices, NOT_ORDERED, suggestPairs } from '../../src/domain/invoices/pairing.ts';
import { targetsOf } from '../../src/domain/invoices/targets.ts';
import { sumOf } from '../../src/domain/money.ts';
import { readInvoiceFile } from '../../src/main/features/e-invoices/read-file.ts';
import { checkIrn, signatureOf } from '../../src/marketplace/signed-invoice.ts';
import { orderOf, shipment } from '../finance/orders.ts';
import { eInvoice, fileOf, item, newPortal, qrData } from './e-invoice-files.ts';
import { booked, INVOICE, SELLER, tenDelivered } from './support.ts';

const [portal, other] = [newPortal(), newPortal()];
const plain = eInvoice();
const read = (json, certificates: string | null = null) =>
  readInvoiceFile(fileOf(typeof json === 'string' ? json : JSON.stringify(json)), certificates);

function review(invoice, orders = [tenDelivered()]) {
  const chosen = targetsOf(invoice, orders).filter(({ reason }) => reason);
  const choices = lineChoices(chosen);
  const picks = suggestPairs(itemsToPair(invoice, chosen), choices);
  const picked = picks.map((pick) => choices.find(({ id }) => id === pick));
  const parts = partsOf(invoice, chosen, picked);
  expect(sumOf(parts, (part) => documentTotals(part).total)).toBe(invoice.total);
  return { chosen, choices, picks, parts };
}

describe('reading JSON', () => {
  const expected = parseEInvoice(plain);
  const answer = { SignedInvoice: portal.sign(plain), SignedQRCode: portal.sign(qrData(plain)) };

  it.each([
    ['bare', plain, null],
    ['with padded text', eInvoice([item('Helmet\0 ', 10, 1000)]), null],
    ['in a list, after a BOM', `\ufeff${JSON.stringify([plain])}`, null],
    [
      'with numbers as text',
      JSON.stringify(plain, (_, v) => (typeof v === 'number' ? v.toLocaleString('en-IN') : v)),
      null,
    ],
    ["in the portal's answer", { Status: 1, Data: JSON.stringify(answer) }, 'checked'],
    ['beside its QR code', { ...plain, SignedQRCode: answer.SignedQRCode }, 'checked'],
  ])('gives the same invoice %s', async (_, json, signature) => {
    const { documents } = await read(json, other.pem + portal.pem);
    expect(documents).toMatchObject([
      { ...expected, date: '2025-04-02', total: 1180_00, signature },
    ]);
  });

  it('does not call a signature checked without a certificate, and refuses one that fails', async () => {
    expect((await read(answer)).documents).toMatchObject([{ signature: 'unchecked' }]);
    await expect(read(answer, other.pem)).rejects.toThrow('signature fails');
    const [head, , signature] = answer.SignedInvoice.split('.');
    const cheaper = portal.sign(eInvoice([item('Helmet', 10, 100)], { TotInvVal: 118 }));
    const changed = [head, cheaper.split('.')[1], signature].join('.');
    await expect(read(changed, portal.pem)).rejects.toThrow('signature fails');
  });

  it.each([
    ['', 'is empty'],
    ['{"DocDtls": {', 'is not valid JSON'],
    [{ data: { docdata: {} } }, 'GSTR-2B'],
    [{ ...answer, Status: 'CNL' }, 'cancelled'],
    [{ SignedInvoice: 'eyJ.cut' }, 'cut short'],
    [{ ...plain, Irn: 'a'.repeat(64) }, 'The IRN is not that of 001'],
    [{ ...plain, DocDtls: { ...plain.DocDtls, Dt: '04/25/2025' } }, '"04/25/2025" as DocDtls.Dt'],
    [
      eInvoice([item('Helmet', 10, 1000, { Qty: 'ten' })]),
      'Item 1 of the e-invoice has "ten" as Qty',
    ],
    [eInvoice(undefined, { TotInvVal: 1280 }), 'come to ₹1,180.00, but its total is ₹1,280.00'],
    [{ ...eInvoice(undefined, { TotInvVal: 1181 }), ...answer }, 'with another total'],
  ])('names what is wrong with file %#', (json, words) =>
    expect(read(json)).rejects.toThrow(words),
  );

  it('keeps the good documents of a list, and names the others', async () => {
    const { documents, problems } = await read([plain, eInvoice([], {}, { No: '002' })]);
    expect(documents).toHaveLength(1);
    expect(problems).toEqual(['002: The e-invoice has no ValDtls.TotInvVal.']);
  });

  it("accepts the IRN of a portal's published test answer", () => {
    const irn = '7799544e995fc8fb8b76258d87d89fc7587528d827f50bdd1712c70c342ba905';
    const head = {
      irn,
      sellerGstin: '01AMBPG7773M002',
      buyerGstin: null,
      kind: 'invoice',
    } as const;
    expect(() => checkIrn({ ...head, number: 'xXdW10', date: '2022-09-13' })).not.toThrow();
    expect(() => checkIrn({ ...head, number: 'xXdW10', date: '2023-09-13' })).toThrow('IRN');
  });

  it('holds a booking to what was signed', () => {
    const [part] = review(expected).parts;
    const booking = { ...expected, token: answer.SignedInvoice, parts: [part] };
    const checked = (changes) => () => signatureOf({ ...booking, ...changes }, portal.pem);
    expect(checked({})()).toBe('checked');
    expect(checked({ date: '2025-04-03' })).toThrow('another date');
    expect(checked({ number: '002', irn: null })).toThrow('another kind or number');
    expect(checked({ parts: [{ ...part, roundOff: 1 }] })).toThrow('another total');
    const lines = [{ ...part.lines[0], cgst: 0, sgst: 0, igst: 180_00 }];
    expect(checked({ parts: [{ ...part, lines }] })).toThrow('another CGST');
  });
});

describe('pairing', () => {
  const goods = (name, productId, price) => ({
    name,
    productId,
    price,
    gstRate: 18,
    seller: SELLER,
  });
  const gloves = orderOf(
    [
      [goods('Nitrile gloves, blue', 'GL-100', 118_00), 10],
      [goods('Nitrile gloves, black', 'GL-200', 118_00), 10],
      [goods('Safety helmet', 'HE-300', 236_00), 5],
    ],
    { shipments: [shipment(1, [0, 10], [1, 10], [2, 5])] },
  );
  const picksOf = (items, TotInvVal) =>
    review(parseEInvoice(eInvoice(items, { TotInvVal })), [gloves]).picks;

  it('goes by SKU and name, in any order', () => {
    const items = [
      item('HELMET SAFETY', 5, 1000),
      item('Hand wear', 10, 1000, { Barcde: 'gl-200' }),
      item('Gloves blue', 10, 1000),
    ];
    expect(picksOf(items, 3540)).toEqual(['A-1 2', 'A-1 1', 'A-1 0']);
  });

  it('leaves the choice to the user where no line is likely, or two are', () => {
    expect(picksOf([item('Gloves', 3, 300), item('Ladder', 1, 700)], 1180)).toEqual([null, null]);
  });

  it('keeps the total with cess, charges, a discount and round-off', () => {
    const items = [item('Helmet', 10, 1000, { CesAmt: 10.25, OthChrg: 5 })];
    const values = { OthChrg: 50, Discount: 20, RndOffAmt: '-0.25', TotInvVal: 1225 };
    const { picks, parts } = review(parseEInvoice(eInvoice(items, values)));
    expect(picks.slice(1)).toEqual([NOT_ORDERED, NOT_ORDERED]);
    expect(parts[0].roundOff).toBe(-25);
    expect(parts[0].lines.map(({ unsplit }) => unsplit)).toEqual([15_25, 50_00, -20_00]);
  });

  it('shares one item between the orders that the invoice names', () => {
    const orders = [tenDelivered(), tenDelivered({ id: 'B-1', poNumber: 'PO-B-1' })];
    const RefDtls = { ContrDtls: [{ PORefr: 'po-a-1' }, { PORefr: 'PO-B-1' }] };
    const json = eInvoice([item('Goods', 20, 2000)], { TotInvVal: 2360 }, { No: '9', RefDtls });
    const { chosen, parts } = review(parseEInvoice(json), orders);
    expect(chosen.map(({ reason }) => reason)).toEqual(['order', 'order']);
    const part = { shipmentIds: ['S1'], lines: [{ line: 0, quantity: 10, total: 1180_00 }] };
    expect(parts).toMatchObject([part, part]);
    const unnamed = parseEInvoice(eInvoice(undefined, undefined, { No: '9' }));
    expect(targetsOf(unnamed, orders).map(({ reason }) => reason)).toEqual([null, null]);
  });

  it('matches an invoice for a fraction of a unit', () => {
    const [{ lines }] = review(
      parseEInvoice(eInvoice([item('Helmet', 10.5, 1050)], { TotInvVal: 1239 })),
      [gloves],
    ).parts;
    const taxDocuments = [booked([{ ...lines[0], line: 0 }])];
    expect(matchInvoices(tenDelivered({ taxDocuments }))).toMatchObject([{ disputed: 59_00 }]);
  });

  it("gives a QR code the order's lines, and its difference", () => {
    const partOf = (TotInvVal) =>
      review(parseQrData(qrData(eInvoice(undefined, { TotInvVal })))).parts[0];
    expect(partOf(1180.6)).toMatchObject({ roundOff: 60, lines: [{ line: 0, cgst: 90_00 }] });
    expect(partOf(1200)).toMatchObject({
      roundOff: 0,
      lines: [{ line: 0 }, { line: null, total: 20_00 }],
    });
  });

  it("taxes a note's QR code as the line that is chosen for it", () => {
    const noteOf = (TotInvVal) => {
      const note = parseQrData(qrData(eInvoice(undefined, { TotInvVal }, { Typ: 'CRN' })));
      const targets = targetsOf(note, [tenDelivered()], 'A-1');
      return partsOf(note, targets, lineChoices(targets))[0];
    };
    const lines = [{ quantity: 2, taxable: 200_00, cgst: 18_00 }];
    expect(noteOf(236)).toMatchObject({ against: INVOICE, lines });
    expect(noteOf(59).lines).toMatchObject([{ quantity: 0, taxable: 50_00 }]);
  });
});
