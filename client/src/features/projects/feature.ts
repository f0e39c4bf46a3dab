import { FolderKanban } from 'lucide-react';
import { t } from '@contract/message-text';
import { anyoneSignedIn, isClient } from '@contract/people';
import { canCreateProjects } from '@contract/projects';
import { lazyAndPreloaded } from '@/lib/lazy';
import { CREATE, paths } from '@/lib/paths';
import type { Feature } from '@/lib/registry/feature';

const ProjectsPage = lazyAndPreloaded(() => import('./ProjectsPage'));
const NEW_PROJECT_PATH = `${paths.projects}/${CREATE}`;

export const feature: Feature = {
  routes: [
    { path: paths.projects, isFor: anyoneSignedIn, Screen: ProjectsPage },
    { path: NEW_PROJECT_PATH, isFor: anyoneSignedIn, Screen: ProjectsPage },
  ],
  menu: ({ me, tribes }) => [
    {
      section: 'Main',
      order: 30,
      label: isClient(me) ? t('Project Management') : t('Tribes'),
      icon: FolderKanban,
      path: paths.projects,
      href: paths.tribe(),
      children: tribes.map(({ name, slug }) => ({ label: name, href: paths.tribe(slug) })),
      keywords: t('projects'),
    },
  ],
  projectTabs: [
    {
      order: 100,
      value: 'information',
      label: t('Information'),
      drawerPath: (projectId) => `${paths.project(projectId)}/edit`,
      Screen: lazyAndPreloaded(() => import('./Information')),
    },
  ],
  quickCreate: [
    {
      order: 70,
      value: 'project',
      label: t('Project'),
      icon: FolderKanban,
      isFor: canCreateProjects,
      href: NEW_PROJECT_PATH,
    },
  ],
  kinds: { project: { icon: FolderKanban } },
};
