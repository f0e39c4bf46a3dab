import { inProject, of, sending } from './rules';

const RETITLE = { title: 'Renamed' };

export const DOCUMENT_ROWS = {
  'GET /v1/documents': ['readers', inProject],
  'GET /v1/documents/{id}': ['team', of('document')],
  'GET /v1/documents/{id}, shared': ['readers', of('sharedDocument')],
  'GET /v1/documents/{id}, global': ['directory', of('globalDocument')],
  'GET /v1/documents/{id}/versions': ['team', of('document')],
  'GET /v1/documents/{id}/versions, shared': ['teamAlone', of('sharedDocument')],
  'POST /v1/documents': [
    'workers',
    sending('project', ({ id }) => ({ project_id: id, ...RETITLE })),
  ],
  'POST /v1/documents, global': ['staff', () => ({ body: RETITLE })],
  'PUT /v1/documents/{id}': ['unshared', of('document', RETITLE)],
  'PUT /v1/documents/{id}, shared': ['workers', of('sharedDocument', RETITLE)],
  'PUT /v1/documents/{id}, global': ['authorOrHr', of('globalDocument', RETITLE)],
  'POST /v1/documents/{id}/restore-version': ['unshared', of('document', { revision: 1 })],
  'DELETE /v1/documents/{id}': ['unshared', of('document')],
  'DELETE /v1/documents/{id}, global': ['authorOrHr', of('globalDocument')],
};
