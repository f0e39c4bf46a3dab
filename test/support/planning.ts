import { type Caller, dataOf } from './caller';

export const ALLOCATIONS = '/v1/member-weekly-resources';

export const allocation = (project, person, week_time_id: string, hours: number) => ({
  project_id: project.id,
  member_id: person.id,
  week_time_id,
  hours,
});

export const allocate = (by: Caller, ...fields: Parameters<typeof allocation>) =>
  dataOf(by.put(ALLOCATIONS, allocation(...fields)));

export const extend = (by: Caller, project, fields = {}) =>
  dataOf(
    by.post('/v1/projects/create-extended-week', {
      project_id: project.id,
      duration: 1,
      reason: 'More to do',
      ...fields,
    }),
  );

export const dropWeek = (by: Caller, project, week_time_id: string) =>
  by.send('DELETE', '/v1/projects/delete-extended-week', { project_id: project.id, week_time_id });
