import clsx from 'clsx';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { formatDay } from '../../domain/delivery-dates.ts';
import { LIMITS } from '../../domain/limits.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import { quantityText } from '../../domain/packs.ts';
import { sellerName } from '../../domain/product.ts';
import type { Comparison } from '../../domain/quotes/comparison.ts';
import { deliveryOf, quoteLineName } from '../../domain/quotes/request.ts';
import {
  BASES,
  coverText,
  leadText,
  noBidText,
  offerText,
  paidText,
  priceText,
  TOTAL_PARTS,
} from '../../domain/quotes/comparative-words.ts';
import {
  bidOf,
  type Basis,
  type Landed,
  type SellerColumn,
} from '../../domain/quotes/comparative-statement.ts';
import { Badge, Button, Muted, Pagination, TextField } from '../ui/index.ts';
import styles from './statement.module.css';
import type { Choosing } from './use-choosing.ts';

const LINES_A_PAGE = 25;

interface Props {
  comparison: Comparison;
  /** Left out for those who only read. */
  choosing?: Choosing;
}

function LandedPair({ cost, basis }: { cost: Landed; basis: Basis }): ReactNode {
  return (
    <div className={styles.spread}>
      {BASES.map(([each, label]) => (
        <span key={each}>
          <span className="visually-hidden">{label} </span>
          {each === basis ? <strong>{formatRupees(cost[each])}</strong> : formatRupees(cost[each])}
        </span>
      ))}
    </div>
  );
}

function BidCell({
  comparison: { statement, split },
  choosing,
  column,
  line,
}: Props & { column: SellerColumn; line: number }): ReactNode {
  const bid = bidOf(column, line);
  if (!bid) {
    return (
      <td>
        <Muted>{noBidText(column, line)}</Muted>
      </td>
    );
  }
  const { seller, expired } = column;
  const chosen = split?.lines[line]?.sellerId === seller.id;
  return (
    <td className={clsx(chosen && styles.chosen)}>
      <div className={styles.spread}>
        {choosing && !expired ? (
          <label className={styles.pick}>
            <input
              type="radio"
              name={`line-${line}`}
              checked={chosen}
              onChange={() => choosing.choose([line], seller.id)}
            />
            <span className="visually-hidden">
              Line {line + 1} to {sellerName(seller)} at{' '}
            </span>
            {priceText(bid)}
          </label>
        ) : (
          priceText(bid)
        )}
        <span>
          {expired && <Badge tone="danger">Expired</Badge>}
          {chosen && !choosing && <Badge tone="brand">Chosen</Badge>}{' '}
          {statement.rows[line]!.lowest.includes(seller.id) && <Badge tone="accent">Lowest</Badge>}
        </span>
      </div>
      <LandedPair cost={bid} basis={statement.basis} />
      <div className={clsx(styles.spread, styles.small)}>
        <span>Freight {formatRupees(bid.freight)}</span>
        <span className={clsx(bid.daysLate > 0 && styles.warning)}>{leadText(bid)}</span>
      </div>
      {bid.alternative && <div className={styles.warning}>Alternative: {bid.alternative}</div>}
    </td>
  );
}

function Reason({ comparison, choosing, line }: Props & { line: number }): ReactNode {
  if (!choosing) return comparison.split?.lines[line]?.reason;
  const reason = choosing.reasonOf(line);
  const others = choosing.unexplained.filter((each) => each !== line);
  return (
    <div className={styles.reason}>
      <TextField
        className={styles.grow}
        label={`Reason for line ${line + 1}`}
        hideLabel
        placeholder="Why this seller? Your approver reads this."
        maxLength={LIMITS.longText}
        value={reason}
        onChange={({ target }) => choosing.explain([line], target.value)}
      />
      {reason.trim() && others.length > 0 && (
        <Button onClick={() => choosing.explain(others, reason)}>
          Use for {formatCount(others.length)} more
        </Button>
      )}
    </div>
  );
}

