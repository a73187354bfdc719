// What a seller's own page and an operator's page about it both show.
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { joinAddress } from '../../../domain/address.ts';
import { formatMobile } from '../../../domain/identifiers.ts';
import {
  SELLER_STATES,
  UDYAM_CLASSES,
  type BankAccount,
  type SellerState,
} from '../../../domain/seller-account.ts';
import {
  DOCUMENT_KINDS,
  isUploadOf,
  type SellerDocument,
  type SellerFile,
} from '../../../domain/seller-application.ts';
import { useDesk, useDeskAction } from '../../app/desk.ts';
import { useSession } from '../../app/session.ts';
import {
  Badge,
  Button,
  Facts,
  Muted,
  Notice,
  Panel,
  Row,
  saveFile,
  Stack,
  type Tone,
} from '../../ui/index.ts';

export const STATE_TONES: Record<SellerState, Tone> = {
  applied: 'brand',
  'sent-back': 'warning',
  verified: 'success',
  suspended: 'danger',
  ended: 'neutral',
};

export function StateBadge({ state }: { state: SellerState }): ReactNode {
  return <Badge tone={STATE_TONES[state]}>{SELLER_STATES[state]}</Badge>;
}

interface Props {
  seller: SellerFile;
  actions?: ReactNode;
}

export function CompanyPanel({ seller, actions }: Props): ReactNode {
  return (
    <Panel title="Company" actions={actions}>
      <Facts
        facts={[
          { label: 'Status', value: <StateBadge state={seller.state} /> },
          { label: 'GSTIN', value: seller.gstin },
          { label: 'PAN', value: seller.pan },
          { label: 'Udyam class', value: UDYAM_CLASSES[seller.udyam] },
          { label: 'Email', value: seller.email },
          { label: 'Mobile', value: formatMobile(seller.phone) },
          { label: 'Dispatches from', value: joinAddress(seller.dispatchAddress) },
        ]}
      />
    </Panel>
  );
}

function Documents({ documents }: { documents: SellerDocument[] }): ReactNode {
  const uid = useSession()?.uid ?? '';
  const isOperator = useDesk('capacities.get').data?.isOperator;
  const download = useDeskAction('sellerAccount.download', { onDone: saveFile });
  return documents.map((each) => (
    <Row key={each.path} justify="space-between">
      <span>{DOCUMENT_KINDS[each.kind]}</span>
      {isOperator || isUploadOf(uid, each) ? (
        <Button size="sm" variant="ghost" icon={Download} onClick={() => download.mutate(each)}>
          {each.name}
        </Button>
      ) : (
        <Muted>{each.name}</Muted>
      )}
    </Row>
  ));
}

export function DocumentsPanel({ seller: { documents } }: Props): ReactNode {
  return (
    <Panel
      title="Documents"
      description="Only operators, and whoever uploaded a file, can open it."
    >
      <Stack gap={2}>
        {documents.length === 0 && <Muted>None is on file.</Muted>}
        <Documents documents={documents} />
      </Stack>
    </Panel>
  );
}

export function bankText({ holder, number, ifsc }: BankAccount): string {
  return `${holder}, ${number}, ${ifsc}`;
}

export function BankPanel({ seller, actions }: Props): ReactNode {
  const { bank, proposedBank, bankDocuments, bankRefusal } = seller;
  return (
    <Panel title="Bank account" actions={actions}>
      <Stack gap={3}>
        {bankRefusal && (
          <Notice tone="warning" title="The last change was refused">
            {bankRefusal}
          </Notice>
        )}
        <Facts
          facts={[
            { label: 'Payouts go to', value: bank ? bankText(bank) : 'No verified account' },
            { label: 'Awaiting verification', value: proposedBank && bankText(proposedBank) },
          ]}
        />
        <Documents documents={bankDocuments} />
      </Stack>
    </Panel>
  );
}
