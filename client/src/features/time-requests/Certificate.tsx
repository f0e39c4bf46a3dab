import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import type { Attachment, TimeRequest } from '@/lib/api/types';
import { confirm } from '@/ui/Confirmation';
import type { Control } from '@/lib/forms/use-form';
import { useLiveCache } from '@/lib/live/hooks';
import { toast, toastError } from '@/lib/toasts';
import { AttachmentsField } from '@/ui/files/AttachmentsField';
import { AttachmentList } from '@/ui/files/Media';
import { UPDATED } from './request-actions';
import { useTimeRules } from './use-time-rules';

export function CertificateField({
  value,
  onChange,
  error,
}: Control<Attachment | null>): ReactNode {
  return (
    <AttachmentsField
      label={t('Certificate')}
      most={1}
      tooManyMessage={t('Sick leave carries one certificate. Remove this one first.')}
      value={value ? [value] : []}
      error={error}
      onChange={([file]) => onChange(file ?? null)}
    />
  );
}

/** A certificate often comes later, so it is saved at once, for all sick days of the batch. */
export function SavedCertificate({
  request,
  range,
}: {
  request: TimeRequest;
  range: TimeRequest[];
}): ReactNode {
  const { api } = useLiveCache();
  const rules = useTimeRules();
  const { certificate } = request;
  const takesOne = (day: TimeRequest): boolean =>
    (day.leave_type === 'Sick' || !!day.certificate) &&
    day.status !== 'REJECTED' &&
    !rules.isLocked(day.date);
  if (!takesOne(request)) return certificate && <AttachmentList files={[certificate]} />;

  const save = async (file: Attachment | null): Promise<void> => {
    if (
      !file &&
      !(await confirm({
        title: t('Remove the certificate?'),
        message: t('It cannot be brought back.'),
        yes: t('Remove'),
        no: t('No, keep it'),
        isDanger: true,
      }))
    )
      return;
    const items = range
      .filter(takesOne)
      .map(({ id }) => ({ id, certificate_url: file?.url ?? null }));
    await api.put('/v1/time-requests/bulk-update', { body: { items } });
    toast(UPDATED);
  };
  return (
    <CertificateField value={certificate} onChange={(file) => void save(file).catch(toastError)} />
  );
}
