import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { formatDateTime } from '../../domain/dates.ts';
import {
  askedWords,
  goodsName,
  indentName,
  indentState,
  isOpen,
  isUnderWay,
  lineState,
  openQuantity,
  takingState,
  withdrawalProblem,
  type Indent,
  type IndentLine,
  type Taking,
} from '../../domain/indent.ts';
import { countOf, formatCount } from '../../domain/money.ts';
import { INDENTS_ROUTE, orderRoute } from '../../domain/routes.ts';
import { useDesk, useDeskAction } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { useMay } from '../app/pages.ts';
import { useSession } from '../app/session.ts';
import { toastWhenSent } from '../app/when-sent.ts';
import { AskButton } from '../quotes/ask-button.tsx';
import {
  askToConfirm,
  Button,
  ButtonLink,
  Card,
  EmptyState,
  Facts,
  Muted,
  Page,
  Panel,
  Table,
} from '../ui/index.ts';
import { Day, IndentBadge } from './marks.tsx';

function TakingLine({ taking }: { taking: Taking }): ReactNode {
  const { source, kind, poNumber, quantity, shipped, delivered, promised, divertedTo } = taking;
  const opensOrders = useMay('seeSpend');
  const count = formatCount(quantity);
  if (taking.revision)
    return (
      <div>
        {count} asked for in an amendment of {poNumber}
      </div>
    );
  if (kind === 'approval') return <div>{count} awaiting approval</div>;
  if (kind === 'unsent') return <div>{count} waiting to be sent</div>;
  return (
    <div>
      {count} on {opensOrders ? <Link to={orderRoute(source)}>{poNumber}</Link> : poNumber}
      {divertedTo && <strong>, to {divertedTo} instead</strong>}
      {shipped > delivered && `, ${formatCount(shipped - delivered)} on the way`}
      {delivered > 0 && `, ${formatCount(delivered)} delivered`}
      {promised && takingState(taking) !== 'delivered' && (
        <>
          , promised for <Day day={promised} awaited />
        </>
      )}
    </div>
  );
}

function LineRow({ indent, line }: { indent: Indent; line: IndentLine }): ReactNode {
  const { asked, goods, chosenBy, declined, takings } = line;
  const open = openQuantity(indent, line);
  return (
    <tr>
      <td data-name>
        {askedWords(asked)} {asked.note && <Muted>{asked.note}</Muted>}
        {goods && chosenBy !== null && (
          <div>
            <Muted>
              {chosenBy} chose {formatCount(goods.quantity)} × {goodsName(goods)}
            </Muted>
          </div>
        )}
      </td>
      <td data-numeric>{asked.quantity}</td>
      <td>
        <IndentBadge state={lineState(indent, line)} />
      </td>
      <td>
        {takings.map((taking, at) => (
          <TakingLine key={at} taking={taking} />
        ))}
        {takings.length > 0 && open > 0 && <div>{formatCount(open)} still to be ordered</div>}
        {declined &&
          `${declined.by} declined ${takings.length > 0 ? 'the rest' : 'it'}: ${declined.reason}`}
      </td>
    </tr>
  );
}

function IndentView({ indent }: { indent: Indent }): ReactNode {
  const { id, number, lines, raisedBy } = indent;
  const uid = useSession()?.uid ?? '';
  const mayOrder = useMay('order') && number !== null && lines.some((line) => isOpen(indent, line));
  const withdraw = useDeskAction('indents.withdraw');
  const state = indentState(indent);

  async function confirmWithdrawal(): Promise<void> {
    const question = { title: 'Withdraw this indent?', body: 'Nothing of it will be ordered.' };
    if (!(await askToConfirm({ ...question, confirmLabel: 'Withdraw', danger: true }))) return;
    withdraw.mutateAsync({ id }).then(
      () => toastWhenSent('indents.withdraw', 'The indent is withdrawn.'),
      // The action shows its own failure.
      () => undefined,
    );
  }

  const facts = [
    { label: 'Status', value: <IndentBadge state={state} /> },
    { label: 'Site', value: indent.siteName },
    { label: 'Required by', value: <Day day={indent.requiredBy} awaited={isUnderWay(state)} /> },
    { label: 'Cost centre', value: indent.costCentre },
    { label: 'Note', value: indent.note },
  ];
  return (
    <Page
      crumbs={[{ label: 'Indents', to: INDENTS_ROUTE }, { label: indentName(indent) }]}
      title={indentName(indent)}
      description={
        number === null
          ? 'It is saved on this computer, and gets its number once it is sent.'
          : `Raised by ${raisedBy.name} on ${formatDateTime(indent.raisedAt)}`
      }
      actions={
        <>
          {isUnderWay(state) && withdrawalProblem(indent, uid) === null && (
            <Button onClick={() => void confirmWithdrawal()}>Withdraw</Button>
          )}
          {mayOrder && <AskButton source={{ from: 'indent', id }} />}
          {mayOrder && (
            <ButtonLink
              variant="primary"
              to={`${INDENTS_ROUTE}?${new URLSearchParams({ q: number })}`}
            >
              Order its lines
            </ButtonLink>
          )}
        </>
      }
    >
      <Card>
        <Facts facts={facts.filter(({ value }) => value !== null)} />
      </Card>
      <Panel flush title={countOf(lines.length, 'line')}>
        <Table label="Lines of the indent">
          <thead>
            <tr>
              <th scope="col">Asked for</th>
              <th scope="col" data-numeric>
                Quantity
              </th>
              <th scope="col">Status</th>
              <th scope="col">Progress</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line, at) => (
              <LineRow key={at} indent={indent} line={line} />
            ))}
          </tbody>
        </Table>
      </Panel>
    </Page>
  );
}

export function IndentPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDesk('indents.get', { id })} skeleton={null}>
      {(indent) =>
        indent ? (
          <IndentView indent={indent} />
        ) : (
          <Page>
            <EmptyState
              icon={SearchX}
              heading="h1"
              title="Indent not found"
              action={<ButtonLink to={INDENTS_ROUTE}>View all indents</ButtonLink>}
            >
              If the marketplace refused it, it is among the changes waiting to be sent.
            </EmptyState>
          </Page>
        )
      }
    </Loaded>
  );
}
