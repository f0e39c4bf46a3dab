import {
  CALENDAR_PATH,
  documentPath,
  DOCUMENTS_PATH,
  memberPath,
  MEMBERS_PATH,
  PAYMENTS_PATH,
  PROFILE_PATH,
  projectPath,
  PROJECTS_PATH,
  RELEASES_PATH,
  RESET_PASSWORD_PATH,
  ROLES_PATH,
  SETTINGS_PATH,
  UNSUBSCRIBE_PATH,
  WORK_PATH,
  WORKSPACE_PATH,
} from '@contract/pages';
import { ALL_TRIBES_SLUG } from '@contract/people';
import { BONUS_PATH } from '@contract/points';

export const paths = {
  signIn: '/sign-in',
  notFound: '/not-found',
  changePassword: '/change-password',
  forgotPassword: '/forgot-password',
  resetPassword: RESET_PASSWORD_PATH,
  unsubscribe: UNSUBSCRIBE_PATH,
  settings: SETTINGS_PATH,
  profile: PROFILE_PATH,
  maintenance: '/maintenance',
  workspace: WORKSPACE_PATH,
  work: WORK_PATH,
  /** A built-in view's name, or a saved one's id. */
  view: (id: string) => `${WORK_PATH}?open=${id}`,
  members: MEMBERS_PATH,
  roles: ROLES_PATH,
  tribes: '/system-settings/tribes',
  teams: '/system-settings/teams',
  activities: '/system-settings/activity-logs',
  designerZone: '/designer-zone',
  memberPoints: '/system-settings/member-points',
  bonus: BONUS_PATH,
  studioSettings: '/system-settings/studio',
  calendar: CALENDAR_PATH,
  payments: PAYMENTS_PATH,
  payment: (id: string) => `${PAYMENTS_PATH}/${id}`,
  releases: RELEASES_PATH,
  documents: DOCUMENTS_PATH,
  document: documentPath,
  projects: PROJECTS_PATH,
  tribe: (slug = ALL_TRIBES_SLUG) => `${PROJECTS_PATH}?tribe=${encodeURIComponent(slug)}`,
  project: projectPath,
  projectSignIn: (id: string) => `/sign-in/project/${id}`,
  member: memberPath,
};

/** The last part of a drawer's path while it makes a new record. */
export const CREATE = 'create';
