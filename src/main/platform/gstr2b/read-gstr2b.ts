// GSTR-2B as the portal gives it: JSON, alone or in a zip.
import { unzipSync } from 'fflate';
import { GSTR2B_LIMITS, type Gstr2bStatement } from '../../../domain/gstr2b/papers.ts';
import { tidyCode } from '../../../domain/identifiers.ts';
import { isRefusal, Refusal } from '../../../domain/refusal.ts';
import { isRecord } from '../../../marketplace/loose-values.ts';
import { startsWith } from '../sheets/other-files.ts';
import { checkSize, megabytes, quoted, unreadable } from '../sheets/sheet.ts';
import { decodeText } from '../storage/decode-text.ts';
import { GSTIN_SHAPE, readSections } from './sections.ts';

const DOWNLOAD = 'Download the JSON file of GSTR-2B from the GST portal.';

type Fields = Record<string, unknown>;

function parse(bytes: Buffer): unknown {
  if (startsWith(bytes, '%PDF-')) throw unreadable(`This is a PDF. ${DOWNLOAD}`);
  const text = bytes.length === 0 ? '' : decodeText(bytes)?.trim();
  if (text === '') throw unreadable('The file is empty.');
  if (!text || !/^[{[]/.test(text))
    throw unreadable(`This is not JSON, so it is not a GSTR-2B file. ${DOWNLOAD}`);
  try {
    return JSON.parse(text);
  } catch {
    throw unreadable(`This JSON file is damaged or was cut short. ${DOWNLOAD}`);
  }
}

function whatItIs(data: Fields): string {
  if ('DocDtls' in data || 'SignedInvoice' in data) return 'This is an e-invoice, not GSTR-2B.';
  if ('sup_details' in data || 'itc_elg' in data) return 'This is GSTR-3B, not GSTR-2B.';
  if ('fp' in data || 'b2b' in data) return 'This is GSTR-1 or GSTR-2A, not GSTR-2B.';
  return 'This is not a GSTR-2B file: it has no data.docdata.';
}

function statementIn(bytes: Buffer): Gstr2bStatement {
  let root = parse(bytes);
  while (isRecord(root) && isRecord(root.data)) root = root.data;
  const data = isRecord(root) ? root : {};
  // A month in which nothing was reported has only its heading.
  const isNil = 'rtnprd' in data && data.docdata == null && !('b2b' in data);
  if (!isNil && !isRecord(data.docdata)) throw unreadable(`${whatItIs(data)} ${DOWNLOAD}`);

  const gstin = tidyCode(String(data.gstin ?? ''));
  if (!GSTIN_SHAPE.test(gstin))
    throw unreadable(`Its GSTIN ${quoted(gstin)} (data.gstin) is not a GSTIN. ${DOWNLOAD}`);
  const period = String(data.rtnprd ?? '').trim();
  const [, number, year] = /^(0?[1-9]|1[0-2])(20\d\d)$/.exec(period) ?? [];
  if (!number)
    throw unreadable(`Its month ${quoted(period)} (data.rtnprd) is not MMYYYY. ${DOWNLOAD}`);
  const month = `${year}-${number.padStart(2, '0')}`;
  return { gstin, month, ...readSections(data, month) };
}

function unpack(bytes: Buffer): [name: string, bytes: Uint8Array][] {
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (name.startsWith('xl/')) throw unreadable(`This is an Excel workbook. ${DOWNLOAD}`);
    if (!/\.json$/i.test(name) || /(?:^|\/)\._/.test(name)) return false;
    if ((size += originalSize) <= GSTR2B_LIMITS.unpackedBytes) return true;
    const limit = megabytes(GSTR2B_LIMITS.unpackedBytes);
    throw unreadable(`This zip unpacks to more than the limit of ${limit}. Load its files singly.`);
  };
  try {
    return Object.entries(unzipSync(bytes, { filter }));
  } catch (error) {
    throw isRefusal(error) ? error : unreadable(`This zip is damaged or locked. ${DOWNLOAD}`);
  }
}

/** At least one. The content decides the format, whatever the file's name. */
export function readGstr2b(bytes: Buffer): Gstr2bStatement[] {
  checkSize(bytes.length, GSTR2B_LIMITS);
  if (!startsWith(bytes, 'PK')) return [statementIn(bytes)];
  const files = unpack(bytes);
  if (files.length === 0) throw unreadable(`This zip holds no JSON file. ${DOWNLOAD}`);
  return files.map(([name, content]) => {
    try {
      return statementIn(Buffer.from(content.buffer, content.byteOffset, content.length));
    } catch (error) {
      throw isRefusal(error) ? new Refusal(error.code, `${name}: ${error.message}`) : error;
    }
  });
}
