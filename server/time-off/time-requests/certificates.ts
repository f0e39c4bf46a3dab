import type { LeaveType } from '../../contract/leave-types';
import { invalid } from '../../platform/http/api-error';
import type { FileField } from '../../platform/storage/file-links';

export function assertMayCarryCertificate(leaveType: LeaveType | null, url?: string | null): void {
  if (url && leaveType !== 'Sick')
    throw invalid('certificate_url', 'Only sick leave carries a certificate');
}

export const certificateField = (id: string, url?: string | null): FileField => ({
  owner: { kind: 'time-request', id },
  field: 'certificate_url',
  files: url ? [{ url }] : [],
});
