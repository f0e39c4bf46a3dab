import { type Caller, dataOf } from './caller';

export const RELEASES = '/v1/releases';
export const ITEMS = '/v1/release-items';

export const addRelease = (by: Caller, project, fields = {}) =>
  dataOf(by.post(RELEASES, { project_id: project.id, name: 'Release', ...fields }));

export const addItem = (by: Caller, release, fields = {}) =>
  dataOf(by.post(ITEMS, { release_id: release.id, content: 'Item', ...fields }));

export const ASK = { status: 'CLIENT_CONFIRMING' };
export const CONFIRM = { status: 'CLIENT_CONFIRMED' };
export const SEND_BACK = { status: 'DEVELOPING', reason: 'The total is wrong' };
