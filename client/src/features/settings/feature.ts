import {
  BookUser,
  BriefcaseBusiness,
  Layers,
  MessageSquareHeart,
  Network,
  Settings,
  Users,
} from 'lucide-react';
import { t } from '@contract/message-text';
import { editsTeams, isAdmin } from '@contract/people';
import { lazy } from '@/lib/lazy';
import { paths } from '@/lib/paths';
import type { Feature, MenuEntry } from '@/lib/registry/feature';
import { SendingBanner } from './SendingBanner';

export const feature: Feature = {
  routes: [
    { path: `${paths.roles}/:openId?`, isFor: isAdmin, Screen: lazy(() => import('./RolesPage')) },
    {
      path: `${paths.tribes}/:openId?`,
      isFor: isAdmin,
      Screen: lazy(() => import('./TribesPage')),
    },
    {
      path: `${paths.teams}/:openId?`,
      isFor: editsTeams,
      Screen: lazy(() => import('./TeamsPage')),
    },
    {
      path: paths.studioSettings,
      isFor: isAdmin,
      Screen: lazy(() => import('./StudioSettingsPage')),
    },
  ],
  menu: ({ me, settings }) => [
    {
      section: 'System Settings',
      order: 10,
      label: t('Role'),
      icon: BriefcaseBusiness,
      path: paths.roles,
    },
    isAdmin(me)
      ? { section: 'System Settings', order: 20, label: t('Team'), icon: Users, path: paths.teams }
      : { section: 'Main', order: 80, label: t('My teams'), icon: Users, path: paths.teams },
    { section: 'System Settings', order: 50, label: t('Tribe'), icon: Layers, path: paths.tribes },
    {
      section: 'System Settings',
      order: 70,
      label: t('Studio'),
      icon: Settings,
      path: paths.studioSettings,
    },
    ...[
      { order: 10, label: t('Organisation chart'), icon: Network, href: settings.org_chart_url },
      {
        order: 20,
        label: t('Role definitions'),
        icon: BookUser,
        href: settings.role_definitions_url,
      },
      {
        order: 30,
        label: t({ context: 'link', template: 'Feedback' }),
        icon: MessageSquareHeart,
        href: settings.feedback_url,
      },
    ].flatMap<MenuEntry>(({ href, ...link }) => (href ? { ...link, href, section: 'Links' } : [])),
  ],
  slots: { banner: { order: 10, Component: SendingBanner } },
};
