import { inProject, naming, sending } from './rules';

const PAST = { week_time_id: '2020-01-06' };
const ofWeek = naming('project_id', 'project', PAST);
const forWeekOf = (kind, fields = {}) =>
  sending(kind, ({ id }) => ({ project_id: id, ...PAST, ...fields }));

export const WEEK_REVIEW_ROWS = {
  'GET /v1/closed-weeks': ['readers', ofWeek],
  'POST /v1/closed-weeks': ['planners', forWeekOf('project')],
  'GET /v1/week-goals/client-report': ['previewers', ofWeek],
  'GET /v1/client-reports': ['readers', inProject],
  'POST /v1/client-reports': ['planners', forWeekOf('ownProject')],
  'GET /v1/weekly-feedback': ['readPlan', ofWeek],
  'GET /v1/weekly-feedback/due': ['noClients'],
  'GET /v1/weekly-feedback-analytics': ['staffOfIt', ofWeek],
  'PUT /v1/weekly-feedback': ['feedback', forWeekOf('project', { feedback: 'Fine' })],
};
