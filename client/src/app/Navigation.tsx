import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { t } from '@contract/message-text';
import { type MenuLink, useMenu } from './menu';
import { Avatar } from '@/ui/Avatar';

interface NavigationProps {
  onNavigate?: () => void;
}

/** By whole segments, or /work would hold /workspace. */
const isUnder = (address: string, path: string): boolean =>
  address.startsWith(path) && /[/?&]/.test(address.charAt(path.length));

function Entry({ entry, onNavigate }: NavigationProps & { entry: MenuLink }): ReactNode {
  const { icon: Icon, label, href, children = [] } = entry;
  const [path] = useLocation();
  const here = `${path}?${useSearch()}&`;
  const link = { href, title: label, 'aria-label': label, onClick: onNavigate };
  const content = (
    <>
      {entry.avatar ? <Avatar of={entry.avatar} isSquare /> : <Icon aria-hidden />}
      <span className="navigation-text">{label}</span>
    </>
  );

  return (
    <li>
      {entry.path ? (
        <Link {...link} aria-current={isUnder(here, entry.path) && 'page'}>
          {content}
        </Link>
      ) : (
        <a {...link} target="_blank" rel="noreferrer">
          {content}
        </a>
      )}
      {children.map((child) => (
        <Link
          key={child.href}
          href={child.href}
          className="navigation-child navigation-text"
          aria-current={path === child.href || here.startsWith(`${child.href}&`)}
          onClick={onNavigate}
        >
          <span className="truncate">{child.label}</span>
        </Link>
      ))}
    </li>
  );
}

export function Navigation({ onNavigate }: NavigationProps): ReactNode {
  const [path] = useLocation();
  const menu = useRef<HTMLElement>(null);
  useEffect(() => {
    menu.current?.querySelector('[aria-current="page"]')?.scrollIntoView({ block: 'nearest' });
  }, [path]);
  return (
    <nav
      ref={menu}
      className="navigation one-column"
      aria-label={t({ context: 'menu', template: 'Main' })}
    >
      {useMenu().map(({ title, entries }) => (
        <ul key={title ?? entries[0]?.label}>
          {title && <li className="navigation-title navigation-text">{title}</li>}
          {entries.map((entry) => (
            <Entry key={entry.href} entry={entry} onNavigate={onNavigate} />
          ))}
        </ul>
      ))}
    </nav>
  );
}
