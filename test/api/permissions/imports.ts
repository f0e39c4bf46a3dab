import { inProject } from './rules';

const importing = (query) => async (world) => ({
  id: (await world.project).id,
  query,
  fileField: 'file',
  file: Buffer.from(`Name,Status\n${crypto.randomUUID()},Backlog`),
});

export const IMPORT_ROWS = {
  'POST /v1/projects/{id}/import': ['workers', importing({})],
  'POST /v1/projects/{id}/import, a preview': ['workers', importing({ dry_run: true })],
  'GET /v1/week-goal-tasks/export': ['readers', inProject],
  'GET /v1/bugs/export': ['readers', inProject],
};
