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
  if (noMail) return `${noMail}, so send this link to ${email} yourself.`;
  if (isSampleAddress(email)) return `${email} is a sample address, and gets no mail.`;
  return `A mail is on its way to ${email}. You can also pass on this link.`;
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
      {wordsOnMail(noMail, email)} It works once, for {lifetime}, and is not shown again.
    </SecretModal>
  );
}
