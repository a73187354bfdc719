// What accountants, Tally, Zoho Books and our own export call a purchase register's columns.
import { Headings } from '../sheets/headings.ts';

/** Every joining of the words, in order. An empty word may be left out. */
function joined(...lists: string[]): string {
  return lists
    .map((list) => list.split('|'))
    .reduce((names, words) => names.flatMap((name) => words.map((word) => `${name} ${word}`)))
    .join(',');
}

const PARTY = "supplier|supplier's|vendor|seller|party|party's";
const PAPER = 'invoice|inv|bill|document|doc|invoice/note|invoice/bill|bill/invoice|tax invoice';
const GSTIN = 'gstin|gstin/uin|gstin no|gstin number|gst no|gst number|gst reg no|gst';
const NO = 'no|number|num|#';

const taxNames = (words: string): string =>
  `${joined(words, 'amount|amt|paid|value|tax')},${joined(words, '')}`;

const NAMES = {
  buyerGstin: `${joined('bill-to|buyer|recipient|our|my|company|branch', 'gstin')},gstin of recipient`,
  gstin: `${joined(`${PARTY}|`, GSTIN).replace(/, gst$/, '')},${joined(GSTIN, 'of supplier|of supplier/eco|of the supplier|of party')},gst identification number,gst registration number,ctin`,
  noteNumber: `${joined('note|credit note|debit note|credit/debit note|vendor credit', NO)}`,
  number: `${joined(`${PARTY}|`, PAPER, NO)},${joined(PARTY, 'ref|ref no')},invoice,bill,inum,number,ref no,reference no,reference number,reference,ref`,
  voucher: `${joined('voucher|vch|entry', NO)},voucher`,
  date: `${joined(`${PARTY}|`, PAPER, 'date|dt')},date of invoice,note date,vendor credit date,ref date`,
  entryDate: `${joined('voucher|vch|posting|entry|booking|transaction', 'date')},date,dt`,
  supplier: `${joined(PARTY, 'name|ledger name|')},name of supplier,name of the supplier,name of party,trade name,legal name,trade/legal name,particulars,ledger name,account name,name`,
  kind: `${joined('document|doc|note|voucher|vch|transaction|entry', 'type')},type,kind,document,entry,nature of document,invoice type`,
  status: 'bill status,status,entry',
  taxable: `${joined('taxable|total taxable|assessable|basic|item taxable', 'value|amount|amt|val')},taxable,txval,item total,amount without tax,${joined('amount|value', 'before|excl', 'tax|gst')},subtotal`,
  igst: taxNames('igst|integrated tax|integrated gst'),
  cgst: taxNames('cgst|central tax|central gst'),
  sgst: taxNames('sgst/utgst|sgst|state/ut tax|state tax|state gst|sgst/ugst'),
  utgst: taxNames('utgst|ut tax'),
  cess: taxNames('cess|compensation cess'),
  tax: `${joined('total tax|total gst|tax|gst|item tax', 'amount|amt')},total tax,total gst,tax,gst`,
  total: `${joined('total invoice|invoice|inv|bill|document|note|gross|total', 'value|amount|amt')},invoice total,bill total,gross total,grand total,total,val`,
  amount: 'amount,value,amt,net amount,net value',
  unsplit: 'gst not known',
  rate: 'gst rate,tax rate,rate of tax,gst %,tax %,rate %,tax percentage,rate',
  item: 'item name,item,product,product name,stock item,item description,sku,hsn,hsn/sac,hsn code',
  serial: 's no,sr no,sl no,serial no,sr,sl,line,line no',
};
export type RegisterField = keyof typeof NAMES;

/** Tally has a column for each ledger, such as "Input CGST @ 9%". A rate's column is no amount. */
function bare(heading: string): string {
  return heading
    .replace(/\(\s*%\s*\)/, ' rate')
    .replace(/@?\s*\d+(?:\.\d+)?\s*%|@\s*\d+(?:\.\d+)?/g, '')
    .replace(/\b(?:input|itc|a\/c|ledger|receivable)\b(?! name)/gi, '');
}

export const REGISTER_HEADINGS = new Headings<RegisterField>(NAMES, bare, [
  'status',
  'item',
  'serial',
  'rate',
]);
