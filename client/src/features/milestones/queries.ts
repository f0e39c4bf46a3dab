import { LIMITS } from '@contract/limits';
import type { Goal, Milestone, Page } from '@/lib/api/types';
import { derivedList, type LiveQuery } from '@/lib/live/live-query';
import { getPage } from '@/lib/live/readers';

export const milestonesQuery = (project_id: string): LiveQuery<Page<Milestone>> =>
  derivedList({
    scope: { projectId: project_id },
    kinds: ['milestone', 'goal'],
    firstSize: LIMITS.pageSize,
    readPage: getPage('/v1/milestones', { project_id }),
  });

export const milestoneGoalsQuery = ({
  id,
  project_id,
}: Pick<Milestone, 'id' | 'project_id'>): LiveQuery<Page<Goal>> =>
  derivedList({
    scope: { projectId: project_id },
    kinds: ['goal'],
    readPage: getPage('/v2/week-goals', { project_id, milestone_id: id, is_counted: true }),
  });
