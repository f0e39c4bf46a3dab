import { isAdmin, type Viewer } from '../../contract/people';
import { TERM_NAMES } from '../../contract/terms';
import { forbidden } from '../../platform/errors/api-error';
import { missingFrom } from '../../platform/utils/collections';

const KEPT_BY_HR = [...TERM_NAMES.filter((name) => name !== 'credit_hours'), 'leave_defaults_from'];

/** For those who keep employment. Only admins among them change more than time and leave. */
export function assertMayChangeSettings(viewer: Viewer, fields: string[]): void {
  if (!isAdmin(viewer) && missingFrom(KEPT_BY_HR, fields).length > 0)
    throw forbidden('Only an admin can change settings other than those of time and leave');
}
