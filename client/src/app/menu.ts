import {
  BookUser,
  BriefcaseBusiness,
  CalendarDays,
  CalendarRange,
  ChartColumn,
  Contact,
  FileText,
  FolderKanban,
  Gauge,
  Gift,
  HeartPulse,
  House,
  Layers,
  type LucideIcon,
  Medal,
  MessageSquareHeart,
  Network,
  Palette,
  PartyPopper,
  Receipt,
  Rocket,
  Scale,
  ScrollText,
  Settings,
  Table2,
  Target,
  TreePalm,
  Trophy,
  UserRoundCog,
  Users,
  Workflow,
} from 'lucide-react';
import { KPIS_PATH } from '@contract/kpis';
import { MANAGEMENT_GOALS_PATH } from '@contract/management-goals';
import { HEALTH_PATH } from '@contract/operations';
import { HR_PATHS } from '@contract/pages';
import {
  decidesTime,
  editsTeams,
  isAdmin,
  isClient,
  isStaff,
  keepsEmployment,
  memberTypeOf,
  type ViewerRule,
} from '@contract/people';
import { RESOURCE_PATHS } from '@contract/planning';
import {
  approvesBonuses,
  LEADERBOARD_LABELS,
  LEADERBOARD_PATH,
  LEADERBOARDS,
  reportPath,
} from '@contract/points';
import { PROCESSES_PATH } from '@contract/processes';
import { readsTimeDashboard } from '@contract/time-requests';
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

const group = (label: string, icon: LucideIcon, path: string, children: MenuLink[]): MenuEntry => ({
  ...page(label, icon, path),
  href: children[0]?.href ?? path,
  children,
});

const STAFF_PAGES = [
  page('Designer Zone', Palette, paths.designerZone),
  group('Resources', CalendarRange, '/resource-management', [
    { label: 'Teammate', href: RESOURCE_PATHS.teammates },
    { label: 'Project', href: RESOURCE_PATHS.projects },
  ]),
  page('Documents', FileText, paths.documents),
  group(
    'Leaderboard',
    Trophy,
    LEADERBOARD_PATH,
    LEADERBOARDS.map((board) => ({
      label: LEADERBOARD_LABELS[board],
      href: `${LEADERBOARD_PATH}/${board}`,
    })),
  ),
];

const REQUESTS: MenuSection = {
  title: 'Request',
  entries: [
    page('Time Request', CalendarDays, paths.calendar),
    page('Payment Request', Receipt, paths.payments),
  ],
};

const HR_PAGES: [MenuEntry, ViewerRule][] = [
  [page('People', Contact, HR_PATHS.people), keepsEmployment],
  [page('Leave Balances', TreePalm, HR_PATHS.balances), decidesTime],
  [page('Payroll Month', Table2, HR_PATHS.payroll), readsTimeDashboard],
  [page('Holidays', PartyPopper, HR_PATHS.holidays), decidesTime],
  [page('Policy', Scale, HR_PATHS.policy), keepsEmployment],
];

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
    page('Member Points', Medal, paths.memberPoints),
    page('Tribe', Layers, paths.tribes),
    page('Activities', ScrollText, paths.activities),
    page('Studio', Settings, paths.studioSettings),
    page('Member Bonus', Gift, paths.bonus),
    page('Health', HeartPulse, HEALTH_PATH),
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
  const hasReport =
    isAdmin(me) || (isStaff(me) && me.roles.some(({ name }) => /Manager|Engineer/.test(name)));
  const report = hasReport ? [page('My Report', ChartColumn, reportPath(me.id))] : [];
  const ownTeams = editsTeams(me) && !isAdmin(me) ? [page('My teams', Users, paths.teams)] : [];
  const hrPages = HR_PAGES.flatMap(([entry, isFor]) => (isFor(me) ? entry : []));
  const bonus =
    approvesBonuses(me) && !isAdmin(me) ? [page('Member Bonus', Gift, paths.bonus)] : [];
  if (isClient(me)) return [{ entries: [projects, ...links] }];

  return [
    {
      entries: [
        page('My Workspace', House, paths.workspace),
        ...report,
        projects,
        ...(isStaff(me) ? STAFF_PAGES : []),
        ...ownTeams,
        ...bonus,
      ],
    },
    ...(isStaff(me) ? [REQUESTS, RELEASES, SUCCESS_FACTORS] : []),
    ...(hrPages.length > 0 ? [{ title: 'HR', entries: hrPages }] : []),
    ...(isAdmin(me) ? [SYSTEM_SETTINGS] : []),
    ...(links.length > 0 ? [{ title: 'Links', entries: links }] : []),
  ];
}
