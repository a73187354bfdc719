import { useMutation } from '@tanstack/react-query';
import { Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BasketFigures, BasketLine, BasketProposals } from '../../domain/api/basket.ts';
import type { Input } from '../../domain/api/index.ts';
import { GOALS, type Goal } from '../../domain/basket/plan.ts';
import { countOf, formatRupees } from '../../domain/money.ts';
import { daysToDispatch } from '../../domain/offers.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { dispatchText } from '../sellers/offer-table.tsx';
import {
  Button,
  Dialog,
  DialogActions,
  Muted,
  Notice,
  RadioCard,
  RadioCards,
  waitForQuantities,
} from '../ui/index.ts';
import { AlternativesDialog } from './alternatives-dialog.tsx';
import { ChangeTable, savingText } from './change-table.tsx';
import type { Replace } from './replace.ts';

const GOAL_NAMES: Record<Goal, string> = {
  cheapest: 'Cheapest',
  'fewest-sellers': 'Fewest sellers',
  soonest: 'Soonest delivery',
};

interface BestBasketProps {
  /** Quick Order's rows. Without them it is the cart that is planned. */
  rows?: Input<'basket.propose'>['rows'];
  /** Rows that are not among them, as they are not settled yet. */
  unsettled?: number;
  replace: Replace;
}

type ProposalsProps = BestBasketProps & { onClose: () => void };

function figuresText({ total, sellers, days }: BasketFigures): string {
  return `${formatRupees(total)} from ${countOf(sellers, 'seller')}, all sent ${dispatchText(days)}`;
}

function Choice(props: ProposalsProps & BasketProposals & { isStale: boolean }): ReactNode {
  const { present, proposals, unsupplied, unlisted, unsettled = 0, replace, onClose } = props;
  const [goal, setGoal] = useState<Goal>('cheapest');
  const [lacking, setLacking] = useState<BasketLine | null>(null);
  const { changes, proven, total } = proposals[goal];
  const accept = useMutation({ mutationFn: async () => replace(changes), onSuccess: onClose });
  const sooner = changes.filter(({ line, to }) =>
    to.every(({ product }) => daysToDispatch(product) < daysToDispatch(line.product)),
  ).length;
  const later = changes.filter(({ line, to }) =>
    to.some(({ product }) => daysToDispatch(product) > daysToDispatch(line.product)),
  ).length;
  const leftOut = unsupplied.length + unlisted + unsettled;

  return (
    <>
      {present.sellers > 0 && (
        <>
          <RadioCards legend={`Now: ${figuresText(present)}`} columns>
            {GOALS.map((each) => (
              <RadioCard
                key={each}
                name="goal"
                autoFocus={each === 'cheapest'}
                label={GOAL_NAMES[each]}
                description={figuresText(proposals[each])}
                checked={each === goal}
                onChange={() => setGoal(each)}
              />
            ))}
          </RadioCards>
          <p role="status">
            <strong>
              {changes.length > 0
                ? `${savingText(present.total - total)}, by changing ${countOf(changes.length, 'line')}.`
                : 'No change would do better.'}
            </strong>{' '}
            {sooner + later > 0 && `Sent sooner: ${sooner}. Sent later: ${later}. `}
            {!proven && <Muted>That is the best found: there were too many ways to try all.</Muted>}
          </p>
        </>
      )}
      {leftOut > 0 && (
        <Notice tone="warning">
          Not counted, and left unchanged: {countOf(leftOut, 'line')} that cannot be bought yet.
        </Notice>
      )}
      <ChangeTable
        key={goal}
        changes={changes}
        unsupplied={unsupplied}
        onAlternatives={setLacking}
      />
      {accept.error && <Notice tone="danger">{accept.error.message}</Notice>}
      <DialogActions>
        <Button onClick={onClose}>{changes.length > 0 ? 'Cancel' : 'Close'}</Button>
        {changes.length > 0 && (
          <Button
            variant="primary"
            busy={accept.isPending || props.isStale}
            onClick={() => accept.mutate()}
          >
            Accept {countOf(changes.length, 'change')}
          </Button>
        )}
      </DialogActions>
      {lacking && (
        <AlternativesDialog line={lacking} replace={replace} onClose={() => setLacking(null)} />
      )}
    </>
  );
}

function Proposals(props: ProposalsProps): ReactNode {
  const query = useDesk('basket.propose', { rows: props.rows }, { keepPrevious: true });
  return (
    <Dialog
      size="xl"
      title="Best basket"
      description="The same goods, from whichever sellers suit best. Nothing changes until you accept."
      onClose={props.onClose}
    >
      <Loaded query={query}>
        {(found) => <Choice {...props} {...found} isStale={query.isFetching} />}
      </Loaded>
    </Dialog>
  );
}

export function BestBasketButton(props: BestBasketProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Scale} onClickCapture={waitForQuantities} onClick={() => setOpen(true)}>
        Best basket
      </Button>
      {open && <Proposals {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
