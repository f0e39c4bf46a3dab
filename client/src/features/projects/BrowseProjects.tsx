import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { paths } from '@/lib/paths';

/** The first step from an empty list whose records begin in a project. */
export function BrowseProjects(): ReactNode {
  return (
    <Link href={paths.tribe()} className="button">
      Browse projects
    </Link>
  );
}
