import { useRef, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, type Location } from 'react-router-dom';
import { Footer } from '../footer/footer.tsx';
import { Keyboard } from '../palette/keyboard.tsx';
import { Button, ConfirmHost, ToastHost } from '../ui/index.ts';
import { CategoryStrip } from './category-strip.tsx';
import { DeskWarnings } from './desk-warnings.tsx';
import { FocusOnArrival } from './focus-on-arrival.tsx';
import { Navbar } from './navbar.tsx';
import styles from './shell.module.css';

/** Every address that is loaded afresh has the same key, and would get the last one's position. */
function scrollKey({ key, pathname, search }: Location): string {
  return key === 'default' ? pathname + search : key;
}

/** What surrounds every screen. */
export function Shell(): ReactNode {
  const main = useRef<HTMLElement>(null);
  return (
    <>
      <Button variant="primary" className={styles.skip} onClick={() => main.current?.focus()}>
        Skip to content
      </Button>
      <Navbar />
      <CategoryStrip />
      <main ref={main} tabIndex={-1} className={styles.main}>
        <DeskWarnings />
        <Outlet />
      </main>

      <Footer />

      <ScrollRestoration getKey={scrollKey} />
      <FocusOnArrival main={main} />
      <Keyboard />
      <ConfirmHost />
      <ToastHost />
    </>
  );
}
