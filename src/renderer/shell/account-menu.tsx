import {
  ChevronDown,
  Command,
  Keyboard,
  LogIn,
  LogOut,
  UserRound,
  UserRoundPlus,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useDesk } from '../app/desk.ts';
import { useAppPages } from '../app/pages.ts';
import { useLoginRoute, useLogout, useSession } from '../app/session.ts';
import { COMMAND_KEY, showOverlay } from '../palette/overlay.ts';
import { Button, Menu, MenuItem, MenuLabel, MenuSeparator } from '../ui/index.ts';
import styles from './navbar.module.css';

function KeyboardItems(): ReactNode {
  return (
    <>
      <MenuSeparator />
      <MenuItem
        icon={Command}
        shortcut={`${COMMAND_KEY} K`}
        onSelect={() => showOverlay('palette')}
      >
        Command palette
      </MenuItem>
      <MenuItem icon={Keyboard} shortcut="?" onSelect={() => showOverlay('shortcuts')}>
        Keyboard shortcuts
      </MenuItem>
    </>
  );
}

function SignedInItems({ name }: { name: string | undefined }): ReactNode {
  const company = useDesk('company.get').data;
  const pages = useAppPages();
  const logout = useLogout();
  return (
    <>
      <MenuLabel>
        <strong className={styles.who}>{name ?? 'Signed in'}</strong>
        {company?.name}
      </MenuLabel>
      <MenuSeparator />
      {pages
        .filter((page) => page.inMenu)
        .map(({ label, path, icon }) => (
          <MenuItem key={path} to={path} icon={icon}>
            {label}
          </MenuItem>
        ))}
      <KeyboardItems />
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={() => void logout()}>
        Logout
      </MenuItem>
    </>
  );
}

export function AccountMenu(): ReactNode {
  const session = useSession();
  const profile = useDesk('profile.get', undefined, { enabled: Boolean(session) }).data;
  const name = session ? profile?.name : undefined;
  const loginRoute = useLoginRoute();
  const registerRoute = useLoginRoute('/register');
  return (
    <Menu
      trigger={
        <Button
          variant="ghost"
          className={styles.account}
          aria-label={name ? `Account of ${name}` : 'Account'}
        >
          <span className={styles.avatar}>
            <UserRound size={17} />
          </span>
          <span className={styles.accountName}>{name?.split(' ')[0] ?? 'Account'}</span>
          <ChevronDown size={14} />
        </Button>
      }
    >
      {session ? (
        <SignedInItems name={name} />
      ) : (
        <>
          <MenuItem to={loginRoute} icon={LogIn}>
            Sign In
          </MenuItem>
          <MenuItem to={registerRoute} icon={UserRoundPlus}>
            Create an account
          </MenuItem>
          <KeyboardItems />
        </>
      )}
    </Menu>
  );
}
