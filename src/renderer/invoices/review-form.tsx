import { Paperclip } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { BridgeFile } from '../../domain/api/app.ts';
import type { ReadInvoice, Side } from '../../domain/api/e-invoices.ts';
import { EVIDENCE } from '../../domain/evidence.ts';
import { DOCUMENT_KINDS, documentName } from '../../domain/invoices/document.ts';
import { itemsToPair, partsOf, type Part } from '../../domain/invoices/e-invoice-parts.ts';
import { lineChoices, suggestPairs } from '../../domain/invoices/pairing.ts';
import type { Target } from '../../domain/invoices/targets.ts';
import { countOf } from '../../domain/money.ts';
import { messageOf } from '../../domain/refusal.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { toastWhenSent } from '../app/when-sent.ts';
import { Button, DialogActions, FileButton, Muted, Notice, Row, Stack } from '../ui/index.ts';
import { PairingTable, TakenLines } from './review-lines.tsx';
import { InvoiceHead, TargetList } from './review-parts.tsx';

interface ReviewProps {
  invoice: ReadInvoice;
  as: Side;
  /** The PDF or picture that it was read from. */
  paper: BridgeFile | null;
  onBooked: () => void;
  onClose: () => void;
}

function whatIsMissing(chosen: Target[], picks: (string | null)[], parts: Part[]): string | null {
  if (chosen.length === 0) return 'Tick what it is for.';
  const notes = chosen.flatMap(({ against, orderId }) => (against ? orderId : []));
  if (new Set(notes).size < notes.length) return 'A note is against one invoice of each order.';
  const open = picks.filter((pick) => pick === null).length;
  if (open > 0) return `Choose the order’s line for ${countOf(open, 'item')}.`;
  const idle = chosen.find(({ orderId }) =>
    parts.some((part) => part.orderId === orderId && part.lines.length === 0),
  );
  return idle ? `No item is paired with ${idle.poNumber}. Pair one, or untick it.` : null;
}

function Review({
  invoice,
  as,
  targets,
  ...props
}: ReviewProps & { targets: Target[] }): ReactNode {
  const [ids, setIds] = useState(() => targets.flatMap(({ id, reason }) => (reason ? id : [])));
  const [changed, setChanged] = useState<Record<number, string>>({});
  const [paper, setPaper] = useState(props.paper);
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const { chosen, items, choices, suggested } = useMemo(() => {
    const chosen = targets.filter(({ id }) => ids.includes(id));
    const [items, choices] = [itemsToPair(invoice, chosen), lineChoices(chosen)];
    return { chosen, items, choices, suggested: suggestPairs(items, choices) };
  }, [invoice, targets, ids]);
  const byId = new Map(choices.map((choice) => [choice.id, choice]));
  const picks = suggested.map((pick, at) => changed[at] ?? pick);
  const picked = picks.map((pick) => byId.get(pick ?? ''));
  const parts = chosen.length > 0 ? partsOf(invoice, chosen, picked) : [];

  function choose(next: string[]): void {
    const gone = new Set(byId.keys());
    for (const { id } of lineChoices(targets.filter(({ id }) => next.includes(id))))
      gone.delete(id);
    setChanged(Object.fromEntries(Object.entries(changed).filter(([, id]) => !gone.has(id))));
    setIds(next);
    setProblem(null);
  }

  async function book(): Promise<void> {
    const missing = whatIsMissing(chosen, picks, parts);
    setProblem(missing);
    if (missing || isBusy) return;
    setBusy(true);
    try {
      const { kind, number, date, sellerGstin, buyerGstin, irn, token } = invoice;
      await callDesk('invoices.book', {
        as,
        kind,
        number,
        date,
        sellerGstin,
        buyerGstin,
        irn,
        token,
        parts,
        source: invoice.items ? 'e-invoice' : 'qr',
        file: paper && (await callDesk('evidence.upload', paper)),
      });
      toastWhenSent('invoices.book', `${documentName(invoice)} is on its order`);
      props.onBooked();
    } catch (error) {
      setProblem(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return (
    <Stack>
      <TargetList invoice={invoice} targets={targets} ids={ids} onChange={choose} />
      {chosen.length > 0 && items.length > 0 && (
        <PairingTable
          items={items}
          choices={choices}
          picks={picks}
          picked={picked}
          onPick={(at, id) => {
            setChanged({ ...changed, [at]: id });
            setProblem(null);
          }}
        />
      )}
      {chosen.length > 0 && !picks.includes(null) && <TakenLines invoice={invoice} parts={parts} />}
      <Row>
        <FileButton
          size="sm"
          icon={Paperclip}
          accept=".pdf,.png,.jpg,.jpeg"
          maxBytes={EVIDENCE.maxBytes}
          onFile={setPaper}
        >
          {paper ? 'Attach another file' : 'Attach its PDF'}
        </FileButton>
        {paper && <Muted>{paper.name} is kept with it.</Muted>}
      </Row>
      {problem && <Notice tone="danger">{problem}</Notice>}
      <DialogActions>
        <Button onClick={props.onClose}>Cancel</Button>
        <Button
          variant="primary"
          busy={isBusy}
          disabled={targets.length === 0}
          onClick={() => void book()}
        >
          Book {DOCUMENT_KINDS[invoice.kind].toLowerCase()}
        </Button>
      </DialogActions>
    </Stack>
  );
}

export function ReviewForm({ orderId, ...props }: ReviewProps & { orderId?: string }): ReactNode {
  const { items: _items, token: _token, ...sought } = props.invoice;
  const targets = useDesk('invoices.targets', { as: props.as, sought, orderId });
  return (
    <>
      <InvoiceHead invoice={props.invoice} />
      <Loaded query={targets}>{(found) => <Review {...props} targets={found} />}</Loaded>
    </>
  );
}