function LineRows({ line: at, ...props }: Props & { line: number }): ReactNode {
  const { request, statement, split, paid } = props.comparison;
  const { line, lowest } = statement.rows[at]!;
  const choice = split?.lines[at];
  const last = paid[at];
  return (
    <>
      <tr>
        <th scope="row" className={styles.item}>
          {at + 1}. {quoteLineName(line)}
          <div className={clsx(styles.spread, styles.small)}>
            {quantityText(line.quantity, line.unit)}, by{' '}
            {formatDay(line.requiredBy ?? request.requiredBy)}
            {request.otherSites.length > 0 && `, to ${deliveryOf(request, line).shipTo.name}`}
            {props.choosing && choice && (
              <Button
                variant="link"
                size="sm"
                aria-label={`Leave out line ${at + 1}`}
                onClick={() => props.choosing!.choose([at], null)}
              >
                Leave out
              </Button>
            )}
          </div>
          {last && (
            <div className={styles.small} title={`From ${last.seller}, on ${last.poNumber}`}>
              {paidText(last)}
            </div>
          )}
          {(split ?? props.choosing) && !choice && <Badge tone="warning">Not awarded</Badge>}
        </th>
        {statement.columns.map((column) => (
          <BidCell key={column.seller.id} {...props} column={column} line={at} />
        ))}
      </tr>
      {choice && !lowest.includes(choice.sellerId) && (
        <tr>
          <th scope="row" className={styles.item}>
            <Badge tone="warning">Line {at + 1} is not the lowest</Badge>
          </th>
          <td colSpan={statement.columns.length}>
            <Reason {...props} line={at} />
          </td>
        </tr>
      )}
    </>
  );
}

function SellerHeading({
  column,
  choosing,
}: {
  column: SellerColumn;
  choosing?: Choosing;
}): ReactNode {
  const { seller, expired, bids, offer } = column;
  const priced = [...bids.keys()].filter((line) => bidOf(column, line));
  return (
    <th scope="col" className={styles.seller}>
      <strong>{sellerName(seller)}</strong>
      <div className={styles.spread}>
        <span className={expired ? styles.warning : styles.small}>{offerText(column)}</span>
        {choosing && !expired && priced.length > 0 && (
          <Button
            variant="link"
            size="sm"
            aria-label={`Choose all from ${sellerName(seller)}`}
            onClick={() => choosing.choose(priced, seller.id)}
          >
            Choose all
          </Button>
        )}
      </div>
      {offer?.note && <div className={styles.small}>“{offer.note}”</div>}
      <div className={clsx(styles.spread, styles.small, styles.bases)} aria-hidden>
        {BASES.map(([basis, label]) => (
          <span key={basis}>{label}</span>
        ))}
      </div>
    </th>
  );
}

function TotalCell({ comparison, column }: Props & { column: SellerColumn }): ReactNode {
  const { basis, lowestInTotal } = comparison.statement;
  const { totals, seller } = column;
  if (totals.lines === 0) return <td>–</td>;
  return (
    <td>
      <LandedPair cost={totals} basis={basis} />
      {TOTAL_PARTS.map(([part, label]) => (
        <div key={part} className={clsx(styles.spread, styles.small)}>
          {label} <span>{formatRupees(totals[part])}</span>
        </div>
      ))}
      {lowestInTotal.includes(seller.id) && <Badge tone="accent">Lowest in total</Badge>}
      <div className={styles.warning}>{coverText(column)}</div>
    </td>
  );
}

export function StatementTable(props: Props): ReactNode {
  const { rows, columns } = props.comparison.statement;
  const [page, setPage] = useState(1);
  const shown = [...rows.keys()].slice((page - 1) * LINES_A_PAGE, page * LINES_A_PAGE);
  return (
    <>
      <div className={styles.scroller} role="group" aria-label="Offers side by side" tabIndex={0}>
        <table
          aria-label="Comparative statement"
          className={styles.table}
          style={{ '--sellers': columns.length } as CSSProperties}
        >
          <thead>
            <tr>
              <th scope="col" className={styles.item}>
                <strong>Item</strong>
              </th>
              {columns.map((column) => (
                <SellerHeading key={column.seller.id} column={column} choosing={props.choosing} />
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((line) => (
              <LineRows key={line} {...props} line={line} />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row" className={styles.item}>
                <strong>Whole offer, landed</strong>
              </th>
              {columns.map((column) => (
                <TotalCell key={column.seller.id} {...props} column={column} />
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      {rows.length > LINES_A_PAGE && (
        <div className={styles.foot}>
          <Pagination
            page={page}
            pageCount={Math.ceil(rows.length / LINES_A_PAGE)}
            onChange={setPage}
          />
        </div>
      )}
    </>
  );
}
