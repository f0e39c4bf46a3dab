import { type Caller, dataOf } from './caller';
import { TASKS } from './factories';

export const TRASH = '/v1/trash';

export const itemsOf = (records, fields = {}) => ({
  items: records.map(({ id }) => ({ id, ...fields })),
});

export const restoring = (by: Caller, { id }) => by.post(`${TRASH}/${id}/restore`);
export const restore = (by: Caller, record) => dataOf(restoring(by, record));
export const restoreMany = (by: Caller, records) =>
  dataOf(by.post(`${TRASH}/restore-many`, itemsOf(records)));
export const trashOf = (by: Caller, project?) => dataOf(by.get(TRASH, { project_id: project?.id }));

export const updatingMany = (by: Caller, tasks, fields) =>
  by.put(`${TASKS}/update-many`, itemsOf(tasks, fields));
export const deletingMany = (by: Caller, tasks) => by.post(`${TASKS}/delete-many`, itemsOf(tasks));
