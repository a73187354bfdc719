import { LogOut, UserRoundPlus, UserRoundX, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatMobile } from '../../../domain/identifiers.ts';
import {
  SELLER_ROLES,
  type SellerMember,
  type SellerRole,
} from '../../../domain/seller-account.ts';
import type { SellerFile } from '../../../domain/seller-application.ts';
import { useDeskAction } from '../../app/desk.ts';
import { useSession } from '../../app/session.ts';
import {
  askToConfirm,
  Badge,
  Button,
  IconButton,
  Muted,
  Panel,
  Row,
  Select,
  Stack,
} from '../../ui/index.ts';
import { InviteDialog, ROLE_OPTIONS } from './dialogs.tsx';

export function MembersPanel({
  seller,
  isOwner,
}: {
  seller: SellerFile;
  isOwner: boolean;
}): ReactNode {
  const me = useSession()?.uid;
  const [inviting, setInviting] = useState(false);
  const change = useDeskAction('sellerMembers.change');
  const remove = useDeskAction('sellerMembers.remove');
  const cancel = useDeskAction('sellerMembers.cancelInvitation');
  const manages = isOwner && seller.state !== 'ended';

  async function confirmRemoval({ uid, name }: SellerMember): Promise<void> {
    const [verb, whom] = uid === me ? ['Leave', seller.name] : ['Remove', name];
    const body = 'Access to its products, orders and statement ends at once.';
    if (await askToConfirm({ title: `${verb} ${whom}?`, body, confirmLabel: verb, danger: true }))
      remove.mutate({ uid });
  }

  return (
    <Panel
      title="Members"
      actions={
        manages && (
          <Button size="sm" icon={UserRoundPlus} onClick={() => setInviting(true)}>
            Invite a colleague
          </Button>
        )
      }
    >
      <Stack gap={2}>
        {seller.members.map(({ uid, name, role }) => (
          <Row key={uid} justify="space-between">
            <Row>
              {name} {uid === me && <Badge tone="brand">You</Badge>}
            </Row>
            <Row>
              {manages ? (
                <Select
                  hideLabel
                  label={`Role of ${name}`}
                  value={role}
                  onChange={({ target }) =>
                    change.mutate({ uid, role: target.value as SellerRole })
                  }
                >
                  {ROLE_OPTIONS}
                </Select>
              ) : (
                <Muted>{SELLER_ROLES[role]}</Muted>
              )}
              {(isOwner || uid === me) && (
                <IconButton
                  label={uid === me ? 'Leave the seller account' : `Remove ${name}`}
                  icon={uid === me ? LogOut : UserRoundX}
                  onClick={() => void confirmRemoval({ uid, name, role })}
                />
              )}
            </Row>
          </Row>
        ))}
        {seller.invitations.map(({ contact, role }) => (
          <Row key={contact} justify="space-between">
            <Row>
              {formatMobile(contact)} <Badge tone="warning">Invited</Badge>
            </Row>
            <Row>
              <Muted>{SELLER_ROLES[role]}</Muted>
              {manages && (
                <IconButton
                  label={`Cancel the invitation of ${formatMobile(contact)}`}
                  icon={X}
                  onClick={() => cancel.mutate({ contact })}
                />
              )}
            </Row>
          </Row>
        ))}
      </Stack>
      {inviting && <InviteDialog onClose={() => setInviting(false)} />}
    </Panel>
  );
}
