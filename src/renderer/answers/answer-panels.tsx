import type { ReactNode } from 'react';
import { openAmendment } from '../../domain/amendments/amendment.ts';
import type { Answer } from '../../domain/answers.ts';
import { concernsSeller, type Answerer } from '../../domain/case-parties.ts';
import { caseStatus, isRefundDue } from '../../domain/case-status.ts';
import { isBeforeDispatch } from '../../domain/case-terms.ts';
import { caseName, nextCaseStates, reasonLabel, type Case } from '../../domain/cases.ts';
import { formatDateTime } from '../../domain/dates.ts';
import { formatCount, formatRupees } from '../../domain/money.ts';
import { cancellationId, type Order } from '../../domain/order.ts';
import { isPaidToSeller } from '../../domain/payment-runs/claims.ts';
import { requestsOf } from '../../domain/seller-requests.ts';
import { amountHeld } from '../../domain/settlement.ts';
import { caseEvents, EvidenceButton } from '../orders/cases-panel.tsx';
import { lineName } from '../orders/labels.ts';
import styles from '../orders/sections.module.css';
import { Timeline } from '../orders/timeline.tsx';
import { Badge, Facts, Muted, Panel, Row } from '../ui/index.ts';
import { AnswerButton } from './answer-button.tsx';
import { CaseAnswers } from './case-answers.tsx';
import { refundFact } from '../../domain/case-refund.ts';

interface AnswerProps {
  order: Order;
  by: Answerer;
  /** What it throws is shown in the dialog. */
  send: (answer: Answer) => Promise<unknown>;
  /** A step of this order waits in the outbox, so what is on screen is about to change. */
  waiting?: boolean;
}

/** The buttons of the request `id`, and who has it until when. */
function Answers(props: AnswerProps & { id: string; children: ReactNode }): ReactNode {
  const { order, by, waiting, id, children } = props;
  if (waiting) return <Muted>A step of this order is waiting to be sent.</Muted>;
  const { turn, due } = requestsOf(order).find((each) => each.id === id) ?? {};
  const who = by === 'seller' ? 'Answer' : 'The seller answers';
  return (
    <Row>
      {children}
      {turn === 'seller' && due && <Muted>{`${who} by ${formatDateTime(due)}.`}</Muted>}
      {turn === 'operator' && by === 'seller' && <Muted>The marketplace acts next.</Muted>}
    </Row>
  );
}

function whatGoesBack(order: Order): string {
  if (amountHeld(order) <= 0) return 'No payment is recorded on it.';
  return isPaidToSeller(order)
    ? 'What the buyer paid is owed back to them.'
    : 'The marketplace returns what the buyer paid.';
}

function Cancellation(props: AnswerProps): ReactNode {
  const { order, send } = props;
  return (
    <article aria-label="Cancellation">
      <h3>The buyer asks to cancel</h3>
      <p>{order.cancellation?.reason}</p>
      {order.status !== 'OnHold' && (
        <Muted>If the goods have left already, record their shipment instead.</Muted>
      )}
      <Answers {...props} id={cancellationId(order.id)}>
        <AnswerButton
          isUsual
          label="Confirm cancellation"
          keep="Keep the order"
          about={order.poNumber}
          effect={`The goods go back into stock. ${whatGoesBack(order)}`}
          onAnswer={(note) => send({ name: 'operator.cancel', details: { note } })}
        />
      </Answers>
    </article>
  );
}

function Revision(props: AnswerProps): ReactNode {
  const { id, revision, differences, reason, before, after } = openAmendment(props.order)!;
  const about = `Revision ${revision}`;
  const answering = (answer: 'accept' | 'decline') => (note?: string, asOrdered?: boolean) =>
    props.send({
      name: 'operator.answerAmendment',
      details: { revision, answer, note, asOrdered },
    });
  return (
    <article aria-label={about}>
      <h3>The buyer asks for revision {revision}</h3>
      <ul>
        {differences.map((each) => (
          <li key={each}>{each}</li>
        ))}
      </ul>
      <Facts
        facts={[
          { label: 'Reason', value: reason },
          { label: 'Total now', value: formatRupees(before.total) },
          { label: 'Total if accepted', value: formatRupees(after.total) },
        ]}
      />
      <Answers {...props} id={id}>
        {!props.order.cancellation && (
          <AnswerButton
            isUsual
            label="Accept revision"
            about={about}
            effect="The order changes as the buyer asks, at its own prices."
            option="Accept even if the listing’s price or terms have changed since"
            onAnswer={answering('accept')}
          />
        )}
        <AnswerButton
          label="Decline revision"
          about={about}
          effect="The order stands as it is."
          needs="Reason"
          onAnswer={answering('decline')}
        />
      </Answers>
    </article>
  );
}

function CaseView({ item, ...props }: AnswerProps & { item: Case }): ReactNode {
  const { order, by, send } = props;
  const { id, goods, evidence } = item;
  const name = caseName(item);
  const wanted = item.wantsReplacement ? 'A replacement' : 'A refund';
  const isOpen = nextCaseStates(item).length > 0;
  const awaitsMoney = isRefundDue(order, item.state);
  return (
    <article aria-label={name}>
      <Row gap={3}>
        <h3>{name}</h3>
        <Badge tone={isOpen || awaitsMoney ? 'brand' : 'success'}>{caseStatus(order, item)}</Badge>
      </Row>
      <Facts
        facts={[
          {
            label: 'Goods',
            value: goods && `${formatCount(goods.quantity)} × ${lineName(order.lines[goods.line])}`,
          },
          { label: 'Reason', value: reasonLabel(item) },
          { label: 'The buyer wants', value: item.bySeller ? null : wanted },
          { label: 'RA number', value: item.raNumber },
          refundFact(order, item),
        ]}
      />
      {evidence.length > 0 && (
        <Row>
          {evidence.map((file) => (
            <EvidenceButton key={file.path} file={file} />
          ))}
        </Row>
      )}
      <Timeline events={caseEvents(order, item)} />
      {isOpen && (
        <Answers {...props} id={id}>
          <CaseAnswers order={order} item={item} by={by} send={send} />
        </Answers>
      )}
    </article>
  );
}

/** An order's open cancellation and amendment, and its returns and claims, with this party's answers. */
export function AnswerPanels(props: AnswerProps): ReactNode {
  const { order, by } = props;
  const cancels = order.cancellation !== null && isBeforeDispatch(order);
  const revises = openAmendment(order)?.state === 'with-seller';
  const cases = order.cases.filter((item) => by === 'operator' || concernsSeller(item));
  const asked = cases.filter(({ bySeller }) => !bySeller);
  const given = cases.filter(({ bySeller }) => bySeller);
  const viewOf = (item: Case): ReactNode => <CaseView key={item.id} item={item} {...props} />;
  return (
    <>
      {(cancels || revises || asked.length > 0) && (
        <Panel flush title="The buyer’s requests">
          <div className={styles.sections}>
            {cancels && <Cancellation {...props} />}
            {revises && <Revision {...props} />}
            {asked.map(viewOf)}
          </div>
        </Panel>
      )}
      {given.length > 0 && (
        <Panel flush title={by === 'seller' ? 'Credits that you gave' : 'The seller’s credits'}>
          <div className={styles.sections}>{given.map(viewOf)}</div>
        </Panel>
      )}
    </>
  );
}
