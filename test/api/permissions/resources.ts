import { editProject, NEXT_WEEK, WEEK } from '../../support/factories';
import { allocation, extend } from '../../support/planning';
import { inProject, naming, of } from './rules';

const extendable = async (world, { admin }) =>
  editProject(admin, await world.ownProject, { duration: 1 });

const CREDIT_RULE = { used_by: 'APPROVED', effective_from: WEEK };

const booking = async (world, { member }) => ({
  body: {
    project_id: (await world.project).id,
    member_id: member.id,
    start_date: WEEK,
    end_date: NEXT_WEEK,
    hours: 8,
  },
});

export const RESOURCE_ROWS = {
  'GET /v1/member-weekly-resources': ['noClients'],
  'GET /v1/member-weekly-resources/by-teammates': ['noClients'],
  'GET /v1/member-weekly-resources/project/{id}': ['readPlan', of('project')],
  'GET /v1/member-weekly-resources/estimates': ['readPlan', inProject],
  'GET /v1/projects/resource-management': ['readPlan', inProject],
  'PUT /v1/member-weekly-resources': [
    'planners',
    async (world, { member }) => ({ body: allocation(await world.project, member, WEEK, 8) }),
  ],
  'POST /v1/member-weekly-resources/copy': ['staff', () => ({ body: { week_time_id: NEXT_WEEK } })],
  'GET /v1/projects/health': ['signedIn', naming('project_ids', 'project')],
  'GET /v1/projects/{id}/credits': ['credits', of('project')],
  'GET /v1/projects/{id}/credits/preview': [
    'planners',
    async (world) => ({ id: (await world.project).id, query: CREDIT_RULE }),
  ],
  'PUT /v1/projects/{id}/credits': ['planners', of('project', CREDIT_RULE)],
  'GET /v1/projects/shared-credits': ['onlyClients'],
  'GET /v1/projects/timeline': ['staff'],
  'PUT /v1/member-weekly-resources/range': ['planners', booking],
  'POST /v1/member-weekly-resources/range/preview': ['planners', booking],
  'GET /v1/projects/{id}/time-budget': ['planners', of('project')],
  'POST /v1/projects/{id}/time-budget': [
    'planners',
    of('project', { week_time_id: WEEK, hours: 8 }),
  ],
  'POST /v1/projects/create-extended-week': [
    'planners',
    async (world, cast) => ({
      body: { project_id: (await extendable(world, cast)).id, duration: 1, reason: 'R' },
    }),
  ],
  'DELETE /v1/projects/delete-extended-week': [
    'planners',
    async (world, cast) => {
      const project = await extendable(world, cast);
      const [{ week_time_id }] = await extend(cast.admin, project);
      return { body: { project_id: project.id, week_time_id } };
    },
  ],
};
