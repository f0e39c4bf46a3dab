import { type Caller, dataOf } from './caller';

export const TAGS = '/v1/tags';
export const RELATIONS = '/v1/relations';
export const WORK_ITEMS = '/v1/work-items';
export const VIEWS = '/v1/views';
export const PINS = '/v1/pins';

export const addTag = (by: Caller, project?, fields = {}) =>
  dataOf(by.post(TAGS, { project_id: project?.id, name: crypto.randomUUID(), ...fields }));

export const relating = (by: Caller, from, type: string, to) =>
  by.post(RELATIONS, { type, from_id: from.id, to_id: to.id });

export const relate = (by: Caller, from, type: string, to) => dataOf(relating(by, from, type, to));

export const relationsOf = (by: Caller, record) =>
  dataOf(by.get(RELATIONS, { record_id: record.id }));

export const blockedIn = (by: Caller, project) =>
  dataOf(by.get(`${RELATIONS}/blocked`, { project_id: project.id }));

export const moving = (by: Caller, record, project, fields = {}) =>
  by.post(`/v1/records/${record.id}/move`, { project_id: project.id, ...fields });

export const moveTo = (by: Caller, record, project, fields = {}) =>
  dataOf(moving(by, record, project, fields));

export const follow = (by: Caller, record, choice = 'FOLLOW') =>
  dataOf(by.put(`/v1/follows/${record.id}`, { choice }));

export const addView = (by: Caller, fields = {}) =>
  dataOf(by.post(VIEWS, { name: 'View', query: { is_open: true }, ...fields }));

/** The sentences in someone's bell, latest first. */
export const newsOf = async (by: Caller, filter = {}) =>
  (await dataOf(by.get('/v1/notifications', { limit: 100, ...filter }))).map(
    ({ content }) => content,
  );
