// The company's own documents and its register, as one list.
import { groupBy } from '../group-by.ts';
import { sumTax, type TaxSplit } from '../gst.ts';
import type { DocumentKind } from '../invoices/document.ts';
import { amountsAgree } from './differences.ts';
import { formsOf } from './numbers.ts';
import { pairUp } from './pair.ts';
import { paperKey, type Booked } from './papers.ts';

/** A document as far as it concerns one order. */
export interface OrderPart extends TaxSplit {
  id: string;
  orderId: string;
  party: string;
  kind: DocumentKind;
  number: string | null;
  date: string;
  sellerGstin: string | null;
  buyerGstin: string | null;
}

/** Those billed to `gstin` by a registered seller. An invoice over several orders is one. */
export function companyDocuments(parts: readonly OrderPart[], gstin: string): Booked[] {
  const billed = parts.filter(({ sellerGstin, buyerGstin }) => sellerGstin && buyerGstin === gstin);
  const documents = groupBy(billed, ({ id, sellerGstin, number, ...part }) =>
    number === null ? id : paperKey({ ...part, number, gstin: sellerGstin! }),
  );
  return [...documents.values()].map((same): Booked => {
    const { sellerGstin, party: supplier, kind, number, date, orderId } = same[0]!;
    const { taxable, igst, cgst, sgst, unsplit, total } = sumTax(same);
    const figures =
      unsplit === 0
        ? { taxable, tax: igst + cgst + sgst, heads: { igst, cgst, sgst } }
        : { taxable: null, tax: null, heads: null, remark: 'The order does not tell its GST.' };
    return {
      gstin: sellerGstin!,
      supplier,
      kind,
      number: number ?? '',
      date,
      orderId,
      ...figures,
      cess: null,
      total,
    };
  });
}

/** Books often give a return the number of its invoice, or one of their own. */
function isSurelySame(entered: Booked, own: Booked): boolean {
  const isAlike = entered.gstin === own.gstin && entered.kind === own.kind;
  const hasItsNumber = own.kind === 'credit' || formsOf(entered).serial === formsOf(own).serial;
  return isAlike && hasItsNumber && amountsAgree(entered, own);
}

/** A document that both have is one, with the register's figures: the credit is claimed from those. */
export function joinBooks(company: readonly Booked[], register: readonly Booked[]): Booked[] {
  if (company.length === 0) return [...register];
  const partners = pairUp(register, company);
  const joined = new Set<Booked>();
  const entries = register.map((entered): Booked => {
    const { other: own, doubt } = partners.get(entered) ?? {};
    if (!own || (doubt !== null && !isSurelySame(entered, own))) return entered;
    joined.add(own);
    const remark = amountsAgree(entered, own)
      ? entered.remark
      : 'The register and the order give it different amounts.';
    const number = (doubt !== null && own.number) || entered.number;
    return { ...entered, number, orderId: own.orderId, remark };
  });
  return [...entries, ...company.filter((own) => !joined.has(own))];
}
