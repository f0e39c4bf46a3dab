import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSampleAddress } from '@contract/mail';
import { copyText } from '@/lib/clipboard';
import { useStudio } from '@/lib/studio';
import { Button } from '@/ui/Button';
import { Modal } from '@/ui/Modal';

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

function wordsOnMail(isMailOn: boolean, email: string): string {
  if (!isMailOn) return `Mail is off, so send this link to ${email} yourself.`;
  if (isSampleAddress(email)) return `${email} is a sample address, and gets no mail.`;
  return `A mail is on its way to ${email}. You can also pass on this link.`;
}

export function OneTimeLinkModal({
  title,
  label,
  url,
  email,
  lifetime,
  onClose,
}: OneTimeLinkModalProps): ReactNode {
  const { mail_enabled } = useStudio().settings;
  const actions = (
    <>
      <Button onClick={onClose}>Done</Button>
      <Button
        variant="primary"
        icon={Copy}
        data-autofocus
        onClick={() => void copyText(url, `The ${label.toLowerCase()} is copied.`)}
      >
        Copy link
      </Button>
    </>
  );
  return (
    <Modal title={title} actions={actions} onClose={onClose}>
      <p className="muted plain-text">
        {wordsOnMail(mail_enabled, email)} It works once, for {lifetime}, and is not shown again.
      </p>
      <input
        className="control"
        aria-label={label}
        readOnly
        value={url}
        onFocus={(event) => event.target.select()}
      />
    </Modal>
  );
}
