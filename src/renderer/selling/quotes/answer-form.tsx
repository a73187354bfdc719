import { useEffect, type ReactNode } from 'react';
import { useForm, useFormContext, useWatch } from 'react-hook-form';
import type { Bid } from '../../../domain/api/bids.ts';
import { decimalRupees } from '../../../domain/money.ts';
import {
  acceptsCounter,
  offerSums,
  overtakenBy,
  regretsAll,
} from '../../../domain/quotes/answer.ts';
import { quoteName, type QuoteRequest, type Round } from '../../../domain/quotes/request.ts';
import { callDesk } from '../../app/desk.ts';
import { draftStore } from '../../app/draft-store.ts';
import { Form } from '../../app/form.tsx';
import { toastWhenSent } from '../../app/when-sent.ts';
import {
  Button,
  FieldRow,
  Headings,
  Notice,
  Panel,
  Row,
  RupeesField,
  Stack,
  Table,
  TextArea,
} from '../../ui/index.ts';
import { DayField } from '../orders/day-field.tsx';
import { AnswerLine, RateField } from './answer-line.tsx';
import { OfferTotals } from './round-panel.tsx';
import { answerSoFar, readAnswer, startingAnswer, type TypedAnswer } from './typed-answer.ts';

/** What is typed and not sent, by the request's id. */
export const useAnswerDrafts = draftStore<{ typed: Record<string, TypedAnswer> }>(
  'quote-answers',
  () => ({ typed: {} }),
);

function keepDraft(id: string, answer: TypedAnswer | null): void {
  useAnswerDrafts.setState(({ typed: { [id]: _old, ...others } }) => ({
    typed: answer ? { ...others, [id]: structuredClone(answer) } : others,
  }));
}

/** Apart from the lines, so that a key draws only its own line and this. */
function Sending({
  request,
  counter,
}: {
  request: QuoteRequest;
  counter: Round | null;
}): ReactNode {
  const { control, setValue, formState } = useFormContext<TypedAnswer>();
  const answer = answerSoFar(request.id, useWatch({ control }) as TypedAnswer);
  const invited = request.invited[0]!;
  const sums = offerSums(request, invited.seller, {
    ...answer,
    freightGstRate: answer.freightGstRate ?? 0,
  });
  const isOvertaken = overtakenBy(invited, answer.after) !== null;
  const label = regretsAll(answer)
    ? 'Send regret'
    : counter
      ? acceptsCounter(answer, counter)
        ? 'Accept the counter'
        : 'Counter again'
      : invited.rounds.length > 0
        ? 'Send revised quote'
        : 'Send quote';
  return (
    <>
      {isOvertaken && (
        <Notice tone="warning" title="A round has come since you began this answer">
          <Row>
            It is listed below. What you typed is kept.
            <Button size="sm" onClick={() => setValue('after', invited.rounds.at(-1)?.id ?? null)}>
              I have read it
            </Button>
          </Row>
        </Notice>
      )}
      <Row justify="space-between" gap={4}>
        <OfferTotals sums={sums} />
        <Button type="submit" variant="primary" busy={formState.isSubmitting}>
          {label}
        </Button>
      </Row>
    </>
  );
}

export function AnswerForm({ bid, onDone }: { bid: Bid; onDone: () => void }): ReactNode {
  const { request, listed } = bid;
  const { id } = request;
  const form = useForm<TypedAnswer>({
    defaultValues: useAnswerDrafts.getState().typed[id] ?? startingAnswer(bid),
  });
  const { register, control, setValue, subscribe, formState } = form;
  useEffect(
    () =>
      subscribe({ formState: { values: true }, callback: ({ values }) => keepDraft(id, values) }),
    [subscribe, id],
  );
  const last = request.invited[0]!.rounds.at(-1);
  const counter = last?.by === 'buyer' ? last : null;
  const countered = new Map(counter?.lines.map(({ line, price }) => [line, price]));

  function takeCounter(): void {
    for (const [at, price] of countered) {
      if (price === null) continue;
      setValue(`lines.${at}.regret`, false);
      setValue(`lines.${at}.price`, decimalRupees(price));
    }
  }

  async function send(typed: TypedAnswer): Promise<void> {
    await callDesk('bids.answer', readAnswer(id, typed));
    toastWhenSent('bids.answer', `Your answer to ${quoteName(request)} is with the buyer`);
    keepDraft(id, null);
    onDone();
  }

  function discard(): void {
    form.reset(startingAnswer(bid));
    keepDraft(id, null);
    onDone();
  }

  const actions = (
    <>
      {countered.size > 0 && (
        <Button size="sm" onClick={takeCounter}>
          Take the buyer’s prices
        </Button>
      )}
      <Button
        size="sm"
        onClick={() => request.lines.forEach((_, at) => setValue(`lines.${at}.regret`, true))}
      >
        Regret all
      </Button>
      <Button size="sm" variant="ghost" onClick={discard}>
        Discard changes
      </Button>
    </>
  );
  return (
    <Panel
      title="Your answer"
      description={counter?.note && `${counter.name} writes: ${counter.note}`}
      actions={actions}
    >
      <Form form={form} onSubmit={send}>
        <Table label="Your answer by line" dense>
          <thead>
            <tr>
              <Headings titles={['Item', 'Price before GST', 'GST rate', 'HSN', 'Lead days']} />
              <th scope="col" data-numeric>
                Before GST
              </th>
              <th scope="col">Regret</th>
            </tr>
          </thead>
          <tbody>
            {request.lines.map((_, at) => (
              <AnswerLine
                key={at}
                request={request}
                at={at}
                listed={listed[at] ?? null}
                countered={countered.get(at) ?? null}
              />
            ))}
          </tbody>
        </Table>
        <Stack>
          <FieldRow>
            <RupeesField
              label={`Freight before GST${request.otherSites.length > 0 ? ', for each site' : ''}`}
              optional
              error={formState.errors.freight}
              {...register('freight')}
            />
            <RateField name="freightGstRate" control={control} label="GST on freight" />
            <DayField name="holdsUntil" label="Holds until" />
          </FieldRow>
          <TextArea
            label="Note to the buyer"
            optional
            rows={2}
            error={formState.errors.note}
            {...register('note')}
          />
        </Stack>
        <Sending request={request} counter={counter} />
      </Form>
    </Panel>
  );
}
