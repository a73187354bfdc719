import QRCode from 'qrcode';
import { afterAll, expect, it } from 'vitest';
import { formatDate } from '../../src/domain/dates.ts';
import { partsOf } from '../../src/domain/invoices/e-invoice-parts.ts';
import { documentsOf } from '../../src/domain/invoices/invoices.ts';
import { renderPdf } from '../../src/main/features/documents/pdf.ts';
import { accept, markReady, ship } from '../../src/main/features/operator/index.ts';
import { pdfPages } from '../finance/read-files.ts';
import { operate, papers } from '../orders/support.ts';
import { eventually, GSTIN, listProduct, openTestDesk } from '../support/desk.ts';
import { startTestSandbox } from '../support/sandbox.ts';
import { eInvoice, fileOf, newPortal, qrData } from './e-invoice-files.ts';

const sandbox = await startTestSandbox({ products: 0 });
const desk = openTestDesk(sandbox.source);
afterAll(async () => {
  await desk.close();
  await sandbox.close();
});

const portal = newPortal();
await sandbox.update({ 'Admin/Settings/portalCertificates': portal.pem });
const product = await listProduct(sandbox);
await desk.register();

const tokenOf = (No: string) => {
  const head = { No, Dt: formatDate(Date.now()), seller: GSTIN.maharashtra };
  return portal.sign(qrData(eInvoice(undefined, { TotInvVal: 1000.4 }, head)));
};
const read = (bytes: Uint8Array) => desk.call('invoices.read', fileOf(bytes));

it('finds the codes of a PDF, as a picture, as squares and as lines', async () => {
  const image = await QRCode.toDataURL(tokenOf('1'), { scale: 1, margin: 0 });
  const svg = await QRCode.toString(tokenOf('3'), { type: 'svg' });
  const content = [
    { image, width: 90 },
    { qr: tokenOf('2'), fit: 130, margin: 20 },
    { svg, width: 80 },
  ];
  const { documents, isPaper } = await read(await renderPdf({ content }));
  expect(documents.map(({ number }) => number).sort()).toEqual(['1', '2', '3']);
  expect(isPaper).toBe(true);
});

it('says why a file gives no invoice', async () => {
  await expect(read(await QRCode.toBuffer('upi://pay'))).rejects.toThrow('not the signed one');
  await expect(read(Buffer.from('%PDF-1.7 and no more'))).rejects.toThrow('is damaged');
});

it('books the code in a picture on its shipment, and gives the picture back', async () => {
  await desk.sees(product);
  await desk.add(product, 10);
  const [{ id: orderId }] = await desk.call('orders.ofCheckout', {
    checkoutId: await desk.checkOut(),
  });
  await desk.allSent();
  await operate(
    sandbox,
    orderId,
    accept(),
    markReady(),
    ship({ ...papers(), invoiceNumber: 'S/7' }),
  );
  const shown = (source: string) =>
    eventually(async () => {
      const [document] = documentsOf((await desk.call('orders.get', { id: orderId }))!);
      expect(document.source).toBe(source);
      return document;
    });
  const download = ({ kind, id }) => desk.call('invoices.pdf', { orderId, kind, id });
  const [page] = await pdfPages(
    Buffer.from((await download(await shown('order'))).base64, 'base64'),
  );
  expect(page).toMatch(/NOT ISSUED BY THE SELLER/);
  expect(page).toMatch(/Invoice S\/7.*Test spanner.*₹847\.46 18% ₹152\.54 ₹1,000\.00/);

  const picture = fileOf(await QRCode.toBuffer(tokenOf('S/7'), { color: { light: '#0000' } }));
  const [invoice] = (await desk.call('invoices.read', picture)).documents;
  const targets = await desk.call('invoices.targets', { as: 'buyer', sought: invoice });
  expect(targets).toMatchObject([{ orderId, reason: 'number', warnings: [] }]);
  const file = await desk.call('evidence.upload', picture);
  const parts = partsOf(invoice, targets, []);
  await desk.call('invoices.book', { ...invoice, as: 'buyer', source: 'qr', file, parts });
  const booked = await shown('qr');
  expect(booked).toMatchObject({ signature: 'checked', roundOff: 40, irn: invoice.irn });
  expect((await download(booked)).base64).toBe(picture.base64);
});
