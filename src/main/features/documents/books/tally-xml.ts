import { create, fragment } from 'xmlbuilder2';
import { printable } from './printable.ts';

export type Children = readonly (XmlElement | null)[];
export type XmlElement = readonly [
  name: string,
  content: string | Children,
  attributes?: Record<string, string>,
];

export interface TallyJob {
  report: string;
  /** Empty for the one that is open in Tally. */
  company: string;
  messages: readonly XmlElement[];
}

const LAYOUT = { prettyPrint: true, indent: ' ' };

/** Tally reads text outside Latin in no other encoding. */
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

/** xmlbuilder2 leaves alone an ampersand that looks like an entity, such as a name's `&nbsp;`. */
function xmlText(text: string): string {
  return printable(text).replaceAll('&', '&amp;');
}

function append(
  parent: ReturnType<typeof create>,
  [name, content, attributes = {}]: XmlElement,
): void {
  const element = parent.ele(name);
  for (const [key, value] of Object.entries(attributes)) element.att(key, xmlText(value));
  if (typeof content === 'string') element.txt(xmlText(content));
  else for (const child of content) if (child) append(element, child);
}

/** An import file. Each message is written by itself: a year's as one tree would take a gigabyte. */
export function importFile({ report, company, messages }: TallyJob): Buffer {
  const request: XmlElement = [
    'REQUESTDESC',
    [['REPORTNAME', report], company ? ['STATICVARIABLES', [['SVCURRENTCOMPANY', company]]] : null],
  ];
  const body: XmlElement = ['BODY', [['IMPORTDATA', [request, ['REQUESTDATA', []]]]]];
  const envelope = create({ version: '1.0', encoding: 'UTF-16' });
  append(envelope, ['ENVELOPE', [['HEADER', [['TALLYREQUEST', 'Import Data']]], body]]);
  const [before, after] = envelope.end(LAYOUT).split('<REQUESTDATA/>');

  const written = messages.map((message) => {
    const part = fragment();
    append(part, ['TALLYMESSAGE', [message]]);
    return utf16(`${part.end(LAYOUT)}\n`);
  });
  return Buffer.concat([
    utf16(`\ufeff${before}<REQUESTDATA>\n`),
    ...written,
    utf16(`</REQUESTDATA>${after}`),
  ]);
}
