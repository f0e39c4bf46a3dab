import { isAdmin, isClient, memberTypeOf } from '@contract/people';
import { FolderKanban, House, type LucideIcon, UserRoundCog } from 'lucide-react';
import { paths } from '@/lib/paths';
import type { Studio } from '@/lib/studio';

export interface MenuLink {
  label: string;
  href: string;
}

export interface MenuEntry extends MenuLink {
  icon: LucideIcon;
  /** The entry is current on every page under this path. */
  path: string;
  children?: MenuLink[];
}

export interface MenuSection {
  title?: string;
  entries: MenuEntry[];
}

export function menuFor({ me, tribes }: Studio): MenuSection[] {
  if (!memberTypeOf(me.permissions)) return [];

  const projects: MenuEntry = {
    label: isClient(me) ? 'Project Management' : 'Tribes',
    icon: FolderKanban,
    path: paths.projects,
    href: paths.tribe(),
    children: tribes.map(({ name, slug }) => ({ label: name, href: paths.tribe(slug) })),
  };
  const systemSettings: MenuSection = {
    title: 'System Settings',
    entries: [{ label: 'Member', icon: UserRoundCog, path: paths.members, href: paths.members }],
  };
  const workspace: MenuEntry = {
    label: 'My Workspace',
    icon: House,
    path: paths.workspace,
    href: paths.workspace,
  };
  return [
    { entries: isClient(me) ? [projects] : [workspace, projects] },
    ...(isAdmin(me) ? [systemSettings] : []),
  ];
}
