import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { classes } from '@/lib/format';
import './Button.css';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'primary' | 'danger' | 'ghost';
  icon?: LucideIcon;
}

export function Button({
  variant,
  icon: Icon,
  className,
  children,
  ...props
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classes('button', variant && `button-${variant}`, className)}
      {...props}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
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
