import { ALL_TRIBES_SLUG } from '@contract/people';

const PROJECTS = '/project-management';

export const paths = {
  signIn: '/sign-in',
  notFound: '/not-found',
  changePassword: '/change-password',
  members: '/system-settings/members',
  projects: PROJECTS,
  tribe: (slug = ALL_TRIBES_SLUG) => `${PROJECTS}?tribe=${encodeURIComponent(slug)}`,
  project: (id: string) => `${PROJECTS}/${id}`,
  goal: (projectId: string, id: string) => `${PROJECTS}/${projectId}/goal/${id}`,
  task: (projectId: string, id: string) => `${PROJECTS}/${projectId}/task/${id}`,
};

/** The last part of a drawer's path while it makes a new record. */
export const CREATE = 'create';
