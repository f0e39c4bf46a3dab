import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import { paths } from '@/lib/paths';

/** A link to the projects, for an empty list whose records are created in one. */
export function BrowseProjects(): ReactNode {
  return (
    <Link href={paths.tribe()} className="button">
      {t('Browse projects')}
    </Link>
  );
}
