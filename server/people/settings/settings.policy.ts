import { isAdmin, type Viewer } from '../../contract/people';
import { TERM_NAMES } from '../../contract/terms';
import { forbidden } from '../../platform/errors/api-error';
import { missingFrom } from '../../platform/utils/collections';
import { SETTINGS_ERRORS } from './settings.messages';

const KEPT_BY_HR = [...TERM_NAMES.filter((name) => name !== 'credit_hours'), 'leave_defaults_from'];

/** HR and execs may change the settings of time and leave. Only admins may change the others. */
export function assertMayChangeSettings(viewer: Viewer, fields: string[]): void {
  if (!isAdmin(viewer) && missingFrom(KEPT_BY_HR, fields).length > 0)
    throw forbidden(SETTINGS_ERRORS.adminOnlyFields);
}
