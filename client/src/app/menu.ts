import {
  BookUser,
  BriefcaseBusiness,
  CalendarDays,
  CalendarRange,
  FileText,
  FolderKanban,
  Gauge,
  House,
  Layers,
  type LucideIcon,
  MessageSquareHeart,
  Network,
  Receipt,
  Rocket,
  ScrollText,
  Settings,
  Target,
  UserRoundCog,
  Users,
  UsersRound,
  Workflow,
} from 'lucide-react';
import { KPIS_PATH } from '@contract/kpis';
import { MANAGEMENT_GOALS_PATH } from '@contract/management-goals';
import { editsTeams, isAdmin, isClient, isStaff, memberTypeOf } from '@contract/people';
import { RESOURCE_PATHS } from '@contract/planning';
import { PROCESSES_PATH } from '@contract/processes';
import { paths } from '@/lib/paths';
import type { Studio } from '@/lib/studio';

export interface MenuLink {
  label: string;
  href: string;
}

export interface MenuEntry extends MenuLink {
  icon: LucideIcon;
  /** The entry is current on every page under this path. A link to another site has none. */
  path?: string;
  children?: MenuLink[];
}

export interface MenuSection {
  title?: string;
  entries: MenuEntry[];
}

const page = (label: string, icon: LucideIcon, path: string): MenuEntry => ({
  label,
  icon,
  path,
  href: path,
});

const RESOURCES: MenuSection = {
  title: 'Resources',
  entries: [
    page('Teammate', UsersRound, RESOURCE_PATHS.teammates),
    page('Project', CalendarRange, RESOURCE_PATHS.projects),
  ],
};

const REQUESTS: MenuSection = {
  title: 'Request',
  entries: [
    page('Time Request', CalendarDays, paths.calendar),
    page('Payment Request', Receipt, paths.payments),
  ],
};

const RELEASES: MenuSection = { entries: [page('Releases', Rocket, paths.releases)] };

const SUCCESS_FACTORS: MenuSection = {
  title: 'Success Factors',
  entries: [
    page('Goals', Target, MANAGEMENT_GOALS_PATH),
    page('KPIs', Gauge, KPIS_PATH),
    page('Working Processes', Workflow, PROCESSES_PATH),
  ],
};

const SYSTEM_SETTINGS: MenuSection = {
  title: 'System Settings',
  entries: [
    page('Role', BriefcaseBusiness, paths.roles),
    page('Team', Users, paths.teams),
    page('Member', UserRoundCog, paths.members),
    page('Tribe', Layers, paths.tribes),
    page('Activities', ScrollText, paths.activities),
    page('Studio', Settings, paths.studioSettings),
  ],
};

function linksIn({
  org_chart_url,
  role_definitions_url,
  feedback_url,
}: Studio['settings']): MenuEntry[] {
  const links = [
    { label: 'Organisation chart', icon: Network, href: org_chart_url },
    { label: 'Role definitions', icon: BookUser, href: role_definitions_url },
    { label: 'Feedback', icon: MessageSquareHeart, href: feedback_url },
  ];
  return links.flatMap(({ href, ...link }) => (href ? { ...link, href } : []));
}

export function menuFor({ me, tribes, settings }: Studio): MenuSection[] {
  if (!memberTypeOf(me.permissions)) return [];

  const projects: MenuEntry = {
    ...page(isClient(me) ? 'Project Management' : 'Tribes', FolderKanban, paths.projects),
    href: paths.tribe(),
    children: tribes.map(({ name, slug }) => ({ label: name, href: paths.tribe(slug) })),
  };
  const links = linksIn(settings);
  const documents = isStaff(me) ? [page('Documents', FileText, paths.documents)] : [];
  const ownTeams = editsTeams(me) && !isAdmin(me) ? [page('My teams', Users, paths.teams)] : [];
  if (isClient(me)) return [{ entries: [projects, ...links] }];

  return [
    {
      entries: [page('My Workspace', House, paths.workspace), projects, ...documents, ...ownTeams],
    },
    ...(isStaff(me) ? [RESOURCES, REQUESTS, RELEASES, SUCCESS_FACTORS] : []),
    ...(isAdmin(me) ? [SYSTEM_SETTINGS] : []),
    ...(links.length > 0 ? [{ title: 'Links', entries: links }] : []),
  ];
}
