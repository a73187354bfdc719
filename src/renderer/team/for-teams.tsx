import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Company } from '../../domain/company.ts';
import { TEAM_ROUTE } from '../../domain/routes.ts';
import { useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { ButtonLink, Card, EmptyState } from '../ui/index.ts';

/** For a page that a company of one reaches only by its address. */
export function ForTeams({ children }: { children: (company: Company) => ReactNode }): ReactNode {
  return (
    <Loaded query={useDesk('company.get')}>
      {(company) =>
        company?.isTeam ? (
          children(company)
        ) : (
          <Card>
            <EmptyState
              icon={UsersRound}
              title="This is for teams"
              action={
                <ButtonLink variant="primary" to={TEAM_ROUTE}>
                  Invite a colleague
                </ButtonLink>
              }
            >
              Approvals, budgets and goods receipts begin once your company has a second member.
            </EmptyState>
          </Card>
        )
      }
    </Loaded>
  );
}
