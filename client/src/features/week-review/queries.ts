import type { Day } from '@contract/dates';
import { touches } from '@contract/edits';
import { LIMITS } from '@contract/limits';
import type { Deliverable, Page, Person, Schemas } from '@/lib/api/types';
import { derivedList, derivedQuery, type LiveQuery, nullIfAbsent } from '@/lib/live/live-query';
import { getBody, getPage } from '@/lib/live/readers';
import type { ProjectWeek } from './closed-week-query';

export type ClientReport = Schemas['ClientReport'];

/** The published report, or else a preview for those who may have one. */
export const clientReportQuery = (
  week: ProjectWeek,
  mayPreview: boolean,
): LiveQuery<ClientReport | null> =>
  derivedQuery<ClientReport | null>({
    key: ['client-report', week, mayPreview],
    scope: { projectId: week.project_id },
    kinds: mayPreview
      ? ['week', 'project', 'goal', 'task', 'bug', 'blocker', 'deliverable', 'settings']
      : ['week', 'project'],
    read: async (api, { signal }) => {
      const asked = { query: week, signal };
      if (mayPreview) return nullIfAbsent(api.get('/v1/week-goals/client-report', asked));
      return (await api.get('/v1/client-reports', asked))[0] ?? null;
    },
  });

export const latestReportsQuery = derivedList<Schemas['PublishedReport']>({
  scope: 'projects',
  kinds: ['week', 'project'],
  firstSize: 4,
  readPage: getPage('/v1/client-reports'),
});

export const sharedDeliverablesQuery = derivedList<Deliverable>({
  scope: 'projects',
  kinds: ['deliverable', 'project'],
  readPage: getPage('/v1/deliverables', { status: 'SHARED' }),
});

export const ownFeedbackQuery = (week: ProjectWeek): LiveQuery<Page<Schemas['Feedback']>> =>
  derivedQuery({
    scope: { projectId: week.project_id },
    kinds: ['feedback'],
    read: getBody('/v1/weekly-feedback', week),
  });

export type Analytics = Page<Schemas['Feedback']> & {
  mean_rating: number | null;
  unanswered: Person[];
};

const ANSWERS_PAGE_SIZE = 10;

export const analyticsQuery = (week: ProjectWeek): LiveQuery<Analytics> => ({
  ...derivedQuery<Analytics>({
    key: ['feedback-analytics', week],
    scope: { projectId: week.project_id },
    kinds: ['feedback', 'project', 'member'],
    read: (api, context) =>
      getBody('/v1/weekly-feedback-analytics', {
        ...week,
        limit: Math.min(context.size, LIMITS.pageSize),
      })(api, context),
  }),
  firstSize: ANSWERS_PAGE_SIZE,
});

export const dueFeedbackQuery = (today: Day): LiveQuery<Page<Schemas['DueFeedback']>> =>
  derivedQuery({
    key: ['due-feedback', today],
    scope: 'projects',
    kinds: ['feedback', 'task', 'plan', 'project', 'holiday', 'settings'],
    heeds: (edit) => touches(edit, 'status', 'week_time_id', 'member_ids'),
    read: getBody('/v1/weekly-feedback/due'),
  });
