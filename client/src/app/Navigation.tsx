import type { ReactNode } from 'react';
import { Link, useLocation, useSearch } from 'wouter';
import { useStudio } from '@/lib/studio';
import { menuFor } from './menu';

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const sections = menuFor(useStudio());
  const [path] = useLocation();
  const here = `${path}?${useSearch()}&`;

  return (
    <nav className="navigation" aria-label="Main">
      {sections.map(({ title, entries }) => (
        <ul key={title ?? ''}>
          {title && <li className="navigation-title navigation-text">{title}</li>}
          {entries.map(({ icon: Icon, label, href, children = [], ...entry }) => (
            <li key={href}>
              <Link
                href={href}
                title={label}
                aria-label={label}
                aria-current={path.startsWith(entry.path) && 'page'}
                onClick={onNavigate}
              >
                <Icon aria-hidden />
                <span className="navigation-text">{label}</span>
              </Link>
              {children.map((child) => (
                <Link
                  key={child.href}
                  href={child.href}
                  className="navigation-child navigation-text"
                  aria-current={here.startsWith(`${child.href}&`)}
                  onClick={onNavigate}
                >
                  <span className="truncate">{child.label}</span>
                </Link>
              ))}
            </li>
          ))}
        </ul>
      ))}
    </nav>
  );
}
