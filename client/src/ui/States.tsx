import { CloudAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { messageOf } from '@/lib/api/client';
import type { Loadable } from '@/lib/live/hooks';
import { useUrlState } from '@/lib/url-state';
import { Button } from './Button';
import type { Tone } from './Chip';
import './States.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  hint?: string;
  /** It stands for a whole page, so its title is the main heading. */
  isPage?: boolean;
  /** Action buttons. */
  children?: ReactNode;
}

export function EmptyState({
  icon: Icon,
  title,
  hint,
  isPage,
  children,
}: EmptyStateProps): ReactNode {
  const Heading = isPage ? 'h1' : 'h2';
  return (
    <div className="empty-state">
      <span className="empty-state-icon">
        <Icon aria-hidden />
      </span>
      <Heading>{title}</Heading>
      {hint && <p className="muted">{hint}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

export function Skeleton({ rows = 4, height = 36 }: { rows?: number; height?: number }): ReactNode {
  return (
    <div className="skeleton" role="status" aria-label={t('Loading')}>
      {Array.from({ length: rows }, (_, row) => (
        <span key={row} style={{ height }} />
      ))}
    </div>
  );
}

interface LoadedProps<Data> {
  from: Loadable<Data>;
  skeleton?: ReactNode;
  failureTitle?: string;
  children: (data: Data) => ReactNode;
}

/** A skeleton, then the content; or the failure, with Retry. */
export function Loaded<Data>({
  from,
  skeleton = <Skeleton />,
  failureTitle = t('This could not be loaded'),
  children,
}: LoadedProps<Data>): ReactNode {
  if (from.data !== undefined) return children(from.data);
  if (!from.error) return skeleton;
  return (
    <EmptyState icon={CloudAlert} title={failureTitle} hint={messageOf(from.error)}>
      <Button onClick={from.retry}>{t('Retry')}</Button>
    </EmptyState>
  );
}

export function Notice({
  tone = 'danger',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return (
    <p className="notice" data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      {children}
    </p>
  );
}

/** For a list that the URL's filters have emptied. */
export function NoMatches(state: Pick<EmptyStateProps, 'icon' | 'title'>): ReactNode {
  const url = useUrlState();
  return (
    <EmptyState {...state}>
      <Button onClick={() => url.replaceAll({})}>{t('Clear filters')}</Button>
    </EmptyState>
  );
}
