import { type DrawerKind, segmentOf } from './record-kinds';

export const PROJECTS_PATH = '/project-management';

export const WORKSPACE_PATH = '/workspace';
export const CALENDAR_PATH = '/time-request/calendar';
export const HR_PATHS = {
  people: '/hr/people',
  balances: '/hr/balances',
  payroll: '/hr/payroll',
  holidays: '/hr/holidays',
  policy: '/hr/policy',
};
export const PAYMENTS_PATH = '/payment-request';
export const RELEASES_PATH = '/releases';
export const DOCUMENTS_PATH = '/global-documents';
export const PROFILE_PATH = '/user/profile';
export const SETTINGS_PATH = '/settings';
export const RESET_PASSWORD_PATH = '/reset-password';
export const UNSUBSCRIBE_PATH = '/unsubscribe';
export const MEMBERS_PATH = '/system-settings/members';
export const ROLES_PATH = '/system-settings/roles';

export const WORK_PATH = '/work';

/** Leads to the task or the bug, wherever it is by then. */
export const codePath = (code: string): string => `/${code}`;

export const releasePath = (id: string): string => `${RELEASES_PATH}/${id}`;

/** A global document's. */
export const documentPath = (id: string): string => `${DOCUMENTS_PATH}/${id}`;

export const memberPath = (id: string): string => `/members/${id}`;

export const atComment = (url: string, id: string): string =>
  `${url}${url.includes('?') ? '&' : '?'}comment=${id}`;

export function projectPath(id: string, tab?: string): string {
  return `${PROJECTS_PATH}/${id}${tab ? `?t=${tab}` : ''}`;
}

export function calendarPath(month: string, requestId?: string): string {
  return `${CALENDAR_PATH}?month=${month}${requestId ? `&request=${requestId}` : ''}`;
}

export function recordPath(
  kind: DrawerKind,
  { project_id, id }: { project_id: string; id: string },
): string {
  return `${projectPath(project_id)}/${segmentOf(kind)}/${id}`;
}

export const PROCESSES_PATH = '/working-processes';

export const projectProcessesPath = (projectId: string): string =>
  `${projectPath(projectId)}/working-process`;

export const processPath = ({
  id,
  project_id,
}: {
  id: string;
  project_id: string | null;
}): string => `${project_id ? projectProcessesPath(project_id) : PROCESSES_PATH}/${id}`;

export const KPIS_PATH = '/kpi';
export const kpiPath = (id: string): string => `${KPIS_PATH}/${id}`;

export const RESOURCE_PATHS = {
  teammates: '/resource-management/by-teammates',
  projects: '/resource-management/by-projects',
  timeline: '/resource-management/timeline',
};

export const HEALTH_PATH = '/system-settings/health';

export const TIMESHEET_PATH = '/timesheet';
export const timesheetPath = (week: string): string => `${TIMESHEET_PATH}?week=${week}`;
/** Where leads read and decide other people's sheets. */
export const TIMESHEET_REVIEW_PATH = `${TIMESHEET_PATH}/review`;
export const timesheetReviewPath = (id: string): string => `${TIMESHEET_REVIEW_PATH}/${id}`;

export const MONEY_PATH = '/money';
export const STATEMENTS_PATH = '/statements';
export const statementPath = (id: string): string => `${STATEMENTS_PATH}/${id}`;
