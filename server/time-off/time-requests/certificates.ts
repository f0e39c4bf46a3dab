import type { LeaveType } from '../../contract/leave-types';
import { invalid } from '../../platform/errors/api-error';
import type { FileField } from '../../records/files/file-fields';

export function assertMayCarryCertificate(leaveType: LeaveType | null, url?: string | null): void {
  if (url && leaveType !== 'Sick')
    throw invalid('certificate_url', 'Only sick leave carries a certificate');
}

export const certificateField = (id: string, url?: string | null): FileField => ({
  owner: { kind: 'time-request', id },
  field: 'certificate_url',
  files: url ? [{ url }] : [],
});
