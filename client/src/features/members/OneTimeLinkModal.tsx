import type { ReactNode } from 'react';
import { isSampleAddress } from '@contract/mail';
import { t } from '@contract/message-text';
import { whyNoMail } from '@/lib/mail-status';
import { useStudio } from '@/lib/studio';
import { SecretModal } from '@/ui/SecretModal';

interface OneTimeLinkModalProps {
  title: string;
  /** Such as "Invitation link". */
  label: string;
  url: string;
  email: string;
  /** Such as "7 days". */
  lifetime: string;
  onClose: () => void;
}

function wordsOnMail(noMail: string | undefined, email: string): string {
  if (noMail) return t('{noMail}, so send this link to {email} yourself.', { noMail, email });
  if (isSampleAddress(email)) return t('{email} is a sample address, and gets no mail.', { email });
  return t('A mail is on its way to {email}. You can also pass on this link.', { email });
}

export function OneTimeLinkModal({
  url,
  email,
  lifetime,
  ...modal
}: OneTimeLinkModalProps): ReactNode {
  const noMail = whyNoMail(useStudio().settings);
  return (
    <SecretModal copyLabel={t('Copy link')} secret={url} {...modal}>
      {wordsOnMail(noMail, email)}{' '}
      {t('It works once, for {lifetime}, and is not shown again.', { lifetime })}
    </SecretModal>
  );
}
