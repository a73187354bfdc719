import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useMatches, type Location } from 'react-router-dom';
import { useSession } from '../app/session.ts';
import { Footer } from '../footer/footer.tsx';
import { Keyboard } from '../palette/keyboard.tsx';
import { Button, ConfirmHost, keepFocus, ToastHost } from '../ui/index.ts';
import { CategoryStrip } from './category-strip.tsx';
import { DeskWarnings } from './desk-warnings.tsx';
import { FocusOnArrival } from './focus-on-arrival.tsx';
import { Navbar } from './navbar.tsx';
import { RoleGate } from './role-gate.tsx';
import { Sidebar } from './sidebar.tsx';
import styles from './shell.module.css';

/** Every address that is loaded afresh has the same key, and would get the last one's position. */
function scrollKey({ key, pathname, search }: Location): string {
  return key === 'default' ? pathname + search : key;
}

/** What surrounds every screen. */
export function Shell(): ReactNode {
  const main = useRef<HTMLElement>(null);
  const session = useSession();
  const isWork = useMatches().some(({ handle }) => (handle as { isWork?: boolean })?.isWork);
  useEffect(keepFocus, []);
  return (
    <>
      <Button variant="primary" className={styles.skip} onClick={() => main.current?.focus()}>
        Skip to content
      </Button>
      <Navbar />
      <div className={styles.workspace}>
        {session && <Sidebar />}
        <div className={styles.content}>
          {!isWork && <CategoryStrip />}
          <main ref={main} tabIndex={-1} className={styles.main}>
            <DeskWarnings />
            <RoleGate>
              <Outlet />
            </RoleGate>
          </main>
          {!isWork && <Footer />}
        </div>
      </div>

      <ScrollRestoration getKey={scrollKey} />
      <FocusOnArrival main={main} />
      <Keyboard />
      <ConfirmHost />
      <div className={session ? styles.besideSidebar : undefined}>
        <ToastHost />
      </div>
    </>
  );
}
