import type { ReactNode } from 'react';
import { joinAddress } from '../../../domain/address.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import type { QuoteRequest } from '../../../domain/quotes/request.ts';
import { stateName } from '../../../domain/states.ts';
import { EvidenceButton } from '../../orders/cases-panel.tsx';
import { Facts, Panel, Row, Stack } from '../../ui/index.ts';
import { AskedLine } from './answer-line.tsx';

export function RequestPanel({
  request,
  listsLines,
}: {
  request: QuoteRequest;
  listsLines: boolean;
}): ReactNode {
  const { note, attachments } = request;
  const sites = [request, ...request.otherSites].map(({ shipTo, billTo, placeOfSupply }) => (
    <div key={shipTo.siteId}>
      {shipTo.name}, {joinAddress(shipTo.address)}. Place of supply: {stateName(placeOfSupply)}
      {billTo.gstin && ` (${billTo.gstin}${billTo.sez ? ', an SEZ unit' : ''})`}
    </div>
  ));
  const files = attachments.map((file) => <EvidenceButton key={file.path} file={file} />);
  const lines = request.lines.map((_, at) => <AskedLine key={at} request={request} at={at} />);
  const facts = [
    { label: 'Answer by', value: formatDay(request.answerBy) },
    { label: 'Required by', value: formatDay(request.requiredBy) },
    { label: 'Deliver to', value: sites },
    { label: 'Note', value: note && <span style={{ whiteSpace: 'pre-wrap' }}>{note}</span> },
    { label: 'Attachments', value: files.length > 0 ? <Row>{files}</Row> : null },
    { label: 'Items', value: listsLines ? <Stack gap={2}>{lines}</Stack> : null },
  ];
  return (
    <Panel title="The request">
      <Facts facts={facts} />
    </Panel>
  );
}
