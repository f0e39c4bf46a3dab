import { useAtomValue } from 'jotai';
import { createContext, type ReactNode, useContext } from 'react';
import { t } from '@contract/message-text';
import { type LiveStatus, liveStatusAtom } from '@/lib/live/LiveProvider';
import type { Tone } from './Chip';
import { Name } from './Name';
import { Skeleton } from './States';
import './Page.css';

const MARKS: Record<LiveStatus, { label: string; tone: Tone }> = {
  connecting: { label: t('Connecting'), tone: 'neutral' },
  live: { label: t('Live'), tone: 'success' },
  reconnecting: { label: t('Reconnecting'), tone: 'warning' },
  offline: { label: t('Offline'), tone: 'danger' },
};

function LiveMark(): ReactNode {
  const { label, tone } = MARKS[useAtomValue(liveStatusAtom)];
  return (
    <span className="live-mark" data-tone={tone} role="status">
      <span className={tone === 'success' ? 'narrow-hidden' : undefined}>{label}</span>
    </span>
  );
}

/** What the app puts at the end of every page's header. */
export const HeaderTools = createContext<ReactNode>(null);

interface PageHeaderProps {
  title: string;
  /** The title is a person's name. */
  isName?: boolean;
  /** Where the page sits, before its title. */
  trail?: ReactNode;
  badges?: ReactNode;
  aside?: ReactNode;
  tabs?: ReactNode;
}

export function PageHeader({
  title,
  isName,
  trail,
  badges,
  aside,
  tabs,
}: PageHeaderProps): ReactNode {
  return (
    <header className="page-header">
      <title>{`${title} · Weekline`}</title>
      <div className="page-heading row">
        {trail}
        <h1 className="truncate">{isName ? <Name of={{ name: title }} /> : title}</h1>
        {badges}
        <div className="page-aside row push-right">
          {aside}
          <LiveMark />
          {useContext(HeaderTools)}
        </div>
      </div>
      {tabs}
    </header>
  );
}

export function Toolbar({
  children,
  actions,
}: {
  children?: ReactNode;
  actions?: ReactNode;
}): ReactNode {
  return (
    <div className="toolbar row row-wrap">
      {children}
      {actions && <div className="row push-right">{actions}</div>}
    </div>
  );
}

interface PageBodyProps {
  /** For a page without links or controls, which the keyboard could not otherwise scroll. */
  label?: string;
  children: ReactNode;
}

export function PageBody({ label, children }: PageBodyProps): ReactNode {
  const region = label && { role: 'region', 'aria-label': label, tabIndex: 0 };
  return (
    <div className="page-body" {...region}>
      {children}
    </div>
  );
}

export function PageSkeleton(): ReactNode {
  return (
    <PageBody>
      <Skeleton />
    </PageBody>
  );
}
