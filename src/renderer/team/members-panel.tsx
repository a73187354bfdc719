import { LogOut, Pencil, UserRoundX, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Company } from '../../domain/company.ts';
import { formatLongDate } from '../../domain/dates.ts';
import { formatMobile } from '../../domain/identifiers.ts';
import { countOf, formatPrice } from '../../domain/money.ts';
import { may, ROLE_LABELS } from '../../domain/roles.ts';
import type { Member, Standing, Team } from '../../domain/team.ts';
import { useDeskAction } from '../app/desk.ts';
import { useSession } from '../app/session.ts';
import { askToConfirm, Badge, IconButton, Muted, Panel, Row, Table } from '../ui/index.ts';
import { MemberDialog } from './standing-dialogs.tsx';

const shownContact = (contact: string): string =>
  contact.includes('@') ? contact : formatMobile(contact);

function StandingCells({ role, limit }: Standing): ReactNode {
  const cap = limit === null ? 'No limit' : formatPrice(limit);
  return (
    <>
      <td>{ROLE_LABELS[role]}</td>
      <td data-numeric>{may(role, 'order') ? cap : <Muted>Places no orders</Muted>}</td>
    </>
  );
}

export function MembersPanel({ company, team }: { company: Company; team: Team }): ReactNode {
  const me = useSession()?.uid;
  const [edited, setEdited] = useState<Member | null>(null);
  const remove = useDeskAction('team.remove');
  const cancel = useDeskAction('team.cancelInvitation');
  const manages = may(company.role, 'manageMembers');

  async function confirmRemoval({ uid, name }: Member): Promise<void> {
    const question =
      uid === me
        ? {
            title: `Leave ${company.name}?`,
            body: 'You lose access to its orders at once. They stay with the company.',
            confirmLabel: 'Leave',
          }
        : {
            title: `Remove ${name}?`,
            body: 'They lose access at once. Their orders stay with the company.',
            confirmLabel: 'Remove',
          };
    if (await askToConfirm({ ...question, danger: true })) remove.mutate({ uid });
  }

  return (
    <Panel flush title={countOf(team.members.length, 'member')}>
      <Table label="Members">
        <thead>
          <tr>
            <th scope="col">Name</th>
            <th scope="col">Role</th>
            <th scope="col" data-numeric>
              Limit for one day
            </th>
            <th scope="col">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {team.members.map((member) => (
            <tr key={member.uid}>
              <th scope="row">
                <Row>
                  {member.name} {member.uid === me && <Badge tone="brand">You</Badge>}
                </Row>
                {member.contact && <Muted>{shownContact(member.contact)}</Muted>}
              </th>
              <StandingCells {...member} />
              <td>
                <Row justify="end" gap={1}>
                  {manages && (
                    <IconButton
                      label={`Edit ${member.name}`}
                      icon={Pencil}
                      onClick={() => setEdited(member)}
                    />
                  )}
                  {(manages || member.uid === me) && (
                    <IconButton
                      label={member.uid === me ? 'Leave the company' : `Remove ${member.name}`}
                      icon={member.uid === me ? LogOut : UserRoundX}
                      onClick={() => void confirmRemoval(member)}
                    />
                  )}
                </Row>
              </td>
            </tr>
          ))}
          {team.invitations.map(({ contact, invitedAt, ...standing }) => (
            <tr key={contact}>
              <th scope="row">
                <Row>
                  {shownContact(contact)} <Badge tone="warning">Invited</Badge>
                </Row>
                <Muted>{formatLongDate(invitedAt)}</Muted>
              </th>
              <StandingCells {...standing} />
              <td>
                <Row justify="end">
                  {manages && (
                    <IconButton
                      label={`Cancel the invitation of ${shownContact(contact)}`}
                      icon={X}
                      onClick={() => cancel.mutate({ contact })}
                    />
                  )}
                </Row>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {edited && <MemberDialog member={edited} onClose={() => setEdited(null)} />}
    </Panel>
  );
}
