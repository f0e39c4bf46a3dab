import { type Caller, dataOf } from './caller';

export const DOCUMENTS = '/v1/documents';

/** Without a project, it is global. */
export const addDocument = (by: Caller, project?, fields = {}) =>
  dataOf(by.post(DOCUMENTS, { project_id: project?.id, title: 'Document', ...fields }));

export const versionsOf = (by: Caller, { id }) => dataOf(by.get(`${DOCUMENTS}/${id}/versions`));

export const restoreVersion = (by: Caller, { id }, revision: number, expected?) =>
  by.post(`${DOCUMENTS}/${id}/restore-version`, { revision, expected });
