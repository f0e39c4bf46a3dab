import { of, RENAME, sending } from './rules';

export const PROCESS_ROWS = {
  'GET /v1/working-processes': ['noClients'],
  'GET /v1/working-processes/{id}': ['seeProcess', of('process')],
  'GET /v1/working-processes/{id}/runs': ['seeProcess', of('process')],
  'POST /v1/working-processes': [
    'addProcess',
    sending('project', ({ id }) => ({ project_id: id })),
  ],
  'PUT /v1/working-processes/{id}': ['runProcess', of('process', RENAME)],
  'POST /v1/working-processes/{id}/run': ['runProcess', of('process')],
  'DELETE /v1/working-processes/{id}': ['runProcess', of('process')],
};
