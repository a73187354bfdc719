import { useState, type ReactNode } from 'react';
import { SELLER_STATES, type SellerState } from '../../../domain/seller-account.ts';
import { isApplicant, type SellerFile } from '../../../domain/seller-application.ts';
import { useDesk } from '../../app/desk.ts';
import { Loaded } from '../../app/loaded.tsx';
import { Button, Loading, Notice, Page } from '../../ui/index.ts';
import { ApplicationForm } from './application-form.tsx';
import { BankDialog, ContactDialog } from './dialogs.tsx';
import { MembersPanel } from './members-panel.tsx';
import { BankPanel, CompanyPanel, DocumentsPanel, STATE_TONES } from './panels.tsx';

const WHAT_NEXT: Record<Exclude<SellerState, 'verified'>, string> = {
  applied:
    'The marketplace is checking your application. You can list products once it is verified.',
  'sent-back': 'An owner corrects the application and sends it again.',
  suspended: 'Your goods are off sale. Orders that you have are still to be sent.',
  ended: 'You can no longer sell with this account. To apply afresh, leave it below.',
};

function Account({ seller }: { seller: SellerFile }): ReactNode {
  const isOwner = useDesk('capacities.get').data?.seller?.role === 'owner';
  const [edited, setEdited] = useState<'application' | 'contact' | 'bank' | null>(null);
  const close = (): void => setEdited(null);
  const { state, reason } = seller;
  const corrects = isOwner && isApplicant(state);
  const changes = isOwner && !isApplicant(state) && state !== 'ended';
  const button = (part: typeof edited, label: string): ReactNode => (
    <Button size="sm" onClick={() => setEdited(part)}>
      {label}
    </Button>
  );
  return (
    <Page width="narrow" title="Seller account" description={seller.name}>
      {state !== 'verified' && (
        <Notice
          tone={STATE_TONES[state]}
          title={SELLER_STATES[state] + (reason ? `: ${reason}` : '')}
          action={corrects && !edited && button('application', 'Correct the application')}
        >
          {WHAT_NEXT[state]}
        </Notice>
      )}
      {edited === 'application' ? (
        <ApplicationForm known={seller} onClose={close} />
      ) : (
        <>
          <CompanyPanel
            seller={seller}
            actions={changes && button('contact', 'Change contact or address')}
          />
          <BankPanel seller={seller} actions={changes && button('bank', 'Change bank account')} />
          <DocumentsPanel seller={seller} />
          <MembersPanel seller={seller} isOwner={isOwner} />
        </>
      )}
      {edited === 'contact' && <ContactDialog seller={seller} onClose={close} />}
      {edited === 'bank' && <BankDialog onClose={close} />}
    </Page>
  );
}

export function AccountPage(): ReactNode {
  return (
    <Loaded query={useDesk('sellerAccount.get')}>
      {(seller) => (seller ? <Account seller={seller} /> : <Loading />)}
    </Loaded>
  );
}
