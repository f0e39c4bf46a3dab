import { type LucideIcon, Plus } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '@/lib/format';
import { toastError } from '@/lib/toasts';
import './Button.css';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'danger' | 'ghost';
  icon?: LucideIcon;
  /** In place of `onClick`, for work that can fail. A failure is shown in a toast. */
  action?: () => Promise<unknown>;
}

export function Button({
  variant,
  icon: Icon,
  action,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classes('button', variant && `button-${variant}`, className)}
      onClick={action && (() => void action().catch(toastError))}
      {...props}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'variant'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, className, ...props }: IconButtonProps): ReactNode {
  return (
    <Button
      variant="ghost"
      className={classes('button-icon', className)}
      aria-label={label}
      title={label}
      {...props}
    />
  );
}

/** A screen's main button, which starts something new. */
export function NewButton(props: ComponentProps<'button'>): ReactNode {
  return <Button variant="primary" icon={Plus} {...props} />;
}
