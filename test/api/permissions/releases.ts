import { CONFIRM } from '../../support/releases';
import { inProject, naming, of, RENAME, sending } from './rules';

const DONE = { is_completed: true };

export const RELEASE_ROWS = {
  'GET /v1/releases': ['readers', inProject],
  'GET /v1/releases/{id}': ['readers', of('release')],
  'GET /v1/releases/{id}/history': ['readers', of('release')],
  'POST /v1/releases': ['workers', sending('project', ({ id }) => ({ project_id: id, ...RENAME }))],
  'PUT /v1/releases/{id}': ['workers', of('release', RENAME)],
  'PUT /v1/releases/{id}, confirming': ['clients', of('askedRelease', CONFIRM)],
  'DELETE /v1/releases/{id}': ['workers', of('release')],

  'GET /v1/release-items': ['readers', naming('release_id', 'release')],
  'GET /v1/release-items/{id}': ['readers', of('releaseItem')],
  'GET /v1/release-items/{id}/history': ['readers', of('releaseItem')],
  'POST /v1/release-items': [
    'workers',
    sending('release', ({ id }) => ({ release_id: id, content: 'Item' })),
  ],
  'PUT /v1/release-items/{id}': ['workers', of('releaseItem', DONE)],
  'PUT /v1/release-items/bulk-update': [
    'workers',
    sending('releaseItem', ({ id }) => ({ items: [{ id, ...DONE }] })),
  ],
  'DELETE /v1/release-items/{id}': ['workers', of('releaseItem')],
};
