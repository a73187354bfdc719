import { useEffect, type ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { toast } from '../ui/index.ts';
import { UnreadableRecords } from '../shell/unreadable-records.tsx';
import { useDesk } from './desk.ts';
import { Loaded } from './loaded.tsx';
import { Redirect } from './redirect.tsx';
import { NOT_LOGGED_IN, useLoginRoute } from './session.ts';

function GoToLogin(): ReactNode {
  useEffect(() => toast.info(NOT_LOGGED_IN), []);
  return <Redirect to={useLoginRoute()} />;
}

/** Shows its routes to a buyer who is signed in, and sends anyone else to sign in and come back. */
export function Guard(): ReactNode {
  return (
    <Loaded query={useDesk('account.session')} skeleton={null}>
      {(session) =>
        session ? (
          <>
            <UnreadableRecords />
            <Outlet key={session.uid} />
          </>
        ) : (
          <GoToLogin />
        )
      }
    </Loaded>
  );
}
