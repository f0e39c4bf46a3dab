import { documentQuery, documentsQuery, versionsQuery } from '@/features/documents/queries';
import { dataOf } from '../../support/caller';
import { addDocument, DOCUMENTS, restoreVersion } from '../../support/documents';
import { addStaffedProject } from '../../support/factories';
import { addTeam, edit, remove } from '../../support/work';
import type { Story } from './converge';

async function newWorld(admin) {
  const team = await addTeam(admin);
  const project = await addStaffedProject(team);
  return {
    ...team,
    project,
    document: await addDocument(team.lead, project, { content: 'First' }),
    handbook: await addDocument(team.lead),
  };
}

function screensOf({ project: { id }, document, handbook }) {
  const inside = [
    documentsQuery(id),
    documentsQuery(id, 'renamed'),
    documentQuery(id, document.id),
  ];
  return {
    client: inside,
    freelancer: [...inside, versionsQuery(id, document.id)],
    member: [
      documentsQuery(null),
      documentQuery(null, handbook.id),
      versionsQuery(null, handbook.id),
    ],
  };
}

export const DOCUMENT_STAGE = { newWorld, screensOf };

const DOCUMENT = `PUT ${DOCUMENTS}/{id}`;

const editing =
  (fields) =>
  async ({ lead, document, handbook }) => {
    await edit(lead, DOCUMENTS, document, fields);
    await edit(lead, DOCUMENTS, handbook, { ...fields, is_shared: false });
  };

export const DOCUMENT_STORIES: Record<string, Story> = {
  'each change to a document': [
    [
      `POST ${DOCUMENTS}`,
      'adding some',
      async ({ lead, project }) => {
        await addDocument(lead, project, { is_shared: true });
        await addDocument(lead);
      },
    ],
    [DOCUMENT, 'sharing and pinning', editing({ is_shared: true, is_pinned: true })],
    [DOCUMENT, 'rewriting', editing({ title: 'Renamed', content: 'Second' })],
    [
      `POST ${DOCUMENTS}/{id}/restore-version`,
      'going back',
      ({ lead, document }) => dataOf(restoreVersion(lead, document, 1)),
    ],
    [DOCUMENT, 'taking it back', editing({ is_shared: false })],
    [DOCUMENT, 'sharing it again', editing({ is_shared: true })],
    [
      `DELETE ${DOCUMENTS}/{id}`,
      'deleting',
      async ({ lead, document, handbook }) => {
        await remove(lead, DOCUMENTS, document);
        await remove(lead, DOCUMENTS, handbook);
      },
    ],
  ],
};
