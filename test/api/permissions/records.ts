import { commentFields } from '../../support/work';
import { naming, of, sending } from './rules';

const likeOf = ({ id }) => ({ comment_id: id });
const everything = () => ({ body: { is_all: true } });

export const RECORD_ROWS = {
  'GET /v1/comments': ['readers', naming('entity_id', 'task')],
  'GET /v1/comments/count': ['readers', naming('entity_id', 'task')],
  'GET /v1/comments/counts': ['readers', naming('project_id', 'project', { entity_type: 'TASK' })],
  'POST /v1/comments': ['readers', sending('project', commentFields)],
  'POST /v1/comments, on a bug': ['teamAlone', sending('bug', commentFields)],
  'PUT /v1/comments/{id}': ['author', of('comment', { content: 'Edited' })],
  'DELETE /v1/comments/{id}': ['author', of('comment')],
  'POST /v1/comment-reactions': ['readers', sending('comment', likeOf)],
  'POST /v1/comment-reactions, to an internal comment': [
    'team',
    sending('internalComment', likeOf),
  ],
  'DELETE /v1/comment-reactions/{id}': ['author', of('like')],

  'POST /v1/files/upload': ['signedIn', () => ({ fileField: 'file' })],
  'POST /v1/files/multiple-upload': ['signedIn', () => ({ fileField: 'files' })],
  'POST /v2/files/multiple-upload': ['signedIn', () => ({ fileField: 'files' })],
  'GET /v1/files/{id}': ['readers', of('file')],

  'GET /v1/notifications': ['signedIn'],
  'PUT /v1/notifications/mark-as-read': ['signedIn', everything],
  'PUT /v1/notifications/delete': ['signedIn', everything],
};
