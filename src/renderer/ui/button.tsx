import clsx from 'clsx';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import { memo, type ComponentProps, type ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import styles from './button.module.css';

interface Look {
  variant?: 'primary' | 'secondary' | 'soft' | 'accent' | 'ghost' | 'danger' | 'link';
  size?: 'sm' | 'md' | 'lg';
  icon?: LucideIcon;
  /** As wide as its container. */
  block?: boolean;
}

function classOf({ variant = 'secondary', size = 'md', block }: Look, className?: string): string {
  return clsx(styles.button, styles[size], styles[variant], block && styles.block, className);
}

/** An icon is most of the work of drawing a button again. */
const ButtonIcon = memo(function ButtonIcon({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return <Icon size={16} />;
});

export interface ButtonProps extends Look, ComponentProps<'button'> {
  /** Shows a spinner and ignores presses, but keeps the focus. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  block,
  icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classOf({ variant, size, block }, className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? (
        <LoaderCircle size={16} className={styles.spinner} />
      ) : (
        icon && <ButtonIcon icon={icon} />
      )}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  block,
  icon,
  className,
  children,
  ...rest
}: Look & LinkProps): ReactNode {
  return (
    <Link className={classOf({ variant, size, block }, className)} {...rest}>
      {icon && <ButtonIcon icon={icon} />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  className,
  variant = 'ghost',
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }): ReactNode {
  return (
    <Button
      aria-label={label}
      title={label}
      variant={variant}
      className={clsx(styles.square, className)}
      {...rest}
    />
  );
}
