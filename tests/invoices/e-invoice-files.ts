import { createHash, generateKeyPairSync, sign } from 'node:crypto';
import { financialYearOf, parseTypedDate } from '../../src/domain/dates.ts';
import { SELLER } from './support.ts';

export function newPortal() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');
  return {
    pem: publicKey.export({ type: 'spki', format: 'pem' }) as string,
    sign(data: object) {
      const signed = `${encoded({ alg: 'RS256', typ: 'JWT' })}.${encoded({ data: JSON.stringify(data), iss: 'Sample' })}`;
      return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
    },
  };
}

/** At 18% within a state. */
export function item(PrdDesc: string, Qty: number, AssAmt: number, fields = {}) {
  const half = Math.round(AssAmt * 9) / 100;
  return { PrdDesc, Qty, AssAmt, GstRt: 18, CgstAmt: half, SgstAmt: half, IgstAmt: 0, ...fields };
}

export function eInvoice(
  ItemList = [item('Helmet', 10, 1000)],
  ValDtls: object = { TotInvVal: 1180 },
  { Typ = 'INV', No = '001', Dt = '02/04/2025', seller = SELLER.gstin, ...fields } = {},
) {
  const year = financialYearOf(parseTypedDate(Dt)!);
  const hashed = `${seller}${year}-${(year + 1) % 100}${Typ}${No}`;
  return {
    Version: '1.1',
    Irn: createHash('sha256').update(hashed).digest('hex'),
    DocDtls: { Typ, No, Dt },
    SellerDtls: { Gstin: seller, LglNm: SELLER.name },
    BuyerDtls: { Gstin: '27AAPFU0939F1ZV', Pos: '27' },
    ...{ ItemList, ValDtls, ...fields },
  };
}

export function qrData({ Irn, DocDtls, SellerDtls, BuyerDtls, ValDtls, ItemList }) {
  return {
    ...{ SellerGstin: SellerDtls.Gstin, BuyerGstin: BuyerDtls.Gstin, Irn },
    ...{ DocNo: DocDtls.No, DocTyp: DocDtls.Typ, DocDt: DocDtls.Dt },
    ...{ TotInvVal: ValDtls.TotInvVal, ItemCnt: ItemList.length, MainHsnCode: '6506' },
  };
}

export const fileOf = (content: string | Uint8Array, name = 'invoice') => ({
  name,
  mediaType: 'application/octet-stream',
  base64: Buffer.from(content).toString('base64'),
});
