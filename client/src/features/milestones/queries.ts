import { LIMITS } from '@contract/limits';
import { bodyOf } from '@/lib/api/client';
import type { Goal, Milestone, Page } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';

export const milestonesQuery = (project_id: string): LiveQuery<Page<Milestone>> =>
  derivedList({
    key: ['milestones', project_id],
    scope: { projectId: project_id },
    kinds: ['milestone', 'goal'],
    firstSize: LIMITS.pageSize,
    readPage: (api, window, signal) =>
      bodyOf(api.GET('/v1/milestones', { params: { query: { project_id, ...window } }, signal })),
  });

export const milestoneGoalsQuery = ({
  id,
  project_id,
}: Pick<Milestone, 'id' | 'project_id'>): LiveQuery<Page<Goal>> =>
  derivedList({
    key: ['milestone-goals', id],
    scope: { projectId: project_id },
    kinds: ['goal'],
    readPage: (api, window, signal) =>
      bodyOf(
        api.GET('/v2/week-goals', {
          params: { query: { project_id, milestone_id: id, is_counted: true, ...window } },
          signal,
        }),
      ),
  });
