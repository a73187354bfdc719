import * as RadixDialog from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { IconButton } from './button.tsx';
import styles from './dialog.module.css';
import { isFocusFree } from './focus-keeper.ts';

interface DialogProps {
  /** Leave it out for a dialog that is rendered only while it is open. */
  open?: boolean;
  onClose: () => void;
  title: string;
  description?: ReactNode;
  size?: 'sm' | 'md' | 'lg' | 'xl';
  /** Without the visible heading and the padding. */
  bare?: boolean;
  children?: ReactNode;
}

const FIRST_FOCUS =
  '[data-autofocus], input:enabled:not([type=hidden], [readonly]), select:enabled, textarea:enabled';

/** A form counts as a whole, since stars, files and the like are in no field. */
function holdsInput(dialog: HTMLElement): boolean {
  const fields = dialog.querySelectorAll<HTMLInputElement>('input, select, textarea');
  return dialog.querySelector('form') !== null || [...fields].some(({ value }) => value !== '');
}

/** Fields that are still loading get the focus when they come, unless the user has moved it. */
function focusFirstField(dialog: HTMLElement): void {
  const first = (): HTMLElement | null => dialog.querySelector(FIRST_FOCUS);
  (first() ?? dialog).focus();
  if (first()) return;
  const observer = new MutationObserver(() => {
    if (document.activeElement === dialog) first()?.focus();
    if (document.activeElement !== dialog) observer.disconnect();
  });
  observer.observe(dialog, { subtree: true, childList: true });
}

export function Dialog({
  open = true,
  onClose,
  title,
  description,
  size = 'md',
  bare,
  children,
}: DialogProps): ReactNode {
  const content = useRef<HTMLDivElement>(null);
  // Radix gives the focus back only to a trigger of its own, and these dialogs have none.
  const opener = useRef<Element | null>(null);

  function takeFocus(event: Event): void {
    event.preventDefault();
    opener.current = document.activeElement;
    if (content.current) focusFirstField(content.current);
  }

  function returnFocus(event: Event): void {
    event.preventDefault();
    if (isFocusFree() && opener.current instanceof HTMLElement)
      opener.current.focus({ preventScroll: true });
  }

  return (
    <RadixDialog.Root open={open} onOpenChange={(next) => next || onClose()}>
      <RadixDialog.Portal>
        <RadixDialog.Overlay className={styles.overlay}>
          <RadixDialog.Content
            ref={content}
            className={clsx(styles.dialog, styles[size], bare && styles.bare)}
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={returnFocus}
            onInteractOutside={(event) => {
              if (content.current && holdsInput(content.current)) event.preventDefault();
            }}
            {...(description ? {} : { 'aria-describedby': undefined })}
          >
            <div className={bare ? 'visually-hidden' : styles.heading}>
              <RadixDialog.Title>{title}</RadixDialog.Title>
              {description && <RadixDialog.Description>{description}</RadixDialog.Description>}
            </div>
            {children}
            {!bare && (
              <IconButton
                label="Close"
                icon={X}
                size="sm"
                className={styles.close}
                onClick={onClose}
              />
            )}
          </RadixDialog.Content>
        </RadixDialog.Overlay>
      </RadixDialog.Portal>
    </RadixDialog.Root>
  );
}

/** The row of buttons that ends a dialog or its form. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.actions}>{children}</div>;
}
