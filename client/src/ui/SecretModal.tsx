import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { asLowerCase } from '@contract/messages';
import { copyText } from '@/lib/clipboard';
import { Button } from './Button';
import { Modal } from './Modal';

interface SecretModalProps {
  title: string;
  /** Such as "Invitation link". */
  label: string;
  secret: string;
  copyLabel: string;
  onClose: () => void;
  /** What to do with it. */
  children: ReactNode;
}

/** Shows a secret that the server will not give again. */
export function SecretModal({
  title,
  label,
  secret,
  copyLabel,
  onClose,
  children,
}: SecretModalProps): ReactNode {
  const actions = (
    <>
      <Button onClick={onClose}>{t('Done')}</Button>
      <Button
        variant="primary"
        icon={Copy}
        data-autofocus
        onClick={() =>
          void copyText(secret, t('The {noun} is copied.', { noun: asLowerCase(label) }))
        }
      >
        {copyLabel}
      </Button>
    </>
  );
  return (
    <Modal title={title} actions={actions} isSticky onClose={onClose}>
      <p className="muted plain-text">{children}</p>
      <input
        className="control"
        aria-label={label}
        readOnly
        value={secret}
        onFocus={(event) => event.target.select()}
      />
    </Modal>
  );
}
