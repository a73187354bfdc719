import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { Company } from '../../domain/company.ts';
import { countOf } from '../../domain/money.ts';
import type { Ask } from '../../domain/quotes/ask.ts';
import { describeQuoteRule } from '../../domain/quotes/quote-rule.ts';
import { isRefusal } from '../../domain/refusal.ts';
import { may, whyNoOrders } from '../../domain/roles.ts';
import { quoteRoute, QUOTES_ROUTE } from '../../domain/routes.ts';
import { BusinessDetailsPanel } from '../account/business-details-panel.tsx';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { CostCentreField } from '../budgets/cost-centre-field.tsx';
import { Columns } from '../checkout/columns.tsx';
import {
  askToConfirm,
  Button,
  DateField,
  FieldRow,
  Notice,
  Page,
  Panel,
  Stack,
  TextArea,
} from '../ui/index.ts';
import { AskLines } from './ask-lines.tsx';
import { AttachField } from './attach-field.tsx';
import { blankAsk, useAskDraft } from './draft.ts';
import { SellerPicker } from './seller-picker.tsx';
import { NoSiteNotice, SiteSelect } from './site-select.tsx';
import { isBlank, readAsk, type Problems, type TypedAsk } from './typed-ask.ts';
import { useUpload } from './use-upload.ts';

const NO_PROBLEMS: Problems = {};
const change = (changes: Partial<TypedAsk>): void => useAskDraft.setState(changes);

async function clear(): Promise<void> {
  if (await askToConfirm({ title: 'Clear this request?', confirmLabel: 'Clear', danger: true }))
    change(blankAsk());
}

function AskForm({ company: { sites } }: { company: Company }): ReactNode {
  const draft = useAskDraft();
  const { lines, sellers, attachments, leftOut } = draft;
  const siteId = sites.length === 1 ? sites[0]!.id : draft.siteId;
  const rule = useDesk('quotes.rule').data;
  const navigate = useNavigate();
  const upload = useUpload((file) =>
    change({ attachments: [...useAskDraft.getState().attachments, file] }),
  );
  const [problems, setProblems] = useState(NO_PROBLEMS);
  const [failure, setFailure] = useState<string | null>(null);
  // Lines are marked by their place, which a removal changes.
  useEffect(
    () =>
      useAskDraft.subscribe((now, before) => {
        if (now.lines.length !== before.lines.length) setProblems(NO_PROBLEMS);
      }),
    [],
  );

  const send = useMutation({
    mutationFn: (ask: Ask) => callDesk('quotes.ask', ask),
    async onSuccess({ id }, ask) {
      toastWhenSent('quotes.ask', `Your request is with ${countOf(ask.sellers.length, 'seller')}.`);
      await navigate(quoteRoute(id));
      change(blankAsk());
    },
    onError(error) {
      setFailure(error.message);
      if (isRefusal(error) && error.field) setProblems({ [error.field]: error.message });
    },
  });

  function submit(): void {
    const filled = lines.filter((line) => !isBlank(line));
    if (filled.length > 0) change({ lines: filled });
    const read = readAsk({ ...useAskDraft.getState(), siteId });
    setProblems('ask' in read ? NO_PROBLEMS : read.problems);
    setFailure('ask' in read ? null : `Not sent. ${Object.values(read.problems)[0]}`);
    if ('ask' in read) send.mutate(read.ask);
  }

  const field = <
    Name extends 'siteId' | 'costCentre' | 'requiredBy' | 'answerBy' | 'sellers' | 'attachments',
  >(
    name: Name,
  ) => ({
    error: problems[name],
    onChange(value: TypedAsk[Name]): void {
      change({ [name]: value });
      setFailure(null);
      if (problems[name]) setProblems({ ...problems, [name]: undefined });
    },
  });

  const side = (
    <Panel
      title="Sellers to ask"
      description={rule ? describeQuoteRule(rule) : 'No seller sees another’s answer.'}
    >
      <Stack gap={3}>
        <SellerPicker lines={lines} chosen={sellers} {...field('sellers')} />
        {failure && <Notice tone="danger">{failure}</Notice>}
        <Button variant="primary" size="lg" busy={send.isPending || upload.busy} onClick={submit}>
          {sellers.length > 0 ? `Ask ${countOf(sellers.length, 'seller')}` : 'Ask sellers'}
        </Button>
      </Stack>
    </Panel>
  );

  return (
    <>
      {sites.length === 0 && <NoSiteNotice />}
      {leftOut.length > 0 && (
        <Notice
          tone="warning"
          title="Not carried over"
          action={
            <Button size="sm" onClick={() => change({ leftOut: [] })}>
              Dismiss
            </Button>
          }
        >
          {leftOut.map((each, at) => (
            <div key={at}>{each}</div>
          ))}
        </Notice>
      )}
      <AskLines sites={sites} problems={problems} />
      <Columns side={side}>
        <Panel title="Where and when">
          <Stack gap={3}>
            <FieldRow>
              <SiteSelect label="Site" sites={sites} value={siteId} {...field('siteId')} />
              <CostCentreField
                value={draft.costCentre}
                {...field('costCentre')}
                error={problems.costCentre ?? null}
              />
            </FieldRow>
            <FieldRow>
              <DateField label="Answer by" value={draft.answerBy} {...field('answerBy')} />
              <DateField label="Required by" value={draft.requiredBy} {...field('requiredBy')} />
            </FieldRow>
            <TextArea
              label="Note to sellers"
              optional
              rows={2}
              value={draft.note}
              error={problems.note}
              onChange={({ target }) => change({ note: target.value })}
            />
            <AttachField
              label="Attach files"
              files={attachments}
              {...upload}
              {...field('attachments')}
            />
          </Stack>
        </Panel>
      </Columns>
    </>
  );
}

export function AskPage(): ReactNode {
  return (
    <Page
      width="wide"
      crumbs={[{ label: 'Quotes', to: QUOTES_ROUTE }, { label: 'Ask for quotes' }]}
      title="Ask for quotes"
      description="It is kept on this computer until you send it."
      actions={
        <Button variant="ghost" onClick={() => void clear()}>
          Clear
        </Button>
      }
    >
      <Loaded query={useDesk('company.get')}>
        {(company) => {
          if (!company) return <BusinessDetailsPanel />;
          return may(company.role, 'order') ? (
            <AskForm company={company} />
          ) : (
            <Notice tone="warning">{whyNoOrders(company.role)}</Notice>
          );
        }}
      </Loaded>
    </Page>
  );
}
