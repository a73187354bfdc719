import type { ReactNode } from 'react';
import { formatDateTime } from '../../../domain/dates.ts';
import { formatDay } from '../../../domain/delivery-dates.ts';
import { gstOf } from '../../../domain/gst.ts';
import { formatRupees } from '../../../domain/money.ts';
import {
  offerSums,
  regretsAll,
  roundDeed,
  type Offer,
  type OfferSums,
} from '../../../domain/quotes/answer.ts';
import type { QuoteRequest } from '../../../domain/quotes/request.ts';
import { Headings, Muted, Panel, Row, Stack, Table } from '../../ui/index.ts';
import { AskedLine } from './answer-line.tsx';

export function OfferTotals({ sums: { whole, freight } }: { sums: OfferSums }): ReactNode {
  const parts = [
    ['Goods', whole.taxable - freight.taxable],
    ['Freight', freight.taxable],
    ['GST', gstOf(whole)],
  ] as const;
  return (
    <Row gap={5} role="group" aria-label="Totals">
      {parts.map(([label, amount]) => (
        <span key={label}>
          <Muted>{label}</Muted> {formatRupees(amount)}
        </span>
      ))}
      <strong>Total {formatRupees(whole.total)}</strong>
    </Row>
  );
}

interface RoundPanelProps {
  request: QuoteRequest;
  round: Offer;
  title: string;
  when: string;
}

/** A seller's offer or a buyer's counter, as it was sent. */
export function RoundPanel({ request, round, title, when }: RoundPanelProps): ReactNode {
  const sums = offerSums(request, request.invited[0]!.seller, round);
  const isOffer = round.holdsUntil !== null && !regretsAll(round);
  const holds = isOffer ? ` · holds until ${formatDay(round.holdsUntil!)}` : '';
  const titles = [
    'Price before GST',
    ...(isOffer ? ['GST rate', 'HSN', 'Lead days', 'Before GST'] : []),
  ];
  return (
    <Panel title={title} description={when + holds}>
      <Stack gap={3}>
        {round.note && <p style={{ whiteSpace: 'pre-wrap' }}>{round.note}</p>}
        {round.lines.length > 0 && (
          <Table label={`${title}, ${when}`} dense>
            <thead>
              <tr>
                <th scope="col">Item</th>
                <Headings numeric titles={titles} />
              </tr>
            </thead>
            <tbody>
              {round.lines.map(({ line, price, gstRate, hsn, leadDays, alternative }, at) => {
                const sum = sums.lines[at];
                const cells =
                  price === null
                    ? ['Regretted']
                    : [
                        formatRupees(price),
                        `${gstRate}%`,
                        hsn,
                        leadDays,
                        sum && formatRupees(sum.taxable),
                      ];
                return (
                  <tr key={line}>
                    <td data-name>
                      <AskedLine request={request} at={line} />
                      {alternative && <div>In its place: {alternative}</div>}
                    </td>
                    {titles.map((each, column) => (
                      <td key={each} data-numeric>
                        {cells[column]}
                      </td>
                    ))}
                  </tr>
                );
              })}
            </tbody>
          </Table>
        )}
        {isOffer && <OfferTotals sums={sums} />}
      </Stack>
    </Panel>
  );
}

/** Every round with the one seller in `request.invited`, the newest first. */
export function Rounds({ request }: { request: QuoteRequest }): ReactNode {
  const { rounds } = request.invited[0]!;
  return rounds
    .map((round, at) => (
      <RoundPanel
        key={round.id}
        request={request}
        round={round}
        title={`Round ${at + 1}: ${round.name} ${roundDeed(round, rounds[at - 1])}`}
        when={formatDateTime(round.at)}
      />
    ))
    .reverse();
}
